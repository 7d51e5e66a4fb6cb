export { EXPORT_FORMATS, exportRows } from "./export.ts";
export { pgMemOf } from "./pg-mem.ts";
export { isPostgresUrl } from "./postgres/client.ts";
export { openKeeper } from "./postgres/open.ts";
export { sqlOver, sqlSchemaOf } from "./query/open.ts";
export type * from "./query/types.ts";
export { isCompressed } from "./snapshot/format.ts";
export { readSnapshot } from "./snapshot/read.ts";
export { streamSnapshot, writeSnapshot } from "./snapshot/write.ts";
