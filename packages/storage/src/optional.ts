import { createRequire } from "node:module";
import { optionalPackage } from "@orgworld/store";

/** Plain Jest refuses `import()`. */
async function required<Module>(name: string): Promise<Module> {
  return createRequire(import.meta.url)(name) as Module;
}

export function loadPg(): Promise<(typeof import("pg"))["default"]> {
  return optionalPackage("pg", "Postgres", required("pg"));
}

export function loadPgMem(): Promise<typeof import("pg-mem")> {
  return optionalPackage("pg-mem", "toPgMem", required("pg-mem"));
}
