import type { Ref, Table, Tx } from "@orgworld/store";
import { type Given, notBefore } from "../../acting.ts";
import { actingSlackUser, activeSlackUser, channelOf, type ChannelRef, type SlackMember } from "../rules.ts";
import { type UserGroup, userGroupChannels, userGroupMembers, userGroups } from "../tables.ts";
import { addMembers } from "./channels.ts";

export type NewUserGroup = Given<typeof userGroups, "creator" | "updatedBy" | "createdAt" | "updatedAt"> & {
  /** All of its members. */
  members?: readonly SlackMember[];
  /** All of its default channels, which its members are added to. */
  channels?: readonly ChannelRef[];
};

/** Keeps the links that are still wanted, and says whether anything changed. */
function relink(tx: Tx, table: Table, group: UserGroup, column: string, ids: readonly string[]): boolean {
  const missing = new Set<unknown>(ids);
  const links = tx.where(table, { group: group.id });
  const unwanted = links.filter((link) => !missing.delete(link[column]));
  for (const link of unwanted) tx.delete(table, link);
  for (const id of missing) tx.insert(table, { group, [column]: id });
  return unwanted.length + missing.size > 0;
}

function fillDefaultChannels(tx: Tx, { id: group }: UserGroup): void {
  const users = tx.where(userGroupMembers, { group }).map(({ user }) => user);
  for (const { channel } of tx.where(userGroupChannels, { group })) {
    if (!channelOf(tx, channel).archived) addMembers(tx, channel, users);
  }
}

export function updateUserGroup(tx: Tx, ref: Ref<"userGroups">, changes: Partial<NewUserGroup>): UserGroup {
  const { members, channels, ...values } = changes;
  const before = tx.get(userGroups, ref);
  const group = tx.update(userGroups, before, values);
  const users = members?.map((member) => activeSlackUser(tx, member).id);
  const places = channels?.map((channel) => channelOf(tx, channel).id);
  const isRelinked = [
    users && relink(tx, userGroupMembers, group, "user", users),
    places && relink(tx, userGroupChannels, group, "channel", places),
  ].includes(true);
  if (isRelinked) tx.incidentally(() => fillDefaultChannels(tx, group));
  if (group === before && !isRelinked) return group;
  return tx.update(userGroups, group, { updatedBy: actingSlackUser(tx), updatedAt: notBefore(tx, group.updatedAt) });
}

export function createUserGroup(tx: Tx, { members, channels, ...values }: NewUserGroup): UserGroup {
  const creator = actingSlackUser(tx);
  const group = tx.insert(userGroups, { ...values, creator, updatedBy: creator, createdAt: tx.at, updatedAt: tx.at });
  return updateUserGroup(tx, group, { members, channels });
}
