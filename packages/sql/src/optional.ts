import { optionalPackage } from "@orgworld/core";

export async function loadPg(): Promise<(typeof import("pg"))["default"]> {
  return (await optionalPackage("pg", "Postgres", import("pg"))).default;
}

export function loadPgMem(): Promise<typeof import("pg-mem")> {
  return optionalPackage("pg-mem", "SQL without a server", import("pg-mem"));
}
