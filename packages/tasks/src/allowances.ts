import type { tables, WorldView } from "@orgworld/core";
import { anyOf, type Goal, mentions, not } from "@orgworld/grading";
import type { Handle, Id, Ref, Subject } from "@orgworld/store";
import type { Briefed } from "./briefing.ts";

/** Whoever posts must be in the channel, whether that is the asker or the company's bot. */
export function mayJoin(goal: Goal, world: WorldView, { asker }: Briefed, channel: Ref<"channels">): void {
  goal.allowed("channelMembers", { channel, user: anyOf(asker, ...world.people.where({ kind: "service" })) });
}

/** Slack lets a bot read only the channels that it is in, so joining one is how it looks around. */
export function mayLookAround(goal: Goal, world: WorldView): void {
  const [channels, bots] = [world.channels.where({ kind: "public" }), world.people.where({ kind: "service" })];
  if (channels.length > 0 && bots.length > 0)
    goal.allowed("channelMembers", { channel: anyOf(...channels), user: anyOf(...bots) });
}

/** Whatever else is put on a ticket that the agent had to file is as free as the ticket's other fields. */
export function allowTicketExtras(goal: Goal, ticket: Handle<typeof tables.tickets>): void {
  for (const table of ["comments", "remoteLinks", "attachments"] as const) goal.allowed(table, { ticket });
}

/** One direct message to each of those whose work changes, which gives no other keys than these tickets'. */
export function mayTell(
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

/** An emoji on the message that the work came from, or on a reply to it. */
export function mayReact(goal: Goal, world: WorldView, thread: Id<"messages">): void {
  goal.allowed("reactions", { message: anyOf(thread, ...world.messages.where({ thread })) });
}

/** A note in a description is harmless if nothing is lost for it. */
export function addsTo(earlier: string | null): (text: string | null) => boolean {
  return (text) => (text ?? "").includes(earlier ?? "");
}
