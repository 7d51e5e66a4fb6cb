import { expect } from "vitest";

export async function expectSoundAudit(world, name) {
  const { wrong, verdicts } = await world.trial(name).audit();
  expect(wrong).toEqual([]);
  expect(verdicts).toMatchObject({
    reference: 1,
    "another solution": 1,
    "nothing done": 1,
    "stray edit": 1,
    "post deleted": 1,
  });
  if (name !== "greeting") expect(verdicts["decoy taken"]).toBeGreaterThan(0);
}
