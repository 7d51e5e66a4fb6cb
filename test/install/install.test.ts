import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT, run } from "../support/command.ts";

async function succeed(cwd, program, ...args) {
  const { code, stdout, stderr } = await run(program, args, { cwd });
  expect(code, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout + stderr;
}

const SOURCES = {
  async "npm pack"(directory) {
    await succeed(ROOT, "npm", "pack", "--pack-destination", directory);
    return `./${(await readdir(directory)).find((name) => name.endsWith(".tgz"))}`;
  },
  "a git URL": () => `git+${pathToFileURL(ROOT).href}`,
};

describe.each(Object.entries(SOURCES))("installed from %s", (name, source) => {
  let directory;
  beforeAll(async () => {
    directory = await mkdtemp(join(tmpdir(), "orgworld-consumer-"));
    await cp(new URL("consumer", import.meta.url), directory, { recursive: true });
    await succeed(directory, "npm", "install", "--no-audit", "--no-fund", await source(directory));
  });
  afterAll(() => rm(directory, { recursive: true, force: true }));

  test.runIf(name === "npm pack")("publint and attw find no fault in the tarball", async () => {
    const tarball = (await readdir(directory)).find((file) => file.endsWith(".tgz"));
    const check = (tool, ...args) => succeed(directory, join(ROOT, "test/node_modules/.bin", tool), ...args);
    await check("publint", "run", tarball, "--strict");
    await check("attw", tarball, "--no-definitely-typed", "--profile", "node16", "--entrypoints", ".", "sql");
    // Vitest itself cannot be required.
    await check("attw", tarball, "--no-definitely-typed", "--profile", "esm-only", "--entrypoints", "vitest");
  });

  test("the demo runs", async () => {
    expect(await succeed(directory, "npx", "--no", "orgworld", "demo")).toContain("PASS: 4 of 4");
  });

  test.each(["import", "require"])("the inspector serves its pages, styles, icon and script, with %s", async (how) => {
    expect(await succeed(directory, process.execPath, "inspect.cjs", how)).toBe("200 200 200 200 200\n");
  });

  test("the README's eval tells an agent that passes from one that is broken, and writes a report", async () => {
    async function evaluate(text) {
      await writeFile(join(directory, "agent.ts"), text);
      const flags = ["greeting", "--preset", "startup", "--agent", "./agent.ts", "--html", "report.html"];
      const { code } = await run("npx", ["--no", "--", "orgworld", "eval", ...flags], { cwd: directory });
      await rm(join(directory, "agent.ts"));
      return code;
    }
    expect(await evaluate('export default (): string => "Hello";')).toBe(0);
    expect(await evaluate('export default () => { throw new Error("Broken"); };')).toBe(1);
    expect(await readFile(join(directory, "report.html"), "utf8")).toContain("1 trial that did not pass");
  });

  test("SQL needs no further package, and an optional one that is missing is named with its install command", async () => {
    const printed = await succeed(directory, process.execPath, "sql.cjs");
    expect(printed.match(/npm install --save-dev pg-mem/g)).toHaveLength(2);
    expect(printed.match(/SUP-1/g)).toHaveLength(2);
  });

  test("a TypeScript consumer type-checks, with import and with require", async () => {
    expect(await succeed(directory, process.execPath, "node_modules/typescript/bin/tsc")).toBe("");
    expect(
      await succeed(directory, process.execPath, "node_modules/typescript/bin/tsc", "-p", "tsconfig.peers.json"),
    ).toBe("");
  });

  test("plain Jest loads it", async () => {
    expect(await succeed(directory, "npx", "--no", "--", "jest", "--testRegex", "jest.cjs$")).toContain("1 passed");
  });
});
