import { defineTask } from "orgworld";

/** Quick to bind and to grade, so that a test can afford thousands. */
export const echo = defineTask({
  name: "echo",
  version: 1,
  summary: "Post a word.",
  bind: (world, random) => ({
    asker: world.actor.id,
    channel: world.as(world.actor).createChannel({ name: "echo" }).id,
    word: `word${random.int("word", 1, 1e6)}`,
  }),
  asker: ({ asker }) => asker,
  instruction: ({ word }) => `Post ${word} in #echo.`,
  goal: (goal, { channel, word }) =>
    goal.created("messages", { channel, text: new RegExp(`^${word}\\b`) }, { name: "The word is posted" }),
});

export const TINY = { preset: "startup", scale: 0.3 };

export function post({ tools, instruction }, suffix = "", word = instruction.split(" ")[1]) {
  return tools
    .find(({ name }) => name === "slack_send_message")
    .execute({ channel_id: "#echo", message: `${word} ${suffix}` });
}
