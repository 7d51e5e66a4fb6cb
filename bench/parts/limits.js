import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TESTS = fileURLToPath(new URL("../../test", import.meta.url));

/** The tests of limits make the requests, and write what each one cost to a file. */
function costsOfRequests() {
  const folder = mkdtempSync(join(tmpdir(), "orgworld-limits-"));
  const file = join(folder, "costs.jsonl");
  try {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ["node_modules/vitest/vitest.mjs", "run", "--config", "limits/bench.config.ts"],
      { cwd: TESTS, env: { ...process.env, ORGWORLD_COSTS: file, NO_COLOR: "1" }, encoding: "utf8" },
    );
    if (status !== 0) throw new Error(`The tests of limits failed.\n${stdout}${stderr}`);
    return readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function* limits() {
  const costs = costsOfRequests();
  for (const [what, key, unit, scale, theirs] of [
    ["CPU", "milliseconds", "ms", 1, 1000],
    ["memory", "bytes", "MB", 2 ** 20, 200],
  ]) {
    const worst = costs.reduce((left, right) => (right[key] > left[key] ? right : left));
    const work = `The most ${what} of ${costs.length} oversized requests (${worst.name.replaceAll("|", "\\|")})`;
    yield { work, unit, ours: worst[key] / scale, peer: "The bound", theirs, most: 1 };
  }
}
