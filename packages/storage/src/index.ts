export { writeAtomically } from "./atomic-file.ts";
export { EXPORT_FORMATS, exportRows } from "./export.ts";
export { isPostgresUrl } from "./postgres/client.ts";
export type { StoredDefault } from "./postgres/repository.ts";
export { openRepository } from "./postgres/open.ts";
export * from "./run/file.ts";
export { RUN_FORMAT } from "./run/format.ts";
export { isCompressed } from "./snapshot/format.ts";
export { packCompany, type PackedCompany, prepareCompany, unpackCompany } from "./snapshot/packed.ts";
export {
  digestSnapshot,
  type MigratorFor,
  type ParsedSnapshot,
  parseSnapshot,
  readSnapshot,
  type Snapshot,
} from "./snapshot/read.ts";
export { digestBase, snapshotBytes, streamSnapshot, writeSnapshot } from "./snapshot/write.ts";
