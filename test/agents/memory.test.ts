import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";
import { smallWorld } from "../support/apis.ts";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

test("nothing keeps the rows of a trial that was served, read, graded and closed", async () => {
  const world = await smallWorld();
  const channel = world.idsOf(world.channels.find({ name: "general" })).slack;
  async function rowOfTrial(text) {
    const trial = world.trial("kickoff");
    const { url, slack, close } = await trial.serve();
    const body = new URLSearchParams({ token: slack.token, channel: "#general", text });
    await (await fetch(`${url}/api/chat.postMessage`, { method: "POST", body })).text();
    await (
      await fetch(`${url}/api/conversations.history?channel=${channel}`, {
        method: "POST",
        body: new URLSearchParams({ token: slack.token }),
      })
    ).text();
    await close();
    trial.grade({ answer: "Done." });
    const [row] = trial.messages.where({ text });
    // A copy would be collected whatever happened to the trial.
    expect(row).toBe(trial.journal().find(({ after }) => after?.text === text).after);
    return new WeakRef(row);
  }
  const first = await rowOfTrial("First");
  await rowOfTrial("Second");
  await vi.waitFor(() => {
    collect();
    expect(first.deref()).toBeUndefined();
  }, 10_000);
});
