import { createRequire } from "node:module";

/** The library is a tenth of our start-up and few calls need it, and those that do are synchronous. */
export function loadXml(): typeof import("fast-xml-parser") {
  return createRequire(import.meta.url)("fast-xml-parser") as typeof import("fast-xml-parser");
}
