import { defineConfig } from "vitest/config";

// The first test waits for the company to be generated.
export default defineConfig({ test: { testTimeout: 60_000 } });
