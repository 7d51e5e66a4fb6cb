import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// For the benchmark: the tests of limits, one file at a time, on the build instead of the source.
export default defineConfig({
  resolve: {
    alias: [{ find: /^orgworld$/, replacement: fileURLToPath(new URL("../../dist/index.mjs", import.meta.url)) }],
  },
  test: {
    root: fileURLToPath(new URL("..", import.meta.url)),
    include: ["limits/*.test.ts", "sweeps/limits/*.test.ts"],
    server: { deps: { external: [/\/dist\//] } },
    execArgv: ["--max-old-space-size=1024"],
    fileParallelism: false,
    isolate: false,
    testTimeout: 1_200_000,
  },
});
