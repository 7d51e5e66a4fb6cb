import {
  badValue,
  byCreation,
  type ChangesOf,
  type Db,
  idIn,
  OrgworldError,
  recordOf,
  type Ref,
  tableNameOf,
  type Tx,
} from "@orgworld/store";
import { actorOf, type Given, notBefore } from "../../acting.ts";
import { nextTs, slackUserId } from "../ids.ts";
import {
  actingSlackUser,
  activeSlackUser,
  asSlackStores,
  type ChannelRef,
  liveChannel,
  type SlackMember,
} from "../rules.ts";
import {
  type Channel,
  channelMembers,
  channels,
  type EphemeralMessage,
  ephemeralMessages,
  fileShares,
  type Message,
  messages,
  pins,
  reactions,
  type ScheduledMessage,
  scheduledMessages,
  type SlackUser,
  slackUsers,
} from "../tables.ts";

export const LARGEST_GROUP_MESSAGE = 9;
const LONGEST_MESSAGE = 4000;

interface SendOptions {
  /** A person stands for the direct message with them. */
  channel: ChannelRef | SlackMember;
  /** Sends it as this bot, from `addSlackBot`, instead of as the person who acts. */
  bot?: Ref<"slackUsers">;
  /** Whether bare URLs and addresses become links. Defaults to true. */
  autolink?: boolean;
}

type Derived = "channel" | "author" | "createdAt";
export type NewMessage = Given<typeof messages, Derived | "recipient" | "ts" | "listedIn" | "editedAt"> & SendOptions;
export type NewScheduledMessage = Given<typeof scheduledMessages, Derived | "recipient" | "state"> & SendOptions;
export type NewEphemeralMessage = Given<typeof ephemeralMessages, Derived | "ts"> & SendOptions;
export type MessageEdit = Pick<
  ChangesOf<typeof messages>,
  "text" | "blocks" | "attachments" | "details" | "broadcast"
> &
  Pick<SendOptions, "autolink">;

function participantsOf(users: readonly SlackUser[]): string {
  return [...new Set(users.toSorted(byCreation).map(({ id }) => id))].join(" ");
}

export function directMessageOf(db: Db, users: readonly SlackUser[]): Channel | undefined {
  return db.find(channels, { participants: participantsOf(users) });
}

function findOrOpenConversation(tx: Tx, opener: SlackUser, others: readonly SlackMember[]): Channel {
  const users = [...new Set([opener, ...others.map((other) => recordOf(tx, slackUsers, other))])];
  const existing = directMessageOf(tx, users);
  if (existing) return existing;
  if (users.length > LARGEST_GROUP_MESSAGE) {
    throw new OrgworldError("constraint", `A group message holds at most ${LARGEST_GROUP_MESSAGE} people.`);
  }
  const handles = users.map(({ handle }) => handle);
  const group = {
    kind: "mpim",
    name: `mpdm-${handles.join("--")}-1`,
    purpose: `Group messaging with: @${handles.join(" @")}`,
  } as const;
  // Nobody else sees a conversation until it has a message, so opening one is incidental.
  return tx.incidentally(() => {
    const channel = tx.insert(channels, {
      ...(users.length > 2 ? group : { kind: "im" }),
      participants: participantsOf(users),
      creator: opener,
      createdAt: tx.at,
      updatedAt: tx.at,
    });
    for (const user of users) tx.insert(channelMembers, { channel, user, joinedAt: tx.at });
    return channel;
  });
}

/** The direct or group message of whoever acts with these people. It is made if there is none yet. */
export function openDirectMessage(tx: Tx, others: SlackMember | readonly SlackMember[]): Channel {
  return findOrOpenConversation(tx, actingSlackUser(tx), [others].flat());
}

/** The other user in a direct message between two, or the user again in a note to self. */
export function counterpartIn({ kind, participants }: Channel, { id }: SlackUser): SlackUser["id"] | undefined {
  return kind === "im" ? ((participants?.split(" ").find((user) => user !== id) ?? id) as SlackUser["id"]) : undefined;
}

type Resolved<Values> = Omit<Values, keyof SendOptions | "thread"> & {
  channel: Channel["id"];
  author: SlackUser["id"];
  recipient?: SlackUser["id"] | null;
  thread: Message["id"] | undefined;
  createdAt: number;
};

/** Resolves the author, the channel, the thread and the stored text, for every kind of message. */
function resolveMessage<Values extends SendOptions & Pick<NewMessage, "text" | "thread">>(
  tx: Tx,
  given: Values,
): Resolved<Values> {
  const { channel: place, bot, autolink, thread, ...values } = given;
  const author = activeSlackUser(tx, bot ?? actorOf(tx));
  if (bot && author.role !== "bot") throw new OrgworldError("invalid-value", `${author.name} is not a bot.`);
  const isPerson = ["people", "slackUsers"].includes(tableNameOf(idIn(place) ?? ""));
  const channel = isPerson
    ? findOrOpenConversation(tx, author, [place as SlackMember])
    : liveChannel(tx, place as ChannelRef);
  const parent = thread ? tx.get(messages, thread) : undefined;
  if (parent && parent.channel !== channel.id) {
    throw new OrgworldError("constraint", "A reply must be in the same channel as its thread.");
  }
  return Object.assign(values, {
    channel: channel.id,
    author: author.id,
    recipient: counterpartIn(channel, author),
    // Threads do not nest: a reply to a reply joins the same thread.
    thread: parent?.thread ?? parent?.id,
    text: asSlackStores(given.text, autolink),
    createdAt: tx.at,
  });
}

/** It adds to `values` rather than spreading them, which is several times slower and would run a million times. */
function insertMessage(tx: Tx, values: Resolved<NewMessage>): Message {
  const { channel, thread } = values;
  const broadcast = thread !== undefined && (values.broadcast ?? false);
  const listedIn = thread === undefined || broadcast ? channel : null;
  return tx.insert(messages, Object.assign(values, { broadcast, listedIn, ts: nextTs(tx, channel) }));
}

/** Cuts after a line or a word where it can, and never inside markup, an escape or a character. */
function splitLongText(text: string): string[] {
  const parts: string[] = [];
  let rest = text;
  while (rest.length > LONGEST_MESSAGE) {
    const room = rest.slice(0, LONGEST_MESSAGE).replace(/(?<=.)(?:<[^<>]*|&[a-z]{0,3}|[\uD800-\uDBFF])$/s, "");
    const masked = room.replace(/<[^<>]*>/g, (markup) => "x".repeat(markup.length));
    const gap = [masked.lastIndexOf("\n"), masked.lastIndexOf(" ")].find((at) => at > LONGEST_MESSAGE / 2);
    const part = gap === undefined ? room : room.slice(0, gap + 1);
    parts.push(part);
    rest = rest.slice(part.length);
  }
  return [...parts, rest];
}

/** Slack posts a long text as several messages. The API and the grader treat the last as the message. */
function send(tx: Tx, values: Resolved<NewMessage>): Message {
  const { text, blocks, details } = values;
  if (typeof text !== "string" || text.length <= LONGEST_MESSAGE || blocks) return insertMessage(tx, values);
  const parts = splitLongText(text);
  const continues = tx.incidentally(() =>
    parts.slice(0, -1).map((part) => insertMessage(tx, { ...values, text: part, attachments: null }).id),
  );
  return insertMessage(tx, { ...values, text: parts.at(-1), details: { ...details, continues } });
}

export function postMessage(tx: Tx, values: NewMessage): Message {
  return send(tx, resolveMessage(tx, values));
}

/** A line that Slack itself adds to a channel, such as "has joined the channel". */
export function announceInChannel(
  tx: Tx,
  channel: Channel,
  user: SlackUser,
  { subtype, text, ...fields }: { subtype: string; text: string } & Record<string, string | undefined>,
): Message {
  const details = Object.values(fields).some((value) => value !== undefined) ? { fields } : null;
  const place = { channel: channel.id, author: user.id, thread: undefined, createdAt: tx.at };
  return tx.incidentally(() => insertMessage(tx, { ...place, subtype, text, details }));
}

/** A line about a user, such as "@ana has left the channel". */
export function announce(
  tx: Tx,
  channel: Channel,
  user: SlackUser,
  event: string,
  action: string,
  inviter?: string,
): void {
  const text = `<@${slackUserId(tx, user.id)}> ${action}`;
  announceInChannel(tx, channel, user, { subtype: `channel_${event}`, text, inviter });
}

export function announceJoining(tx: Tx, channel: Channel, user: SlackUser): void {
  const actor = actingSlackUser(tx);
  const inviter = actor.id === user.id ? undefined : slackUserId(tx, actor.id);
  announce(tx, channel, user, "join", "has joined the channel", inviter);
}

export function postEphemeralMessage(tx: Tx, given: NewEphemeralMessage): EphemeralMessage {
  const values = resolveMessage(tx, given);
  return tx.insert(ephemeralMessages, { ...values, recipient: given.recipient, ts: nextTs(tx, values.channel) });
}

/** It is posted when the world's clock passes `postAt`. */
export function scheduleMessage(tx: Tx, values: NewScheduledMessage): ScheduledMessage {
  const scheduled = tx.insert(scheduledMessages, resolveMessage(tx, values));
  if (scheduled.postAt > tx.at) return scheduled;
  throw badValue("scheduledMessages.postAt", values.postAt, "in the future");
}

export function cancelScheduledMessage(tx: Tx, scheduled: Ref<"scheduledMessages">): ScheduledMessage {
  if (tx.get(scheduledMessages, scheduled).state === "pending") return tx.delete(scheduledMessages, scheduled);
  throw new OrgworldError("constraint", "That message has fallen due already.");
}

export function nextScheduledMessage(db: Db): ScheduledMessage | undefined {
  const [first] = db.scan(scheduledMessages, ["state", "postAt"], "pending");
  return first;
}

export function deliverScheduledMessage(tx: Tx, scheduled: ScheduledMessage): void {
  const { id, state: _state, postAt: _postAt, thread, ...content } = scheduled;
  const isDropped = tx.get(channels, content.channel).archived || tx.get(slackUsers, content.author).deactivated;
  if (!isDropped) send(tx, { ...content, thread: thread ?? undefined, createdAt: tx.at });
  tx.update(scheduledMessages, id, { state: isDropped ? "dropped" : "sent" });
}

export function editMessage(tx: Tx, ref: Ref<"messages">, { autolink, ...edit }: MessageEdit): Message {
  const channel = liveChannel(tx, tx.get(messages, ref).channel);
  const before = tx.get(messages, ref);
  const after = tx.update(messages, before, { ...edit, text: asSlackStores(edit.text, autolink) });
  if (after.broadcast === before.broadcast)
    return tx.update(messages, after, { editedAt: notBefore(tx, before.createdAt, before.editedAt) });
  return tx.update(messages, after, { listedIn: after.broadcast || after.thread === null ? channel : null });
}

/** A message with replies leaves a tombstone, which holds its thread together until the last reply goes. */
export function deleteMessage(tx: Tx, ref: Ref<"messages">): Message {
  const message = tx.get(messages, ref);
  liveChannel(tx, message.channel);
  const hasReplies = ({ id }: Message): boolean => {
    const [first] = tx.scan(messages, ["thread", "ts"], id);
    return first !== undefined;
  };
  if (hasReplies(message)) {
    for (const table of [reactions, pins, fileShares]) {
      for (const row of tx.where(table, { message: message.id })) tx.incidentally(() => tx.delete(table, row));
    }
    const emptied = { text: "This message was deleted.", blocks: null, attachments: null, details: null };
    return tx.update(messages, message, { ...emptied, subtype: "tombstone" });
  }
  tx.delete(messages, message);
  const parent = message.thread && tx.get(messages, message.thread);
  if (parent?.subtype === "tombstone" && !hasReplies(parent)) tx.incidentally(() => tx.delete(messages, parent));
  return message;
}
