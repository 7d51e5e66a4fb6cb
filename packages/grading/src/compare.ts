import type { WorldState } from "@orgworld/runtime";
import {
  describeValue,
  exactly,
  findField,
  idIn,
  isSameEntity,
  type JournalEntry,
  type Matcher,
  type Members,
  namesOf,
  OrgworldError,
  type Row,
  type Table,
  textIn,
  withCitations,
} from "@orgworld/store";
import { type AgentChange, changedFields, summarizeWrites } from "./changes.ts";
import type { Goal } from "./goal.ts";
import { gradePlans } from "./grade.ts";
import { anything } from "./matchers/logic.ts";
import { buildPlans } from "./plan-builder.ts";
import type { TaskRequest } from "./task-scope.ts";
import type { Grade, Provenance } from "./verdict.ts";

type Handle = Readonly<Record<string, unknown>>;

/** What was done to the expected world after the set-up that both share. */
function writesAfterSetup(expected: WorldState, actual: WorldState): JournalEntry[] {
  const own = expected.store.journal();
  const other = actual.store.journal();
  const isShared = ({ id, after, source }: JournalEntry, index: number): boolean =>
    source !== "agent" && other[index]?.id === id && other[index].after === after;
  const firstDifference = own.findIndex((entry, index) => !isShared(entry, index));
  return firstDifference < 0 ? [] : own.slice(firstDifference).filter(({ source }) => source !== "world");
}

/** Turns one world's changes into a goal that asks for the same, whatever numbers the new rows get. */
class GoalFromChanges {
  readonly #goal: Goal<Table>;
  readonly #expected: WorldState;
  readonly #created: ReadonlyMap<string, AgentChange>;
  /** Each word by which text may cite a new row: the row, and which of its names that is. */
  readonly #citations = new Map<string, readonly [AgentChange, number]>();
  /** Undefined while the row's expectation is being built. */
  readonly #handles = new Map<AgentChange, Handle | undefined>();

  constructor(goal: Goal<Table>, expected: WorldState, changes: readonly AgentChange[]) {
    this.#goal = goal;
    this.#expected = expected;
    this.#created = new Map(changes.flatMap((change) => (change.kind === "created" ? [[change.id, change]] : [])));
    for (const change of this.#created.values()) {
      for (const [place, name] of namesOf(expected.store, expected.schemes, change.row).entries())
        this.#citations.set(name, [change, place]);
    }
  }

  expect(change: AgentChange): Handle | undefined {
    if (this.#handles.has(change)) return this.#handles.get(change);
    this.#handles.set(change, undefined);
    const { table, kind, id, row, before, edited, parts } = change;
    const { bookkeeping = [], minted = [], sets = {} } = table.options;
    const columns =
      kind === "created"
        ? [...table.columns.keys()].filter((name) => ![...bookkeeping, ...minted].includes(name))
        : changedFields(table, before, row).filter((name) => edited.includes(name));
    const fields = [...columns, ...(kind === "created" ? Object.keys(sets) : new Set(parts.map(({ field }) => field)))];
    const pattern = Object.fromEntries(fields.map((name) => [name, this.#expectedIn(table, row, name)]));
    if (kind === "created") this.#handles.set(change, this.#goal.created(table.name, pattern));
    else if (kind === "deleted") this.#goal.deleted(id);
    else if (kind === "updated" && fields.length > 0) this.#goal.updated(id, pattern);
    return this.#handles.get(change);
  }

  /** A circular reference cannot be expressed, so it matches anything. */
  #reference(id: string): unknown {
    const change = this.#created.get(id);
    return change ? (this.expect(change) ?? anything()) : id;
  }

  #expectedIn(table: Table, row: Row, name: string): unknown {
    const { store } = this.#expected;
    const field = findField(table, name);
    const value = field.read(store, row);
    if (value === null) return null;
    if (field.kind === "set") {
      const { listed, implied } = value as Members;
      return exactly(
        listed
          .filter((member) => !isSameEntity(store, member, implied))
          .map((member) => this.#reference(member) as string),
      );
    }
    if (field.kind === "ref") {
      // Opening a direct message is incidental, so no expectation refers to its channel.
      const id = idIn(value) ?? "";
      return this.#created.has(id) || store.before(0).row(id) || !row.recipient ? this.#reference(id) : anything();
    }
    return typeof value === "string" || field.kind === "document" ? this.#text(textIn(value)) : value;
  }

  #text(text: string): Matcher<"any"> {
    const cited = new Map<string, readonly [Handle | undefined, number]>();
    withCitations(text, (word) => {
      const [change, place = 0] = this.#citations.get(word) ?? [];
      if (change) cited.set(word, [this.expect(change), place]);
      return word;
    });
    const wanted: Matcher["describe"] = (context) =>
      withCitations(text, (word) => {
        const [handle, place = 0] = cited.get(word) ?? [];
        const row = handle && context.db.row(String(context.resolve(handle)));
        return (row && namesOf(context.db, context.schemes, row)[place]) ?? word;
      });
    return {
      matches: "any",
      operands: [...cited.values()].flatMap(([handle]) => handle ?? []),
      test: (actual, context) => actual !== null && textIn(actual) === wanted(context),
      describe: (context) => describeValue(wanted(context), context),
    };
  }
}

/** Grades the agent's writes against the writes that were made to a fork of the same world. */
export function compareWorlds(
  actual: WorldState,
  expected: WorldState,
  request: TaskRequest,
  provenance: Provenance,
): Grade {
  if (actual.store.base !== expected.store.base) {
    throw new OrgworldError("misuse", "compare takes a fork of the same world, from fork() or expected().");
  }
  const changes = summarizeWrites(expected.store, writesAfterSetup(expected, actual));
  const plans = buildPlans<Table>(actual, (goal) => {
    const builder = new GoalFromChanges(goal, expected, changes);
    for (const change of changes) if (!change.isPart || change.kind === "updated") builder.expect(change);
  });
  return gradePlans(actual, plans, null, request, provenance);
}
