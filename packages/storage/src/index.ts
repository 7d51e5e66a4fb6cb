export { EXPORT_FORMATS, exportRows } from "./export.ts";
export { isPostgresUrl } from "./postgres/client.ts";
export type { StoredDefault } from "./postgres/repository.ts";
export { openRepository } from "./postgres/open.ts";
export * from "./run/file.ts";
export { RUN_FORMAT } from "./run/format.ts";
export { isCompressed } from "./snapshot/format.ts";
export { digestSnapshot, type MigratorFor, parseSnapshot, readSnapshot, type Snapshot } from "./snapshot/read.ts";
export { digestBase, packSnapshot, streamSnapshot, writeSnapshot } from "./snapshot/write.ts";
