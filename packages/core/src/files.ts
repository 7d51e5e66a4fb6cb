import { OrgworldError } from "./errors.ts";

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
