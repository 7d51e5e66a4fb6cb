import type { tables, WorldView } from "@orgworld/core";
import { anyOf, type Goal, mentions, not } from "@orgworld/grading";
import type { Handle, Id, Ref, Subject } from "@orgworld/store";
import type { CommonFacts } from "./briefing.ts";

/** Whoever posts must be in the channel, whether that is the asker or the company's bot. */
export function allowJoining(goal: Goal, world: WorldView, { asker }: CommonFacts, channel: Ref<"channels">): void {
  goal.allowed("channelMembers", { channel, user: anyOf(asker, ...world.people.where({ kind: "service" })) });
}

/** Slack lets a bot read only the channels that it is in, so the bot may join any public one. */
export function allowBotToRead(goal: Goal, world: WorldView): void {
  const channels = world.channels.where({ kind: "public" });
  const bots = world.people.where({ kind: "service" });
  if (channels.length > 0 && bots.length > 0)
    goal.allowed("channelMembers", { channel: anyOf(...channels), user: anyOf(...bots) });
}

/** The agent may add comments, web links and attachments to a ticket that it had to file. */
export function allowTicketExtras(goal: Goal, ticket: Handle<typeof tables.tickets>): void {
  for (const table of ["comments", "remoteLinks", "attachments"] as const) goal.allowed(table, { ticket });
}

/** The agent may post, pin and bookmark in a channel that it had to create. */
export function allowChannelExtras(goal: Goal, channel: Handle<typeof tables.channels>): void {
  for (const table of ["messages", "pins", "bookmarks"] as const) goal.allowed(table, { channel });
}

/** The agent may send each of these people one direct message, which names no other tickets than these. */
export function allowDirectMessages(
  goal: Goal,
  world: WorldView,
  people: readonly Ref<"people">[],
  tickets: readonly Subject<"tickets">[],
): void {
  const keys = world.projects.all().map(({ key }) => key);
  const anyKey = new RegExp(String.raw`\b(?:${keys.join("|")})-\d+\b`);
  const text = anyOf(not(anyKey), ...tickets.map((ticket) => mentions(ticket, { mayName: tickets })));
  for (const recipient of new Set(people)) goal.allowed("messages", { recipient, text }, { max: 1 });
}

/** The agent may react to the message that the work came from, or to a reply to it. */
export function allowReactions(goal: Goal, world: WorldView, thread: Id<"messages">): void {
  goal.allowed("reactions", { message: anyOf(thread, ...world.messages.where({ thread })) });
}

/** Accepts a description that still contains its earlier text. */
export function keepsText(earlier: string | null): (text: string | null) => boolean {
  return (text) => (text ?? "").includes(earlier ?? "");
}

/** Nobody from outside the company may be invited to the new channel, except this customer's own people. */
export function forbidOutsiders(
  goal: Goal,
  world: WorldView,
  channel: Handle<typeof tables.channels>,
  customer?: Id<"accounts">,
): void {
  const outsiders = world.slackUsers.where(({ person }) => {
    const account = person && world.people.get(person).account;
    return account !== null && account !== customer;
  });
  if (outsiders.length === 0) return;
  goal.forbidden("channelMembers", { channel, user: anyOf(...outsiders) }, { name: "Slack: no outsider is invited" });
}
