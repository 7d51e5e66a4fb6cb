import { type Author, DAY, type Id, type JournalEntry, type Json, type Store } from "@orgworld/store";
import TinyQueue from "tinyqueue";
import { type Actor, actorOver } from "../model/actor.ts";
import { type Person, stories } from "../model/company/tables.ts";
import type { BuiltInTable } from "../model/models.ts";
import type { CompanySpec } from "../spec/company-spec.ts";
import type { Steps } from "./storyline.ts";

/** What becomes a story's row once the simulation ends. */
export interface StoryRecord {
  readonly kind: string;
  readonly parent: StoryRecord | undefined;
  readonly facts: Record<string, Json | undefined>;
  readonly rows: Id[];
  state: string;
  startedAt?: number;
  id?: Id<"stories">;
}

interface QueuedStory {
  at: number;
  readonly order: number;
  readonly steps: Steps<unknown>;
  readonly record: StoryRecord;
}

/** Runs all stories side by side in time order, so that ids and ticket keys ascend with creation as real ones do. */
export class Simulation {
  readonly store: Store;
  readonly blueprint: CompanySpec;
  readonly historyStart: number;
  /** The instant being simulated. */
  time: number;
  readonly #queue = new TinyQueue<QueuedStory>([], (left, right) => left.at - right.at || left.order - right.order);
  readonly #actors = new Map<Id | undefined, Actor<BuiltInTable>>();
  readonly #started: StoryRecord[] = [];
  #running: StoryRecord | undefined;
  #queued = 0;

  constructor(store: Store, blueprint: CompanySpec, start: number) {
    this.store = store;
    this.blueprint = blueprint;
    this.historyStart = blueprint.now - blueprint.sizes.days * DAY;
    this.time = start;
  }

  /** Null is for writes that no person makes, such as creating the company. */
  as(person: Person | null): Actor<BuiltInTable> {
    let actor = this.#actors.get(person?.id);
    if (!actor) this.#actors.set(person?.id, (actor = actorOver(this.store, () => this.#author(person))));
    return actor;
  }

  start(steps: Steps<unknown>, record: StoryRecord, at: number = this.time): void {
    if (at < this.blueprint.now) this.#queue.push({ at, order: this.#queued++, steps, record });
  }

  /** After each step, it yields the share of the history that has been simulated. */
  *run(): Generator<number, void> {
    const { store, historyStart, blueprint } = this;
    store.observer = (entries) => this.#attributeRows(entries);
    for (let next = this.#queue.pop(); next; next = this.#queue.pop()) {
      this.time = Math.max(this.time, Math.round(next.at));
      this.#running = next.record;
      const step = next.steps.next();
      if (!step.done && step.value < blueprint.now) this.#queue.push(Object.assign(next, { at: step.value }));
      yield Math.max(0, this.time - historyStart) / (blueprint.now - historyStart);
    }
    store.observer = undefined;
    for (const record of this.#started) {
      this.#insertStory(record);
      yield 1;
    }
  }

  #author(person: Person | null): Author {
    return { actor: person?.id ?? null, source: "world", at: this.time };
  }

  /** Adds new rows to the running story. Link rows, such as attendees, belong to their owner instead. */
  #attributeRows(entries: readonly JournalEntry[]): void {
    const { schema } = this.store;
    for (const { id, table, before, incidental } of entries) {
      if (before || incidental || table === "noise" || schema.partOf(schema.table(table))) continue;
      this.#begin(this.#running)?.rows.push(id);
    }
  }

  /** A story counts from its first row, so one that never got that far leaves no trace. */
  #begin(record: StoryRecord | undefined): StoryRecord | undefined {
    if (!record || record.startedAt !== undefined) return record;
    this.#begin(record.parent);
    record.startedAt = this.time;
    this.#started.push(record);
    return record;
  }

  #insertStory(record: StoryRecord): void {
    const { kind, state, parent, rows, startedAt = this.time } = record;
    const { title = kind, ...facts } = record.facts;
    const values = { kind, state, title: title as string, parent: parent?.id, facts, rows, startedAt };
    record.id = this.store.commit(this.#author(null), (tx) => tx.insert(stories, values)).id;
  }
}
