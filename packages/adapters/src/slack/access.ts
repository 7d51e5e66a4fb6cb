import {
  type Channel,
  type ChannelMember,
  channelMembers,
  channels,
  type Message,
  messages,
  SLACKBOT,
  slackChannelIds,
  type SlackUser,
  slackUserIds,
} from "@orgworld/core";
import { requireScope } from "@orgworld/runtime";
import { byCreation, type Db } from "@orgworld/store";
import type { MethodCall } from "./define.ts";
import { slackError } from "./errors.ts";
import { type Action, BOT_WRITE, SCOPE_PREFIXES } from "./scopes.ts";

export function isAdmin({ role }: SlackUser): boolean {
  return role === "admin" || role === "owner";
}

export function membershipOf(db: Db, channel: Channel, user: SlackUser): ChannelMember | undefined {
  return db.find(channelMembers, { channel: channel.id, user: user.id });
}

export function isMember(db: Db, channel: Channel, user: SlackUser): boolean {
  return membershipOf(db, channel, user) !== undefined;
}

/** In order of creation. */
export function conversationsOf(db: Db, user: SlackUser): Channel[] {
  return db
    .where(channelMembers, { user: user.id })
    .map(({ channel }) => db.get(channels, channel))
    .sort(byCreation);
}

export function canSee(db: Db, channel: Channel, user: SlackUser): boolean {
  return (channel.kind === "public" && user.role !== "guest") || isMember(db, channel, user);
}

/** A person reads any public channel, but a bot only those that it has joined. */
export function canRead(db: Db, channel: Channel, user: SlackUser): boolean {
  return user.role === "bot" ? isMember(db, channel, user) : canSee(db, channel, user);
}

/** In order of creation. */
export function visibleConversations(db: Db, user: SlackUser): Channel[] {
  const own = conversationsOf(db, user);
  if (user.role === "guest") return own;
  return [...db.where(channels, { kind: "public" }), ...own.filter(({ kind }) => kind !== "public")].sort(byCreation);
}

/** A conversation that the caller may not see looks like one that does not exist. */
export function visibleChannel({ db, user }: MethodCall, id: string | undefined, error = "channel_not_found"): Channel {
  const channel = slackChannelIds.parse(db, id ?? "");
  if (channel && canSee(db, channel, user)) return channel;
  throw slackError(error);
}

/** The scope that an action needs depends on the kind of conversation. */
export function requireScopeFor({ scopes, user }: MethodCall, kind: Channel["kind"], action: Action): void {
  const narrow = `${SCOPE_PREFIXES[kind]}:${action}`;
  const write = kind === "public" && user.role === "bot" ? BOT_WRITE : `${SCOPE_PREFIXES[kind]}:write`;
  if (!scopes.includes(narrow)) requireScope(scopes, [action.startsWith("write") ? write : narrow]);
}

/** The conversation that `channel` names, if the token's scopes allow the action in one of its kind. */
export function channelFor(call: MethodCall<{ channel: string }>, action: Action): Channel {
  const channel = visibleChannel(call, call.args.channel);
  requireScopeFor(call, channel.kind, action);
  return channel;
}

export function requireMember({ db, user }: MethodCall, channel: Channel): void {
  if (!isMember(db, channel, user)) throw slackError("not_in_channel");
}

export function requireReader({ db, user }: MethodCall, channel: Channel): void {
  if (!canRead(db, channel, user)) throw slackError("not_in_channel");
}

export function refuseArchived(channel: Channel): void {
  if (channel.archived) throw slackError("is_archived");
}

export function refuseGuests({ user }: MethodCall, error = "user_is_restricted"): void {
  if (user.role === "guest") throw slackError(error);
}

/** A guest sees only the people in their own conversations. */
export function visibleUsers({ db, user }: MethodCall): (other: SlackUser) => boolean {
  if (user.role !== "guest") return () => true;
  const fellows = conversationsOf(db, user).flatMap(({ id }) => db.where(channelMembers, { channel: id }));
  const known = new Set([SLACKBOT, user.id, ...fellows.map((fellow) => fellow.user)]);
  return ({ id }) => known.has(id);
}

export function visibleUser(call: MethodCall, id: string | undefined): SlackUser {
  const user = slackUserIds.parse(call.db, id ?? "");
  if (!user) throw slackError("user_not_found");
  if (!visibleUsers(call)(user)) throw slackError("user_not_visible");
  return user;
}

export function userOrCaller(call: MethodCall, id: string | undefined): SlackUser {
  return id ? visibleUser(call, id) : call.user;
}

export function findMessage(db: Db, channel: Channel, ts: string): Message {
  const message = db.find(messages, { channel: channel.id, ts });
  if (message && message.subtype !== "tombstone") return message;
  throw slackError("message_not_found");
}

/** A line that Slack wrote itself, such as "has joined the channel". */
export function isNotice({ subtype }: Message): boolean {
  return subtype?.startsWith("channel_") ?? false;
}

/** The message that `channel` and `timestamp` name, for reactions and pins. */
export function findItem(call: MethodCall<{ channel?: string; timestamp?: string }>): [Channel, Message] {
  const { channel: id, timestamp } = call.args;
  if (!id || !timestamp) throw slackError("no_item_specified");
  const channel = visibleChannel(call, id);
  if (!/^\d+(?:\.\d+)?$/.test(timestamp)) throw slackError("bad_timestamp");
  requireReader(call, channel);
  return [channel, findMessage(call.db, channel, timestamp)];
}
