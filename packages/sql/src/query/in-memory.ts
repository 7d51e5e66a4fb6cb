import { OrgworldError, shorten } from "@orgworld/core";
import { loadPgMem } from "../optional.ts";
import { createTable, quotedText } from "../tables/statements.ts";
import { storable } from "../tables/values.ts";
import type { Backend } from "./backend.ts";
import { skeletonOf, withLiterals } from "./statement.ts";

/** pg-mem takes these without a word, and then gives another answer than Postgres. */
const MISREAD: readonly (readonly [RegExp, string])[] = [
  [/\bfilter\s*\(/i, "FILTER"],
  [/\bnot\s*(in\b|\()/i, "NOT IN and NOT (…) where there is a null"],
  [/\(\s*select\s+distinct\b/i, "DISTINCT in a subquery"],
  [/(?<!\b(in|as|from|join|union|all)\s*|^\s*)\(\s*select\b/i, "a subquery that stands for one value"],
  [/\bcase\b[^]*\bgroup\s+by\b/i, "CASE beside GROUP BY"],
  [/\)\s*\//, "the division of a whole number that was computed"],
  [
    /\b(order|group)\s+by\s+([^;()]|\([^()]*\))*?(?<=\bby\s+|,\s*)\d+\s*(?=$|[,;)]|[a-z])/i,
    "a column's number in ORDER BY or GROUP BY",
  ],
];

function lacking(cause: string): OrgworldError {
  const hint = cause.includes("does not exist") ? ' A name with capitals needs quotes, as in "createdAt".' : "";
  return new OrgworldError(
    "database",
    `pg-mem could not run this query: ${cause}.${hint} It lacks much of SQL, so if the query is right, use Postgres: openSql(world, { url }).`,
  );
}

function literalOf(value: unknown): string {
  if (value == null) return "NULL";
  if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint") return `(${value})`;
  return quotedText(
    typeof value === "string" ? value : value instanceof Date ? value.toISOString() : JSON.stringify(value),
  );
}

export async function inMemory(): Promise<Backend> {
  const schema = (await loadPgMem()).newDb().public;
  return {
    create: async (table) => schema.none(createTable({ schema: "public", json: "jsonb" }, table)),
    async replace(table, ids, rows) {
      if (ids.length > 0) schema.none(`DELETE FROM "${table.name}" WHERE id IN (${ids.map(quotedText).join()})`);
      const times = [...table.columns.values()].filter(({ kind }) => kind === "instant" || kind === "date");
      const target = schema.getTable(table.name);
      for (const row of rows) {
        const values = storable(table, row);
        for (const { name } of times) if (typeof values[name] === "string") values[name] = new Date(values[name]);
        target.insert(values);
      }
    },
    async query(statement, parameters) {
      const misread = MISREAD.find(([form]) => form.test(skeletonOf(statement)));
      if (misread) throw lacking(`it misreads ${misread[1]}`);
      try {
        const { fields, rows } = schema.query(withLiterals(statement, (index) => literalOf(parameters[index])));
        const valuesOf = (row: object): unknown[] =>
          Object.values(row).map((value: unknown, place) =>
            fields[place]?.type === "date" && value instanceof Date ? value.toISOString().slice(0, 10) : value,
          );
        return { names: fields.map(({ name }) => name), rows: (rows as object[]).map(valuesOf) };
      } catch (error) {
        const [first = ""] = (error as Error).message.split("\n");
        throw lacking(
          /AST which parts/.test(first)
            ? "it lacks one of its clauses, such as HAVING"
            : shorten(first.replace(/[^ -~]|\.$/g, "").trim(), 200),
        );
      }
    },
    close: async () => undefined,
  };
}
