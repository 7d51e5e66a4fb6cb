import { createWorld } from "orgworld";

export async function serve(options, how) {
  return JSON.parse(JSON.stringify(await (await createWorld(options)).serve(how)));
}

/** In milliseconds: serving with a proxy for the first time in a process, once the code for plain serving has run. */
export async function timeProxy() {
  const world = await createWorld({ preset: "startup" });
  await world.serve();
  const began = performance.now();
  await world.serve({ proxy: true });
  return performance.now() - began;
}

/** The same workspace as emulate is given. */
export async function serveMessages(channels, count, text) {
  const world = await createWorld({ preset: "startup" });
  const author = world.as(world.actor);
  const made = channels.map((name) => author.createChannel({ name }));
  for (let index = 0; index < count; index++)
    author.postMessage({ channel: made[index % made.length], text: `${text} ${index}` });
  world.checkpoint();
  const { slack } = await world.serve();
  return { url: slack.url, tokens: [slack.token] };
}
