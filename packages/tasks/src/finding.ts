import type { Channel, Person, Status, WorldView } from "@orgworld/core";
import { cannotBind } from "@orgworld/grading";
import { DAY, type Id, isoDate, midnight, type Random, type Ref, toWall, weekday } from "@orgworld/store";
import { nowIn } from "./briefing.ts";
import { freeSlots, officeHours } from "./solving/slots.ts";

/** What each storyline remembers, as far as tasks rely on it. */
interface Remembered {
  onboarding: {
    account: Id<"accounts">;
    ticket: Id<"tickets">;
    channel: Id<"channels">;
    event: Id<"events">;
    activity: Id<"activities">;
    announcement: Id<"messages">;
  };
  case: {
    case: Id<"cases">;
    account: Id<"accounts">;
    component: string;
    ticket: Id<"tickets">;
    cases: Id<"cases">[];
    thread: Id<"messages">;
  };
  incident: {
    ticket: Id<"tickets">;
    channel: Id<"channels">;
    project: Id<"projects">;
    lead: Id<"people">;
    accounts: Id<"accounts">[];
    thread: Id<"messages">;
    actions: { action: string; owner: Id<"people"> }[];
  };
  deal: { account: Id<"accounts">; opportunity: Id<"opportunities">; champion: Id<"people"> };
  departure: { person: Id<"people">; successor: Id<"people">; manager: Id<"people">; ticket: Id<"tickets"> };
  hire: { person: Id<"people">; team: Id<"teams">; manager: Id<"people">; ticket: Id<"tickets"> };
  leave: {
    person: Id<"people">;
    cover: Id<"people">;
    event: Id<"events">;
    channel: Id<"channels">;
    firstDay: string;
    lastDay: string;
    span: string;
  };
  rituals: {
    team?: Id<"teams">;
    lead: Id<"people">;
    channel: Id<"channels">;
    weekly: Id<"events">;
    group: Id<"userGroups">;
  };
  sprints: { board: Id<"boards">; team: Id<"teams">; lead: Id<"people">; channel: Id<"channels"> };
}

/** The facts of the stories of a kind that stand in one of these states, in a random order. */
export function storiesAt<Kind extends keyof Remembered>(
  world: WorldView,
  random: Random,
  kind: Kind,
  ...states: readonly string[]
): Remembered[Kind][] {
  const stories = world.stories.where({ kind }).filter(({ state }) => states.includes(state));
  return random.sample(kind, stories).map(({ facts }) => facts as unknown as Remembered[Kind]);
}

/** What a task cannot do without. */
export function needed<Value>(value: Value | null | undefined, task: string, lack: string): Value {
  if (value != null) return value;
  throw cannotBind(task, `it needs ${lack}.`);
}

export function channelCalled(world: WorldView, task: string, name: string): Channel {
  return needed(world.channels.find({ name, kind: "public", archived: false }), task, `the public channel #${name}`);
}

/** The person behind a system's user. */
export function personOf(
  world: WorldView,
  user: Ref<"jiraUsers" | "salesforceUsers" | "calendarUsers" | "slackUsers">,
): Person {
  return world.people.get(user);
}

export function staffOf(world: WorldView, department?: string): Person[] {
  return world.people
    .where({ kind: "staff", leftAt: null })
    .filter(({ team }) => team && (department === undefined || world.teams.get(team).department === department));
}

/** Whether a full name alone says who is meant. */
export function hasOwnName(world: WorldView, { name }: Person): boolean {
  return world.people.where({ name }).length === 1;
}

export function statusesOf(world: WorldView, category: Status["category"]): string[] {
  return world.workflows
    .get("workflows:1")
    .statuses.flatMap((status) => (status.category === category ? status.name : []));
}

/** The key that the policy with this title gives for its project. */
export function projectOfPolicy(world: WorldView, task: string, title: string): Id<"projects"> {
  const policy = world.messages
    .where({ channel: channelCalled(world, task, "handbook") })
    .find(({ text }) => text.startsWith(`*${title}*`));
  return needed(
    world.projects.find({ key: /the ([A-Z][A-Z\d]+) project/.exec(policy?.text ?? "")?.[1] ?? "" }),
    task,
    `the policy "${title}"`,
  ).id;
}

export interface Week {
  readonly firstDay: string;
  readonly lastDay: string;
}

/** Monday to Friday, some weeks after the one that holds an instant. */
export function weekAfter(world: WorldView, weeks: number, instant = nowIn(world)): Week {
  const day = midnight(toWall(instant, world.timeZone));
  const monday = day - ((weekday(day) + 6) % 7) * DAY + weeks * 7 * DAY;
  return { firstDay: isoDate(monday), lastDay: isoDate(monday + 4 * DAY) };
}

/** The first of the next few weeks in which these people have a choice of times to meet. */
export function weekThatSuits(
  world: WorldView,
  people: readonly Ref<"people">[],
  minutes: number,
  after = nowIn(world),
): Week | undefined {
  return [1, 2, 3, 4, 5]
    .map((weeks) => weekAfter(world, weeks, after))
    .find(({ firstDay, lastDay }) => {
      const window = { start: Date.parse(firstDay) - DAY, end: Date.parse(lastDay) + 2 * DAY };
      const busy = people.flatMap((person) => world.busyTimes(person, window));
      return freeSlots(officeHours(firstDay, lastDay, world.timeZone), busy, minutes).length > 1;
    });
}

/** Someone who is not in `except`, to stand as a decoy. */
export function someoneElse(
  world: WorldView,
  random: Random,
  ...except: readonly (Id<"people"> | null)[]
): Id<"people"> {
  return random.pick(
    "someone else",
    staffOf(world).filter(({ id }) => !except.includes(id)),
  ).id;
}

/** The account most easily taken for this one: its near-duplicate, its namesake, or else any other. */
export function lookalikeAccount(world: WorldView, random: Random, account: Id<"accounts">): Id<"accounts"> {
  const stem = world.accounts.get(account).name.split(" ", 1).join();
  const others = world.accounts.where(({ id }) => id !== account);
  return (others.find(({ name }) => name.startsWith(stem)) ?? random.pick("other account", others)).id;
}
