import { badValue, type ChangesOf, OrgworldError, recordOf, type Ref, slug, type Tx } from "@orgworld/store";
import { type Given, notBefore } from "../../acting.ts";
import { companyOf, people } from "../../company/tables.ts";
import { standardEmojiName } from "../emoji.ts";
import { insertSlackUser, insertSlackUserFor } from "../provision.ts";
import { type ChannelRef, isDirectMessage, type SlackMember } from "../rules.ts";
import {
  channelMembers,
  channels,
  type CustomEmoji,
  customEmoji,
  type SlackUser,
  slackUsers,
  userGroupMembers,
} from "../tables.ts";
import { addMember, addMembers } from "./channels.ts";

export type SlackUserChanges = Omit<ChangesOf<typeof slackUsers>, "person" | "deactivated" | "updatedAt">;
export type NewSlackBot = Pick<Given<typeof slackUsers, never, "handle">, "name" | "handle"> & {
  channels?: readonly ChannelRef[];
};

/** Sets a status, profile fields, presence or a role. */
export function updateSlackUser(tx: Tx, member: SlackMember, changes: SlackUserChanges): SlackUser {
  const before = recordOf(tx, slackUsers, member);
  const after = tx.update(slackUsers, before, changes);
  return after === before ? before : tx.update(slackUsers, after, { updatedAt: notBefore(tx, before.updatedAt) });
}

/** They leave every channel and group. Their messages and direct messages stay. */
export function deactivateSlackUser(tx: Tx, member: SlackMember): SlackUser {
  const { id: user } = recordOf(tx, slackUsers, member);
  tx.incidentally(() => {
    for (const membership of tx.where(channelMembers, { user })) {
      if (!isDirectMessage(tx.get(channels, membership.channel))) tx.delete(channelMembers, membership);
    }
    for (const membership of tx.where(userGroupMembers, { user })) tx.delete(userGroupMembers, membership);
  });
  return tx.update(slackUsers, user, {
    deactivated: true,
    updatedAt: notBefore(tx, tx.get(slackUsers, user).updatedAt),
  });
}

/** Invites someone from outside, such as a customer's contact, who then sees these channels and no others. */
export function addSlackGuest(tx: Tx, ref: Ref<"people">, invitedTo: readonly ChannelRef[] = []): SlackUser {
  const person = tx.get(people, ref);
  const guest = tx.find(slackUsers, { person: person.id }) ?? insertSlackUserFor(tx, person, "guest");
  if (guest.role !== "guest") throw new OrgworldError("constraint", `${person.name} is a full member of Slack.`);
  for (const channel of invitedTo) addMember(tx, channel, guest);
  return guest;
}

/** The bot of another app, such as a build server. It is no person: post as it with `postMessage({ bot })`. */
export function addSlackBot(tx: Tx, { channels: joined = [], ...values }: NewSlackBot): SlackUser {
  const handle = values.handle ?? (slug(String(values.name)) || "bot");
  const bot = insertSlackUser(tx, { ...values, handle, role: "bot", timeZone: companyOf(tx).timeZone });
  for (const channel of joined) addMembers(tx, channel, [bot]);
  return bot;
}

export function addCustomEmoji(tx: Tx, name: string, { aliasOf }: { aliasOf?: string } = {}): CustomEmoji {
  const emoji = tx.insert(customEmoji, { name, aliasOf });
  if (!/^[a-z\d_+'-]{1,100}$/.test(name) || standardEmojiName(name)) {
    const allowed = "lower-case letters, digits, hyphens and underscores, and no standard emoji's name";
    throw badValue("customEmoji.name", name, allowed);
  }
  return emoji;
}
