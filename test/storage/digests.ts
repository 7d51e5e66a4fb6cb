import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { stringify } from "safe-stable-stringify";

export function fixture(name) {
  return fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
}

export function digest(value) {
  return createHash("sha256").update(stringify(value)).digest("hex").slice(0, 16);
}

/** Of the columns that the rows were stored with, because a later release may add tables and columns. */
export function digestRows(state, columns) {
  return digest(
    Object.entries(columns).map(([table, names]) => state[table].map((row) => names.map((name) => row[name]))),
  );
}
