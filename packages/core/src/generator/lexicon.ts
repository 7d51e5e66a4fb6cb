import { type Db, OrgworldError, type Random, recordOf, show } from "@orgworld/store";
import type { Person } from "../model/company/tables.ts";
import { slackUserId } from "../model/slack/ids.ts";
import { slackUsers } from "../model/slack/tables.ts";
import { type Manner, render, type Slot, type Wording, type Words } from "./template.ts";
import type { Voices } from "./voice.ts";
import phrasebook from "./wording/phrases.json" with { type: "json" };

type Entry = Words[string] | (() => string);

/** What the templates of all stories share. */
export interface Language {
  readonly db: Db;
  readonly voices: Voices;
  /** Slots that every story has by default, such as `{weekday}`. */
  readonly defaults: Readonly<Record<string, (random: Random) => string>>;
}

/** The values of one scene's slots. A scene from `meanwhile` falls back on its parent's. */
export class Lexicon {
  readonly #language: Language;
  readonly #random: Random;
  readonly #parent: Lexicon | undefined;
  readonly #entries = new Map<string, Entry>();

  constructor(language: Language, random: Random, parent?: Lexicon) {
    this.#language = language;
    this.#random = random;
    this.#parent = parent;
  }

  know(words: Words): void {
    for (const name in words) this.#entries.set(name, words[name] as Entry);
  }

  compose(wordings: Readonly<Record<string, Wording>>): void {
    for (const [name, wording] of Object.entries(wordings)) {
      let settled: string | undefined;
      this.#entries.set(name, () => (settled ??= this.write(wording, this.#random.at("word", name))));
    }
  }

  person(name: string): Person {
    const word = this.#word(name);
    if (typeof word === "object") return word;
    throw new OrgworldError("invalid-definition", `A storyline's {${name}} must be a person, not ${show(word)}.`);
  }

  write(wording: Wording, random: Random, speaker?: Person, manner?: Manner): string {
    return render(wording, (slot) => this.#fill(slot, random, speaker), random, manner);
  }

  #word(name: string): Words[string] {
    const entry = this.#entries.get(name);
    if (entry !== undefined) return typeof entry === "function" ? entry() : entry;
    if (this.#parent) return this.#parent.#word(name);
    const { defaults } = this.#language;
    if (Object.hasOwn(defaults, name)) return defaults[name]?.(this.#random.at("word", name)) ?? "";
    throw new OrgworldError("invalid-definition", `A storyline uses {${name}} before scene.know() has given it.`);
  }

  #fill({ name, form }: Slot, random: Random, speaker: Person | undefined): string {
    const { db, voices } = this.#language;
    const phrases = form === "phrase" ? (phrasebook.lists as Record<string, string[]>)[name] : undefined;
    if (phrases) return voices.choose(speaker, name, phrases, random);
    if (form === "mention") return `<@${slackUserId(db, recordOf(db, slackUsers, this.person(name)).id)}>`;
    if (form === "full name") return this.person(name).name;
    const word = this.#word(name);
    return typeof word === "object" ? (word.nickname ?? word.firstName) : String(word);
  }
}
