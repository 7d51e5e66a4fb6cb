// Only type-checked: a user's names hide the members and keys that came after the first release.
import { type Agent, column, createWorld, defineSystem, defineTable, defineTask } from "orgworld";
import type { Connection, System, World, WorldOptions } from "orgworld";

const note = { note: column.text().notNull() };
const tables = [
  defineTable("app", note),
  defineTable("user", note),
  defineTable("review", note),
  defineTable("transcript", note),
];
const gmail = defineSystem({
  name: "gmail",
  tables,
  endpoints: [],
  access: ({ origin, token }) => ({ url: origin, token: token(), inbox: 1 }),
});
const env = defineSystem({ name: "env", endpoints: [] });

const systems = [gmail, env];
const world: World<(typeof systems)[number]> = await createWorld({ systems, legacySearch: true });
const trial = world.fork().trial("kickoff");
export const notes: string[] = [world.app, trial.app, trial.user, trial.review, trial.transcript].flatMap((finder) =>
  finder.all().map((row) => row.note),
);
// @ts-expect-error: it is the table's finder, and no longer a function.
world.app();

const apis = await world.serve();
export const parts: [number, string, string, Connection["jira"]] = [
  apis.gmail.inbox,
  apis.env.token,
  apis.slack.botToken,
  apis.jira,
];
export const connection: Connection = (await createWorld()).connect();
export const agent: Agent = (run) => run.connection.jira.oauth.clientId;

export const task = defineTask({
  name: "mine",
  version: 1,
  summary: "Mine.",
  systems: [gmail, "slack"],
  bind: (view) => view.app.all().length,
  asker: () => "service",
  instruction: () => "Do it.",
  goal: (goal) => goal.created("app", { note: "done" }),
  solve: async (briefing) => briefing.connection.slack.botToken + briefing.connection.gmail.inbox,
});
world.trial(task);

export async function withAnySystems<Systems extends System>(options: WorldOptions<Systems>): Promise<string> {
  const any = await createWorld(options);
  return any.fork().connect().slack.botToken + any.actor.name;
}
