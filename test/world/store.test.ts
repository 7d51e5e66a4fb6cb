import { column, defineTable, Schema, Store } from "@orgworld/store";
import fc from "fast-check";
import { expect, test } from "vitest";

const shelves = defineTable("shelves", { name: column.text().notNull() }, { unique: [["name"]] });
const books = defineTable(
  "books",
  {
    shelf: column.ref("shelves", "cascade").notNull(),
    spare: column.ref("shelves", "set null"),
    sequel: column.ref("books"),
    rank: column.integer().notNull(),
  },
  { indexes: [["shelf", "rank"]] },
);
const TABLES = { shelves, books };
const AUTHOR = { actor: null, source: "setup", at: 0 };
const tableOf = (id) => id.split(":")[0];

/** The same rules over plain objects, which are copied whole wherever the store shares. */
const model = {
  check(state, row) {
    const isDangling = [row.shelf, row.spare, row.sequel].some((id) => id && !state.rows[id]);
    const isTaken = row.name && Object.values(state.rows).some(({ id, name }) => name === row.name && id !== row.id);
    if (isDangling || isTaken) throw new Error("refused");
    state.rows[row.id] = row;
  },
  insert: (state, { table, values }) => model.check(state, { id: `${table}:${++state.counters[table]}`, ...values }),
  update(state, { id, values }) {
    if (!state.rows[id]) throw new Error("refused");
    model.check(state, { ...state.rows[id], ...values });
  },
  delete(state, { id }) {
    if (!state.rows[id]) throw new Error("refused");
    delete state.rows[id];
    for (const row of Object.values(state.rows)) if (row.shelf === id) model.delete(state, row);
    for (const row of Object.values(state.rows)) {
      if (row.sequel === id) throw new Error("refused");
      if (row.spare === id) row.spare = null;
    }
  },
  fail() {
    throw new Error("refused");
  },
};

const real = {
  insert: (tx, { table, values }) => tx.insert(TABLES[table], values),
  update: (tx, { id, values }) => tx.update(TABLES[tableOf(id)], id, values),
  delete: (tx, { id }) => tx.delete(TABLES[tableOf(id)], id),
  fail: () => model.fail(),
};

const idIn = (table) => fc.integer({ min: 1, max: 5 }).map((ordinal) => `${table}:${ordinal}`);
const shelfValues = fc.record({ name: fc.constantFrom(..."abcdefghij".split("")) });
const bookColumns = {
  shelf: idIn("shelves"),
  spare: fc.option(idIn("shelves"), { freq: 2 }),
  sequel: fc.option(idIn("books"), { freq: 2 }),
  rank: fc.integer({ min: 0, max: 3 }),
};
const kind = (name, rest = {}) => fc.record({ kind: fc.constant(name), ...rest });
const write = fc.oneof(
  { weight: 3, arbitrary: kind("insert", { table: fc.constant("shelves"), values: shelfValues }) },
  { weight: 6, arbitrary: kind("insert", { table: fc.constant("books"), values: fc.record(bookColumns) }) },
  { weight: 1, arbitrary: kind("update", { id: idIn("shelves"), values: shelfValues }) },
  { weight: 4, arbitrary: kind("update", { id: idIn("books"), values: fc.record(bookColumns, { requiredKeys: [] }) }) },
  { weight: 2, arbitrary: kind("delete", { id: fc.oneof(idIn("shelves"), idIn("books")) }) },
  { weight: 1, arbitrary: kind("fail") },
);
const commit = kind("commit", { writes: fc.array(write, { minLength: 1, maxLength: 3 }) });
const step = fc.oneof({ weight: 9, arbitrary: commit }, kind("fork"), kind("reset"), kind("checkpoint"));

function succeeds(work) {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

function apply(pair, pairs, { kind: name, writes }) {
  const { store, state, sealed } = pair;
  if (name === "fork") pairs.push({ store: store.fork(), state: structuredClone(state), sealed });
  else if (name === "reset") Object.assign(pair, { state: structuredClone(sealed) }).store.reset();
  else if (name === "checkpoint") Object.assign(pair, { sealed: structuredClone(state) }).store.checkpoint();
  else {
    const draft = structuredClone(state);
    const isValid = succeeds(() => writes.forEach((each) => model[each.kind](draft, each)));
    expect(succeeds(() => store.commit(AUTHOR, (tx) => writes.forEach((each) => real[each.kind](tx, each))))).toBe(
      isValid,
    );
    if (isValid) pair.state = draft;
    return Number(isValid);
  }
  return 0;
}

function observed(store) {
  return {
    rows: [store.all(shelves), store.all(books)],
    byShelf: store.all(shelves).map(({ id }) => ({
      spares: store.where(books, { spare: id }),
      ranked: [...store.scan(books, ["shelf", "rank"], id, { from: 1, reverse: true })],
    })),
    diff: Object.fromEntries(store.diff().map(({ id, before, after }) => [id, [before, after]])),
  };
}

function predicted({ rows }, sealed) {
  const all = (table) => Object.values(rows).filter(({ id }) => tableOf(id) === table);
  const versions = Object.keys({ ...sealed.rows, ...rows }).map((id) => [
    id,
    [sealed.rows[id] ?? null, rows[id] ?? null],
  ]);
  return {
    rows: [all("shelves"), all("books")],
    byShelf: all("shelves").map(({ id }) => ({
      spares: all("books").filter(({ spare }) => spare === id),
      ranked: all("books")
        .filter(({ shelf, rank }) => shelf === id && rank >= 1)
        .sort((left, right) => left.rank - right.rank)
        .reverse(),
    })),
    diff: Object.fromEntries(
      versions.filter(([, [before, after]]) => JSON.stringify(before) !== JSON.stringify(after)),
    ),
  };
}

test("the store agrees with a full-copy model through writes, deletes, failed commits, forks and resets", () => {
  let landed = 0;
  const sizes = { minLength: 25, maxLength: 50 };
  const property = fc.property(fc.array(commit, sizes), fc.array(fc.tuple(fc.nat(), step), sizes), (past, steps) => {
    const first = {
      store: new Store(new Schema([{ title: "Library", tables: [shelves, books] }]), "UTC"),
      state: { rows: {}, counters: { shelves: 0, books: 0 } },
    };
    const pairs = [first];
    for (const each of past) apply(first, pairs, each);
    first.store.freeze();
    first.sealed = structuredClone(first.state);

    for (const [which, each] of steps) {
      landed += apply(pairs[which % pairs.length], pairs, each);
      for (const { store, state, sealed } of pairs) expect(observed(store)).toEqual(predicted(state, sealed));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  // Refusals alone would prove little.
  expect(landed).toBeGreaterThan(500);
});
