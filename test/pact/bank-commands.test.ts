// Each case starts processes of its own, which is too slow for the main suite.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { orgworld, ROOT, scratch, serverForTest } from "../support/command.ts";

const WORLD = ["--world", join(ROOT, "examples/bank/world.ts")];

test("the bank's world file is audited, and measures an agent", async () => {
  const agent = join(scratch(), "agent.mjs");
  writeFileSync(
    agent,
    `export default async ({ tools }) => {
      const use = (name, input) => tools.find((tool) => tool.name === name).execute(input);
      const [from, to] = (await use("bank_accounts")).accounts.map(({ number }) => number);
      await use("bank_transfer", { from, to, cents: 50000 });
    };`,
  );
  const [audit, run] = await Promise.all([
    orgworld(["audit", ...WORLD, "move-to-savings", "chase-payment"]),
    orgworld(["eval", ...WORLD, "move-to-savings", "chase-payment", "--agent", agent, "--json"]),
  ]);
  expect(audit).toMatchObject({ code: 0, stdout: expect.stringMatching(/PASS: \d+ verdicts, 0 wrong/) });
  const outcomes = JSON.parse(run.stdout).results.map(({ task, outcome }) => [task.name, outcome]);
  expect(Object.fromEntries(outcomes)).toEqual({ "move-to-savings": "pass", "chase-payment": "fail" });
});

test("a world file's bank and extension reach the worlds of the control API", async () => {
  const file = join(scratch(), "world.ts");
  writeFileSync(
    file,
    `import { extendSystem } from "orgworld";
    import options from ${JSON.stringify(WORLD[1])};
    const slack = extendSystem("slack", { replace: { "auth.test": () => ({ team: "Mine" }) } });
    export default { ...options, systems: [...options.systems, slack] };`,
  );
  const { control } = await serverForTest(["--world", file]);
  const { connection } = (await control("POST", "/worlds", { seed: 1, task: "move-to-savings" })).body;
  const get = async ({ url, token }, path) =>
    (await fetch(url + path, { headers: { authorization: `Bearer ${token}` } })).json();
  expect((await get(connection.bank, "/accounts")).accounts).toHaveLength(3);
  expect(await get(connection.slack, "auth.test")).toEqual({ ok: true, team: "Mine" });
});
