// Run with --expose-gc. Prints what 1,000 trials at once did, and the heap before and after.
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { runTrials } from "../../dist/index.mjs";

const task = {
  name: "sign",
  version: 1,
  summary: "Sign the guest book.",
  bind: (world) => ({ asker: world.actor.id, channel: world.as(world.actor).createChannel({ name: "book" }).id }),
  asker: ({ asker }) => asker,
  instruction: () => "Sign #book.",
  goal: (goal, { channel }) => goal.created("messages", { channel }),
};

let [active, most, strangers] = [0, 0, 0];

async function agent({ id, connection: { slack } }) {
  most = Math.max(most, ++active);
  const headers = { authorization: `Bearer ${slack.token}`, "content-type": "application/x-www-form-urlencoded" };
  // Node 20's fetch keeps a pool for every port that it has called, which would count as orgworld's memory.
  const call = async (method, args) => {
    const sent = request(slack.url + method, { method: "POST", headers }).end(new URLSearchParams(args).toString());
    return json((await once(sent, "response"))[0]);
  };
  const { channel } = await call("chat.postMessage", { channel: "#book", text: id });
  const { messages } = await call("conversations.history", { channel });
  strangers += messages.filter(({ subtype, text }) => !subtype && text !== id).length;
  active--;
}

async function heapAfter(k) {
  const onResult = ({ calls }) => (strangers += calls.length - 2);
  const { outcomes } = await runTrials({
    agent,
    tasks: [task],
    world: { preset: "startup", scale: 0.3 },
    k,
    concurrency: 50,
    onResult,
  });
  // A timer of the HTTP server can hold a finished request for half a second.
  // With any argument, even undefined, gc() may collect only the young objects.
  for (let round = 0; round < 3; round++) await sleep(500).then(() => globalThis.gc());
  return { passes: outcomes.pass, heap: process.memoryUsage().heapUsed };
}

const [before, after] = [await heapAfter(200), await heapAfter(1000)];
console.log(JSON.stringify({ passes: after.passes, most, strangers, growth: after.heap - before.heap }));
