import { OrgworldError } from "@orgworld/core";

async function needed<Module>(name: string, purpose: string, loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.endsWith("MODULE_NOT_FOUND")) throw error;
    throw new OrgworldError("missing-package", `${purpose} needs the package ${name}: npm install --save-dev ${name}`);
  }
}

export async function loadPg(): Promise<(typeof import("pg"))["default"]> {
  return (await needed("pg", "Postgres", import("pg"))).default;
}

export function loadPgMem(): Promise<typeof import("pg-mem")> {
  return needed("pg-mem", "SQL without a server", import("pg-mem"));
}
