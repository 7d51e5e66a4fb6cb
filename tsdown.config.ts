import { writeFileSync } from "node:fs";
import { defineConfig, type UserConfig } from "tsdown";

const INDEX = "packages/orgworld/src/index.ts";
const SQL = "packages/orgworld/src/sql.ts";
const GENERATOR = "packages/orgworld/src/companies/generator-thread.ts";
/** These ship no CommonJS, and Jest cannot `require` an ES module, so the CommonJS build holds a copy of each. */
const ES_MODULES_ONLY = ["env-paths", "temporal-polyfill", "tinyqueue"];
/** The generator's file holds all that it runs, so that its digest can key the cache of companies. */
const GENERATOR_NEEDS = ["fastest-levenshtein", "lru-cache", "rrule-temporal", "safe-stable-stringify", "zod"];

function bundle(names: readonly string[]): NonNullable<UserConfig["deps"]> {
  // Two of them have a helper package, under the same licence.
  const patterns = [...names, "is-safe-filename", "temporal-utils"].map((name) => new RegExp(`^${name}`));
  return { alwaysBundle: patterns, onlyBundle: patterns };
}

const shared: UserConfig = {
  platform: "node",
  target: "node20.19",
  logLevel: "warn",
  fixedExtension: true,
  checks: { legacyCjs: false, pluginTimings: false },
  // `await using` needs these types, whatever `lib` the user has chosen.
  banner: { dts: '/// <reference lib="esnext.disposable" />' },
};

export default defineConfig([
  {
    ...shared,
    format: "esm",
    entry: {
      index: INDEX,
      sql: SQL,
      cli: "packages/orgworld/src/cli/main.ts",
    },
    dts: false,
    copy: [{ from: "packages/storage/src/postgres/migrations", to: "dist" }],
    // Two copies of the types would not fit each other, and a CommonJS project meets both.
    onSuccess() {
      for (const name of ["index", "sql"]) writeFileSync(`dist/${name}.d.mts`, `export * from "./${name}.cjs";\n`);
    },
  },
  {
    ...shared,
    format: "esm",
    entry: { vitest: "packages/orgworld/src/vitest.ts" },
    dts: true,
    deps: { neverBundle: ["orgworld"] },
  },
  {
    ...shared,
    format: "cjs",
    entry: { index: INDEX, sql: SQL },
    dts: true,
    deps: bundle(ES_MODULES_ONLY),
    // Plain Jest refuses `import()`.
    outputOptions: { dynamicImportInCjs: false },
  },
  {
    ...shared,
    format: "cjs",
    entry: { generator: GENERATOR },
    dts: false,
    deps: { ...bundle([...ES_MODULES_ONLY, ...GENERATOR_NEEDS]), alwaysBundle: [/./] },
    outputOptions: { codeSplitting: false },
    copy: [...ES_MODULES_ONLY, ...GENERATOR_NEEDS].map((name) => ({
      from: `node_modules/${name}/{LICENSE,license}*`,
      to: `dist/licenses/${name}`,
    })),
  },
]);
