import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("../packages", import.meta.url));

/** Suites that need more than Node, or more than a few minutes. Each has a script of its own. */
const SEPARATE_SUITES = [
  "sweeps",
  "contracts",
  "pact",
  "python",
  "stock",
  "postgres",
  "migrate",
  "browser",
  "install",
  "full",
];

/** These run under a small heap. */
const LIMIT_SWEEPS = "sweeps/limits/*.test.ts";

export default defineConfig({
  resolve: {
    alias: [
      { find: /^orgworld$/, replacement: `${packages}/orgworld/src/index.ts` },
      { find: /^orgworld\/(vitest|sql)$/, replacement: `${packages}/orgworld/src/$1.ts` },
      { find: /^@orgworld\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    // Files share generated companies, which are frozen, through the cache of bases.
    isolate: false,
    env: { ORGWORLD_CACHE: fileURLToPath(new URL("node_modules/.cache/orgworld", import.meta.url)) },
    // A guard against hangs on a busy machine, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: "main",
          globalSetup: "support/skipped.ts",
          exclude: ["**/node_modules/**", ...SEPARATE_SUITES.map((name) => `${name}/**`)],
        },
      },
      ...SEPARATE_SUITES.map((name) => ({
        extends: true as const,
        test: { name, include: [`${name}/**/*.test.ts`], exclude: ["**/node_modules/**", LIMIT_SWEEPS] },
      })),
      {
        extends: true,
        test: { name: "sweeps-of-limits", include: [LIMIT_SWEEPS], execArgv: ["--max-old-space-size=1024"] },
      },
    ],
  },
});
