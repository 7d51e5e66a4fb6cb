import { NOISE_KINDS } from "@orgworld/core";
import { createWorld } from "orgworld";
import { expect, test } from "vitest";
import { textsOf } from "./invariants.ts";

const kindsIn = (world) => new Set(world.noise.all().map(({ kind }) => kind));

test("the default company has every kind of noise", async () => {
  expect(kindsIn(await createWorld())).toEqual(new Set(NOISE_KINDS));
});

test("noise: 0 is a clean world", async () => {
  const world = await createWorld({ noise: 0, scale: 0.4 });
  const state = world.state();
  const repeats = (rows) => rows.length - new Set(rows.map(({ name }) => name)).size;
  expect(state.noise).toEqual([]);
  expect([repeats(state.people), repeats(state.accounts)]).toEqual([0, 0]);
  expect(textsOf(state).filter(({ text }) => /[^\n -~]/.test(text))).toEqual([]);
  expect(world.people.where(({ nickname, name }) => nickname !== null || /[^ -~]/.test(name))).toEqual([]);
  expect(world.events.where({ status: "cancelled" })).toEqual([]);
  expect(world.messages.where({ channel: world.channels.find({ name: "random" }) })).toEqual([]);
});

test("a piece of noise names what it imitates", async () => {
  const world = await createWorld();
  const { subject, original } = world.noise.find({ kind: "duplicates", subject: /^accounts:/ });
  expect(world.accounts.get(subject).name).toContain(world.accounts.get(original).name);
});
