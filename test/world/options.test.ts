import { createWorld, OrgworldError } from "orgworld";
import { expect, test } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { ROOT, run } from "../support/command.ts";

test.each([
  [{ seed: 1.5 }, /"seed" is 1.5, but must be a whole number/],
  [{ seed: null }, /"seed" is null/],
  [{ now: "2026-02-30" }, /"now" is "2026-02-30", but must be an ISO date/],
  [{ now: "1999-01-01" }, /"now" is "1999-01-01", .* from 2010 to 2199/],
  [{ now: new Date(Number.NaN) }, /"now" is .*must be an ISO date/],
  [{ preset: "sass" }, /"preset" is "sass". Did you mean "saas"\? Allowed: startup, saas/],
  [{ scale: 0 }, /"scale" is 0, but must be a number from 0.1 to/],
  [{ scale: "2" }, /"scale" is "2"/],
  [{ edition: 2 }, /"edition" is 2, but must be 1/],
  [{ sead: 1 }, /unknown option "sead" \(given 1\). Did you mean "seed"\?/],
  [{ systems: [{}] }, /"systems" is \[\{\}\], but must be a list of systems from defineSystem/],
  [42, /the options are 42, but must be an object with seed, now/],
])("createWorld(%j) names the option, the value and what is allowed", async (options, message) => {
  await expect(createWorld(options)).rejects.toThrow(message);
  await expect(createWorld(options)).rejects.toBeInstanceOf(OrgworldError);
});

test.each([
  ["an unknown task", (world) => world.trial("kickof"), /No task is called "kickof". Did you mean "kickoff"\?/],
  ["an unknown person", (world) => world.as("nobody@x.example"), /Cannot act as "nobody@x.example"/],
  ["a time to come", (world) => world.as(world.actor, { at: "+1d" }), /"at" is "\+1d"/],
  ["an unknown field", (world) => world.tickets.find({ staus: "Done" }), /no field "staus". Did you mean "status"\?/],
  ["an unknown row", (world) => world.tickets.get("ONB-99999"), /no such row as "ONB-99999"/],
  ["an unknown system", (world) => world.resolve("slak", "U1"), /Did you mean "slack"\?/],
  ["a missing value", (world) => world.as(world.actor).createAccount({}), /accounts.name is missing/],
  ["a bad port", (world) => world.serve({ port: 70_000 }), /"port" is 70000, but must be a whole number from 0/],
  ["a customer's login", (world) => world.connect({ as: world.people.find({ kind: "customer" }) }), /has no login/],
])("%s gets an error that names the cause, and changes nothing", async (_, misuse, message) => {
  const world = await smallWorld();
  await expect(async () => misuse(world)).rejects.toThrow(message);
  expect(world.journal()).toEqual([]);
});

test("edition 1 still loads, with one notice in a process", async () => {
  const program = `import { createWorld } from "orgworld";
    for (const edition of [undefined, 1, 1])
      console.log((await createWorld({ preset: "startup", scale: 0.1, edition })).fingerprint());`;
  const { stdout, stderr } = await run(process.execPath, ["--input-type=module", "-e", program], { cwd: ROOT });
  expect(stdout).toMatch(/^(\w+\n)\1\1$/);
  expect(stderr).toMatch(/^note: "edition" has no effect.*orgworld migrate.*\n$/);
});
