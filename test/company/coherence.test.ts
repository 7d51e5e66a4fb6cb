import { createWorld } from "orgworld";
import { expect, test } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { faultsIn } from "./invariants.ts";
import { outOfBand } from "./measures.ts";

test("the default company is coherent, and its figures are in their bands", async () => {
  const world = await createWorld();
  expect(faultsIn(world)).toEqual([]);
  expect(outOfBand(world)).toEqual([]);
});

test("the check of coherence finds each kind of fault", async () => {
  const world = await smallWorld();
  const actor = world.as(world.actor);
  const outsider = world.channels.find({ name: "deploys" });
  actor.postMessage({ channel: outsider, text: "See ONB-9999" });
  actor.update(world.tickets.find({ status: "Done" }), { status: "To Do" });
  actor.update(world.comments.all()[0], { createdAt: "2010-01-01" });
  expect(faultsIn(world).join("\n")).toMatch(
    /did not work here[^]*outside its channel[^]*does not replay[^]*cites ONB-9999/,
  );
});
