import { type BuiltInTable, tables } from "@orgworld/core";
import { createPgMem, createSqlSchema, openDatabase, type SqlDatabase, type SqlSchema } from "@orgworld/storage/sql";
import { checkedOptions, keyed } from "@orgworld/store";
import type { TablesWith } from "@orgworld/tasks";
import type { IMemoryDb } from "pg-mem";
import { z } from "zod";
import type { WorldMethods } from "./types.ts";
import { handleOf } from "./world.ts";

// A second copy of Drizzle has types that do not fit this one's, so its operators come from here too.
export {
  and,
  asc,
  avg,
  between,
  count,
  countDistinct,
  desc,
  eq,
  gt,
  gte,
  ilike,
  inArray,
  isNotNull,
  isNull,
  like,
  lt,
  lte,
  max,
  min,
  ne,
  not,
  notInArray,
  or,
  sql,
  sum,
} from "drizzle-orm";
export type { SqlDatabase, SqlSchema };

/** Where queries run. */
export interface SqlOptions {
  /** A Postgres to run the queries on, in temporary tables. Without it, they run in this process, on PGlite. */
  readonly url?: string | undefined;
}

// A wrong URL is refused later, by an error that does not show its password.
const optionsSchema = keyed({ url: z.custom<string>().optional() });

/** The built-in tables, and `vendorIds`, for Drizzle. They also fit what `orgworld export` loads into Postgres. */
export const schema: SqlSchema<BuiltInTable> = createSqlSchema(Object.values(tables));

/** A read-only Drizzle database in which each query sees the world as it is then. */
export async function openSql<Systems = never>(
  world: WorldMethods<Systems>,
  options: SqlOptions = {},
): Promise<SqlDatabase<TablesWith<Systems>>> {
  const { url } = checkedOptions("openSql", optionsSchema, options);
  return (await openDatabase(handleOf("openSql", world).state, url)) as unknown as SqlDatabase<TablesWith<Systems>>;
}

/** A new pg-mem database with a copy of the world's rows as they are now, for tests that use pg-mem already. */
export async function toPgMem<Systems = never>(world: WorldMethods<Systems>): Promise<IMemoryDb> {
  return createPgMem(handleOf("toPgMem", world).state);
}
