import type { Id, Random } from "@orgworld/store";
import type { Person } from "../model/company/tables.ts";

/** How one person writes, the same in every story. */
export interface Voice {
  readonly random: Random;
  /** Starts in lower case. */
  readonly isCasual: boolean;
  readonly endsWithStop: boolean;
  readonly emojiRate: number;
  readonly typoRate: number;
}

/** How often someone uses their own favourite phrase. */
const HABIT = 0.65;

export class Voices {
  readonly #random: Random;
  readonly #known = new Map<Id, Voice>();

  constructor(random: Random) {
    this.#random = random;
  }

  of(person: Person): Voice {
    let voice = this.#known.get(person.id);
    if (voice) return voice;
    const random = this.#random.at(person.email);
    const isCasual = random.chance("casual", 0.28);
    voice = {
      random,
      isCasual,
      endsWithStop: !isCasual && random.chance("stops", 0.5),
      emojiRate: random.chance("emoji", 0.45) ? random.skewed("emoji rate", 0.02, 0.2) : 0,
      typoRate: random.skewed("typo rate", 0.005, isCasual ? 0.09 : 0.03),
    };
    this.#known.set(person.id, voice);
    return voice;
  }

  /** One of several equal choices, usually the speaker's own favourite. */
  choose(speaker: Person | undefined, name: string, options: readonly string[], random: Random): string {
    return (speaker && random.chance("habit", HABIT) ? this.of(speaker).random : random).pick(name, options);
  }
}

/** Swaps two letters in one plain word. Names, keys and links have no such word in them. */
export function mistyped(text: string, random: Random): string {
  const candidates = [...text.matchAll(/(?<= )[a-z]{5,}(?= )/g)];
  if (candidates.length === 0) return text;
  const { 0: word, index } = random.pick("word", candidates);
  const at = index + random.int("letter", 1, word.length - 2);
  return text.slice(0, at) + text.charAt(at + 1) + text.charAt(at) + text.slice(at + 2);
}
