import { type Author, DAY, type Id, type JournalEntry, type Json, type Store } from "@orgworld/store";
import TinyQueue from "tinyqueue";
import { type Actor, actorOver } from "../model/actor.ts";
import { type Person, stories } from "../model/company/tables.ts";
import type { BuiltInTable } from "../model/tables.ts";
import type { CompanySpec } from "../spec/company-spec.ts";
import type { Steps } from "./storyline.ts";

/** A story's row, while it is being told. */
export interface Memory {
  readonly kind: string;
  readonly parent: Memory | undefined;
  readonly facts: Record<string, Json | undefined>;
  readonly rows: Id[];
  state: string;
  startedAt?: number;
  id?: Id<"stories">;
}

interface Waiting {
  at: number;
  readonly turn: number;
  readonly steps: Steps<unknown>;
  readonly memory: Memory;
}

const STEPS_BETWEEN_REPORTS = 2000;

/** Runs all stories side by side in time order, so that ids and ticket keys ascend with creation as real ones do. */
export class Simulation {
  readonly store: Store;
  readonly blueprint: CompanySpec;
  readonly historyStart: number;
  /** The instant being simulated. */
  time: number;
  readonly #queue = new TinyQueue<Waiting>([], (left, right) => left.at - right.at || left.turn - right.turn);
  readonly #actors = new Map<Id | undefined, Actor<BuiltInTable>>();
  readonly #told: Memory[] = [];
  #teller: Memory | undefined;
  #turns = 0;

  constructor(store: Store, blueprint: CompanySpec, start: number) {
    this.store = store;
    this.blueprint = blueprint;
    this.historyStart = blueprint.now - blueprint.sizes.days * DAY;
    this.time = start;
  }

  /** Null is for what comes before there is anyone to do it. */
  as(person: Person | null): Actor<BuiltInTable> {
    let actor = this.#actors.get(person?.id);
    if (!actor) this.#actors.set(person?.id, (actor = actorOver(this.store, () => this.#author(person))));
    return actor;
  }

  start(steps: Steps<unknown>, memory: Memory, at: number = this.time): void {
    if (at < this.blueprint.now) this.#queue.push({ at, turn: this.#turns++, steps, memory });
  }

  /** `report` is given the share of the history that has been told. */
  run(report?: (share: number) => void): void {
    const { store, historyStart, blueprint } = this;
    store.observer = (entries) => this.#credit(entries);
    for (let next = this.#queue.pop(), count = 0; next; next = this.#queue.pop(), count++) {
      this.time = Math.max(this.time, Math.round(next.at));
      this.#teller = next.memory;
      const step = next.steps.next();
      if (!step.done && step.value < blueprint.now) this.#queue.push(Object.assign(next, { at: step.value }));
      if (count % STEPS_BETWEEN_REPORTS === 0)
        report?.(Math.max(0, this.time - historyStart) / (blueprint.now - historyStart));
    }
    store.observer = undefined;
    for (const memory of this.#told) this.#keep(memory);
  }

  #author(person: Person | null): Author {
    return { actor: person?.id ?? null, source: "world", at: this.time };
  }

  /** Link rows, such as attendees, belong to their owner rather than to the story. */
  #credit(entries: readonly JournalEntry[]): void {
    const { schema } = this.store;
    for (const { id, table, before, incidental } of entries) {
      if (before || incidental || table === "noise" || schema.partOf(schema.table(table))) continue;
      this.#begin(this.#teller)?.rows.push(id);
    }
  }

  /** A story counts from its first row, so one that never got that far leaves no trace. */
  #begin(memory: Memory | undefined): Memory | undefined {
    if (!memory || memory.startedAt !== undefined) return memory;
    this.#begin(memory.parent);
    memory.startedAt = this.time;
    this.#told.push(memory);
    return memory;
  }

  #keep(memory: Memory): void {
    const { kind, state, parent, rows, startedAt = this.time } = memory;
    const { title = kind, ...facts } = memory.facts;
    const values = { kind, state, title: title as string, parent: parent?.id, facts, rows, startedAt };
    memory.id = this.store.commit(this.#author(null), (tx) => tx.insert(stories, values)).id;
  }
}
