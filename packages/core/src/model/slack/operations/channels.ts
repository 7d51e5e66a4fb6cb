import { badValue, type ChangesOf, type Db, OrgworldError, recordOf, type Tx } from "@orgworld/store";
import { type Given, notBefore } from "../../acting.ts";
import {
  actingSlackUser,
  activeSlackUser,
  asSlackStores,
  channelNameFault,
  channelOf,
  type ChannelRef,
  isDirectMessage,
  liveChannel,
  type SlackMember,
} from "../rules.ts";
import { type Channel, type ChannelMember, channelMembers, channels, slackUsers } from "../tables.ts";
import { announce, announceInChannel, announceJoining } from "./messages.ts";

type Derived =
  | "creator"
  | "participants"
  | "previousNames"
  | "topicSetBy"
  | "topicSetAt"
  | "purposeSetBy"
  | "purposeSetAt"
  | "createdAt"
  | "updatedAt";

export type NewChannel = Given<typeof channels, Derived> & {
  /** Besides whoever creates it. They get no join messages. */
  members?: readonly SlackMember[];
};
export type ChannelChanges = Omit<ChangesOf<typeof channels>, Derived>;

function checkShape(channel: Channel): Channel {
  if (isDirectMessage(channel) !== (channel.participants !== null)) {
    throw new OrgworldError("invalid-value", 'A channel is "public" or "private". Use openDirectMessage for the rest.');
  }
  if (!isDirectMessage(channel) && channelNameFault(channel.name ?? ""))
    throw badValue("channels.name", channel.name, "up to 80 lower-case letters, digits, hyphens and underscores");
  if (channel.archived && channel.general)
    throw new OrgworldError("constraint", `#${channel.name} cannot be archived.`);
  return channel;
}

function namedChannel(db: Db, ref: ChannelRef): Channel {
  const channel = liveChannel(db, ref);
  if (!isDirectMessage(channel)) return channel;
  throw new OrgworldError(
    "constraint",
    "A direct or group message keeps its name and its people, and is never archived.",
  );
}

/** Adds people without join messages. Those who are in the channel already stay as they are. */
export function addMembers(tx: Tx, ref: ChannelRef, members: readonly SlackMember[]): ChannelMember[] {
  const channel = namedChannel(tx, ref).id;
  return members.map((member) => {
    const key = { channel, user: activeSlackUser(tx, member).id };
    return tx.find(channelMembers, key) ?? tx.insert(channelMembers, { ...key, joinedAt: tx.at });
  });
}

/** Joins a channel or invites someone to it, with a join message, unless they are in it already. */
export function addMember(tx: Tx, ref: ChannelRef, member: SlackMember): ChannelMember {
  const channel = namedChannel(tx, ref);
  const user = activeSlackUser(tx, member);
  const existing = tx.find(channelMembers, { channel: channel.id, user: user.id });
  if (existing) return existing;
  announceJoining(tx, channel, user);
  return tx.insert(channelMembers, { channel, user, joinedAt: tx.at });
}

export function removeMember(tx: Tx, ref: ChannelRef, member: SlackMember): ChannelMember {
  const channel = namedChannel(tx, ref);
  const user = recordOf(tx, slackUsers, member);
  const membership = tx.find(channelMembers, { channel: channel.id, user: user.id });
  if (!membership) throw new OrgworldError("constraint", `${user.name} is not in #${channel.name}.`);
  announce(tx, channel, user, "leave", "has left the channel");
  return tx.delete(channelMembers, membership);
}

export function createChannel(tx: Tx, { members = [], archived, ...values }: NewChannel): Channel {
  const creator = actingSlackUser(tx);
  const topic = asSlackStores(values.topic);
  const purpose = asSlackStores(values.purpose);
  const channel = tx.insert(channels, { ...values, topic, purpose, creator, createdAt: tx.at, updatedAt: tx.at });
  addMembers(tx, checkShape(channel), [creator, ...members]);
  return checkShape(tx.update(channels, channel, { archived }));
}

/** Changes a channel without posting in it. The operations for each setting also post Slack's line about the change. */
export function updateChannel(tx: Tx, ref: ChannelRef, changes: ChannelChanges): Channel {
  const before = channelOf(tx, ref);
  const topic = asSlackStores(changes.topic);
  const purpose = asSlackStores(changes.purpose);
  const after = checkShape(tx.update(channels, before, { ...changes, topic, purpose }));
  if (after === before) return before;
  const earlierNames = [before.name ?? "", ...(before.previousNames ?? [])].filter((name) => name !== after.name);
  return tx.update(channels, after, {
    updatedAt: notBefore(tx, before.updatedAt),
    ...(after.name !== before.name && { previousNames: earlierNames }),
    ...(after.topic !== before.topic && {
      topicSetBy: actingSlackUser(tx),
      topicSetAt: notBefore(tx, before.createdAt, before.topicSetAt),
    }),
    ...(after.purpose !== before.purpose && {
      purposeSetBy: actingSlackUser(tx),
      purposeSetAt: notBefore(tx, before.createdAt, before.purposeSetAt),
    }),
  });
}

export function renameChannel(tx: Tx, ref: ChannelRef, name: string): Channel {
  const before = namedChannel(tx, ref);
  const after = updateChannel(tx, before, { name });
  if (after === before) return before;
  const text = `has renamed the channel from "${before.name}" to "${name}"`;
  announceInChannel(tx, after, actingSlackUser(tx), {
    subtype: "channel_name",
    text,
    old_name: before.name ?? "",
    name,
  });
  return after;
}

function setTopicOrPurpose(tx: Tx, ref: ChannelRef, field: "topic" | "purpose", value: string): Channel {
  const before = liveChannel(tx, ref);
  const after = updateChannel(tx, before, { [field]: value });
  if (after === before) return before;
  const noun = field === "topic" ? "topic" : "description";
  const text = value === "" ? `cleared channel ${noun}` : `set the channel ${noun}: ${after[field]}`;
  announceInChannel(tx, after, actingSlackUser(tx), { subtype: `channel_${field}`, text, [field]: after[field] });
  return after;
}

export function setChannelTopic(tx: Tx, channel: ChannelRef, topic: string): Channel {
  return setTopicOrPurpose(tx, channel, "topic", topic);
}

export function setChannelPurpose(tx: Tx, channel: ChannelRef, purpose: string): Channel {
  return setTopicOrPurpose(tx, channel, "purpose", purpose);
}

export function archiveChannel(tx: Tx, ref: ChannelRef): Channel {
  const channel = updateChannel(tx, namedChannel(tx, ref), { archived: true });
  announce(tx, channel, actingSlackUser(tx), "archive", "archived the channel");
  return channel;
}

/** Whoever brings a channel back joins it. */
export function unarchiveChannel(tx: Tx, ref: ChannelRef): Channel {
  const before = channelOf(tx, ref);
  if (!before.archived) throw new OrgworldError("constraint", `#${before.name} is not archived.`);
  const channel = updateChannel(tx, before, { archived: false });
  const user = actingSlackUser(tx);
  announce(tx, channel, user, "unarchive", "un-archived the channel");
  tx.incidentally(() => addMembers(tx, channel, [user]));
  return channel;
}
