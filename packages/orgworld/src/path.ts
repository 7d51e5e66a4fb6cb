import { fileURLToPath } from "node:url";
import { OrgworldError, show } from "@orgworld/core";

export function pathOf(given: unknown): string {
  if (given instanceof URL) return fileURLToPath(given);
  if (typeof given === "string" && given !== "") return given;
  throw new OrgworldError("invalid-option", `Expected the path of a file, not ${show(given)}.`);
}
