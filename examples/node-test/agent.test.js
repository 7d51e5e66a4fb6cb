import assert from "node:assert";
import { test } from "node:test";
import { createWorld } from "orgworld";

const company = await createWorld({ preset: "startup" });

await test("an agent with tools posts today's date", async (context) => {
  const world = company.fork();
  context.mock.timers.enable({ apis: ["Date"], now: Date.parse(world.clock.now()) });

  const send = world.tools().find(({ name }) => name === "slack_send_message");
  await send.execute({ channel_id: "#general", message: `Today is ${new Date().toISOString().slice(0, 10)}.` });

  const grade = world.check((goal) => goal.created("messages", { text: "Today is 2026-06-01." }));
  assert(grade.pass, grade.summary);
});
