import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { BuiltInName, CompanySpec } from "@orgworld/core";
import { sha256 } from "@orgworld/store";

/** All that the generator's thread is told of a company. Plain JSON. */
export interface Recipe {
  readonly spec: CompanySpec;
  readonly systems: readonly BuiltInName[];
}

/** The thread's code, bundled with every library that it uses. The tests run this file's source, outside `dist`. */
export const GENERATOR_FILE: string = fileURLToPath(
  new URL(import.meta.url.endsWith(".ts") ? "../../../../dist/generator.cjs" : "generator.cjs", import.meta.url),
);

let generatorDigest: string | undefined;

/** Covers the generator's whole input, its whole code, and the engine with its data on zones and locales. */
export function cacheKey(recipe: Recipe): string {
  const { v8, icu, tz } = process.versions;
  generatorDigest ??= sha256(readFileSync(GENERATOR_FILE));
  return sha256(JSON.stringify([recipe, generatorDigest, v8, icu, tz]));
}
