import { fileURLToPath } from "node:url";
import { OrgworldError, show } from "./errors.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is not a folder",
  ENOSPC: "the disk is full",
};

/** Whatever went wrong with a file, as an error that names it. */
export function fileError(path: string, error: unknown): OrgworldError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (error instanceof OrgworldError)
    return new OrgworldError(error.code, message.startsWith(path) ? message : `${path}: ${message}`);
  return new OrgworldError("invalid-file", `${path}: ${CAUSES[code] ?? message}.`);
}

export function pathOf(given: unknown): string {
  if (given instanceof URL) return fileURLToPath(given);
  if (typeof given === "string" && given !== "") return given;
  throw new OrgworldError("invalid-option", `Expected a path, not ${show(given)}.`);
}
