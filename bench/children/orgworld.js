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

/** Serves a company's Slack, and gives what emulate needs for a like workspace: the busy channels, and every text. */
export async function serveWorkspace(options) {
  const world = await createWorld(options);
  const { channels, messages } = world.state();
  const listed = new Map();
  for (const { listedIn } of messages) listed.set(listedIn, (listed.get(listedIn) ?? 0) + 1);
  const busy = channels.filter(({ id, kind, archived }) => kind === "public" && !archived && listed.get(id) >= 100);
  const { slack } = await world.serve();
  return {
    url: slack.url,
    tokens: [slack.token],
    names: busy.slice(0, 20).map(({ name }) => name),
    texts: messages.flatMap(({ subtype, text }) => (subtype === null && text !== "" ? text : [])),
  };
}
