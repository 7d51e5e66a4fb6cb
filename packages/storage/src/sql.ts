// An entry of its own, so that only users of `orgworld/sql` need the types of Drizzle and pg-mem.
export { createPgMem } from "./pg-mem.ts";
export { createSqlSchema, openDatabase } from "./query/open.ts";
export type * from "./query/types.ts";
