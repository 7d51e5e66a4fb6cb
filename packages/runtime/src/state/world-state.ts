import { randomUUID } from "node:crypto";
import type { Viewed } from "@orgworld/core";
import type { Id, IdScheme, JournalEntry, Json, Random, Store, Tx } from "@orgworld/store";
import type { System } from "../api/system.ts";
import { nextHappenings, type Step } from "../reactions/reactions.ts";
import type { Cause } from "../rules/reaction-rule.ts";
import { EMPTY_LOG, type RequestLog } from "./request-log.ts";
import { afterReset, CALM, type Conditions } from "./runtime-rules.ts";

/** Something that the world does by itself when its clock gets there, such as sending a scheduled message. */
export interface Timer {
  readonly at: number;
  readonly actor: Id<"people"> | null;
  /** It must change whatever made the timer due, or it would fire for ever. */
  fire(db: Tx): void;
}

/** World options that change how an API behaves rather than what it holds. */
export interface Switches {
  /** Jira's removed `/search` still answers. */
  readonly legacySearch: boolean;
}

/** What stays the same through a world's life, and in all its forks. */
export interface Rules {
  readonly schemes: readonly IdScheme[];
  readonly systems: readonly System[];
  readonly switches: Switches;
  /** Draws the chances of faults and happenings. */
  readonly random: Random;
}

/** Someone outside who follows one world, and none of its forks. */
export interface Watcher {
  /** Called inside the commit, so it may read but not write. */
  wrote(entries: readonly JournalEntry[]): void;
  clockMoved(): void;
  wasReset(): void;
}

const NO_SCRIPTS: Stage["scripts"] = new Map();
const MOST_NOTES = 100;
const NO_NOTES: ReadonlyMap<string, Json> = new Map();

/** Everything about one world that can change. Whatever is added here must be reset, forked and recorded with the rest. */
export class Stage implements Viewed {
  /** Tokens carry it, so it stays through a reset and differs in a fork. It never reaches the state. */
  readonly id: string;
  readonly store: Store;
  readonly rules: Rules;
  now: number;
  log: RequestLog = EMPTY_LOG;
  conditions: Conditions = CALM;
  /** The living world's scripts by the ids of their rules. It is replaced, never edited. */
  scripts: ReadonlyMap<number, { readonly given: unknown; run(stage: Stage, cause: Cause | undefined): void }> =
    NO_SCRIPTS;
  watchers: readonly Watcher[] = [];
  /** Of the last commit that wrote anything. */
  lastWrites: readonly JournalEntry[] = [];
  /** What endpoints keep between calls, oldest first. It is replaced, never edited. */
  notes: ReadonlyMap<string, Json> = NO_NOTES;
  /** The agent's reply, in a trial that was saved with one. It is "" if the agent said nothing. */
  answer: string | null = null;
  /** What a reset goes back to. */
  sealed: { readonly now: number; readonly conditions: Conditions };

  constructor(store: Store, rules: Rules, now: number, id: string = randomUUID()) {
    this.id = id;
    this.store = store;
    this.rules = rules;
    this.now = now;
    this.sealed = { now, conditions: CALM };
    store.observer = (entries) => {
      this.lastWrites = entries;
      for (const watcher of this.watchers) watcher.wrote(entries);
    };
  }

  get schemes(): readonly IdScheme[] {
    return this.rules.schemes;
  }

  change(changes: Partial<Conditions>): void {
    this.conditions = { ...this.conditions, ...changes };
  }

  note(key: string, value: Json): void {
    const others = [...this.notes].filter(([each]) => each !== key);
    this.notes = new Map(others.slice(1 - MOST_NOTES)).set(key, value);
  }

  /** Drops every fault, limit and happening, as a reference solution needs. */
  calm(): void {
    this.change({ faults: [], happenings: [], due: [], rateLimits: false });
  }

  advanceTo(instant: number): void {
    for (;;) {
      const due = this.#nextSteps().filter(({ at }) => at <= instant);
      const [step] = due.sort((left, right) => left.at - right.at);
      if (!step) break;
      this.now = Math.max(this.now, step.at);
      step.take();
    }
    // A script may have moved the clock further.
    this.now = Math.max(this.now, instant);
    for (const watcher of this.watchers) watcher.clockMoved();
  }

  checkpoint(): void {
    this.store.checkpoint();
    this.sealed = { now: this.now, conditions: this.conditions };
    this.answer = null;
    this.log = EMPTY_LOG;
  }

  reset(): void {
    this.store.reset();
    this.now = this.sealed.now;
    this.notes = NO_NOTES;
    this.answer = null;
    this.log = EMPTY_LOG;
    this.conditions = afterReset(this.conditions, this.sealed.conditions);
    for (const watcher of this.watchers) watcher.wasReset();
  }

  fork(): Stage {
    const copy = new Stage(this.store.fork(), this.rules, this.now);
    copy.notes = this.notes;
    copy.answer = this.answer;
    copy.log = this.log;
    copy.conditions = this.conditions;
    copy.sealed = this.sealed;
    copy.scripts = this.scripts;
    return copy;
  }

  #nextSteps(): Step[] {
    const timers = this.rules.systems.flatMap(({ nextTimer }) => nextTimer?.(this.store) ?? []);
    const steps = timers.map((timer) => ({
      at: timer.at,
      take: () => this.store.commit({ actor: timer.actor, source: "world", at: this.now }, (db) => timer.fire(db)),
    }));
    return [...steps, ...nextHappenings(this)];
  }
}
