import { createRequire } from "node:module";

/** Loaded on first use, because it would add a tenth to the start-up time. Its callers are synchronous. */
export function loadXml(): typeof import("fast-xml-parser") {
  return createRequire(import.meta.url)("fast-xml-parser") as typeof import("fast-xml-parser");
}
