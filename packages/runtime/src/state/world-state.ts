import { randomUUID } from "node:crypto";
import type { ViewSource } from "@orgworld/core";
import type { Id, IdScheme, JournalEntry, Json, Random, Store, Tx } from "@orgworld/store";
import type { System } from "../api/system.ts";
import { nextReactions, type Step } from "../reactions/reactions.ts";
import type { Cause } from "../rules/reaction-rule.ts";
import { EMPTY_LOG, type RequestLog } from "./request-log.ts";
import { afterReset, NO_RULES, type RuntimeRules } from "./runtime-rules.ts";

/** Something that the world does by itself when its clock gets there, such as sending a scheduled message. */
export interface Timer {
  readonly at: number;
  readonly actor: Id<"people"> | null;
  /** It must change whatever made the timer due, or it would fire for ever. */
  fire(db: Tx): void;
}

/** World options that change how an API behaves rather than what it holds. */
export interface ApiFlags {
  /** Jira's removed `/search` still answers. */
  readonly legacySearch: boolean;
}

/** What stays the same through a world's life, and in all its forks. */
export interface WorldConfig {
  readonly schemes: readonly IdScheme[];
  readonly systems: readonly System[];
  readonly switches: ApiFlags;
  /** Draws the chances of faults and happenings. */
  readonly random: Random;
}

/** Someone outside who follows one world, and none of its forks. */
export interface WorldObserver {
  /** Called inside the commit, so it may read but not write. */
  wrote(entries: readonly JournalEntry[]): void;
  clockMoved(): void;
  wasReset(): void;
}

const NO_SCRIPTS: WorldState["scripts"] = new Map();
const MOST_NOTES = 100;
const NO_NOTES: ReadonlyMap<string, Json> = new Map();

/** Everything about one world that can change. Whatever is added here must be reset, forked and recorded with the rest. */
export class WorldState implements ViewSource {
  /** Tokens carry it, so it stays through a reset and differs in a fork. It never reaches the state. */
  readonly id: string;
  readonly store: Store;
  readonly config: WorldConfig;
  now: number;
  log: RequestLog = EMPTY_LOG;
  conditions: RuntimeRules = NO_RULES;
  /** The living world's scripts by the ids of their rules. It is replaced, never edited. */
  scripts: ReadonlyMap<number, { readonly given: unknown; run(state: WorldState, cause: Cause | undefined): void }> =
    NO_SCRIPTS;
  observers: readonly WorldObserver[] = [];
  /** Of the last commit that wrote anything. */
  lastWrites: readonly JournalEntry[] = [];
  /** What endpoints keep between calls, oldest first. It is replaced, never edited. */
  notes: ReadonlyMap<string, Json> = NO_NOTES;
  /** The agent's reply, in a trial that was saved with one. It is "" if the agent said nothing. */
  answer: string | null = null;
  /** What a reset goes back to. */
  checkpointState: { readonly now: number; readonly conditions: RuntimeRules };

  constructor(store: Store, rules: WorldConfig, now: number, id: string = randomUUID()) {
    this.id = id;
    this.store = store;
    this.config = rules;
    this.now = now;
    this.checkpointState = { now, conditions: NO_RULES };
    store.observer = (entries) => {
      this.lastWrites = entries;
      for (const watcher of this.observers) watcher.wrote(entries);
    };
  }

  get schemes(): readonly IdScheme[] {
    return this.config.schemes;
  }

  change(changes: Partial<RuntimeRules>): void {
    this.conditions = { ...this.conditions, ...changes };
  }

  note(key: string, value: Json): void {
    const others = [...this.notes].filter(([each]) => each !== key);
    this.notes = new Map(others.slice(1 - MOST_NOTES)).set(key, value);
  }

  /** Drops every fault, limit and happening, as a reference solution needs. */
  clearRules(): void {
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
    for (const watcher of this.observers) watcher.clockMoved();
  }

  checkpoint(): void {
    this.store.checkpoint();
    this.checkpointState = { now: this.now, conditions: this.conditions };
    this.answer = null;
    this.log = EMPTY_LOG;
  }

  reset(): void {
    this.store.reset();
    this.now = this.checkpointState.now;
    this.notes = NO_NOTES;
    this.answer = null;
    this.log = EMPTY_LOG;
    this.conditions = afterReset(this.conditions, this.checkpointState.conditions);
    for (const watcher of this.observers) watcher.wasReset();
  }

  fork(): WorldState {
    const copy = new WorldState(this.store.fork(), this.config, this.now);
    copy.notes = this.notes;
    copy.answer = this.answer;
    copy.log = this.log;
    copy.conditions = this.conditions;
    copy.checkpointState = this.checkpointState;
    copy.scripts = this.scripts;
    return copy;
  }

  #nextSteps(): Step[] {
    const timers = this.config.systems.flatMap(({ nextTimer }) => nextTimer?.(this.store) ?? []);
    const steps = timers.map((timer) => ({
      at: timer.at,
      take: () => this.store.commit({ actor: timer.actor, source: "world", at: this.now }, (db) => timer.fire(db)),
    }));
    return [...steps, ...nextReactions(this)];
  }
}
