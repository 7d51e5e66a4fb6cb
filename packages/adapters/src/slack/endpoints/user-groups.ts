import {
  channels,
  createUserGroup,
  isDirectMessage,
  type NewUserGroup,
  slackChannelId,
  slackUserId,
  slackUserIds,
  updateUserGroup,
  type UserGroup,
  userGroupChannels,
  userGroupIds,
  userGroupMembers,
  userGroups,
} from "@orgworld/core";
import { secondsOf, unsupported } from "@orgworld/runtime";
import type { Db } from "@orgworld/store";
import { refuseGuests, visibleChannel } from "../access.ts";
import { defineRead, defineWrite, type MethodCall } from "../define.ts";
import { slackError } from "../errors.ts";
import { argument, type Arguments } from "../schemas.ts";
import { teamId } from "../wire/workspace.ts";
import { isNameTaken } from "./channel-settings.ts";

const COUNT = { include_count: argument.flag };
const TARGET = { usergroup: argument.required, ...COUNT };
const SETTINGS = {
  name: argument.text,
  handle: argument.text,
  description: argument.text,
  channels: argument.list,
  additional_channels: argument.list,
};
const LONGEST_NAME = 255;
const LONGEST_DESCRIPTION = 140;
const MOST_CHANNELS = 100;

function memberIds(db: Db, group: UserGroup): string[] {
  return db.where(userGroupMembers, { group: group.id }).map(({ user }) => slackUserId(db, user));
}

function wireGroup(db: Db, group: UserGroup, hasCount: boolean, hasUsers = true): object {
  const users = memberIds(db, group);
  const places = db.where(userGroupChannels, { group: group.id }).map(({ channel }) => db.get(channels, channel));
  const placesOf = (kind: string): string[] =>
    places.filter((place) => place.kind === kind).map((place) => slackChannelId(db, place));
  const editor = slackUserId(db, group.updatedBy);
  return {
    id: userGroupIds.format(db, group),
    team_id: teamId(db),
    is_usergroup: true,
    is_subteam: true,
    name: group.name,
    description: group.description,
    handle: group.handle ?? "",
    is_external: false,
    date_create: secondsOf(group.createdAt),
    date_update: secondsOf(group.updatedAt),
    date_delete: group.disabled ? secondsOf(group.updatedAt) : 0,
    auto_type: null,
    auto_provision: false,
    enterprise_subteam_id: "",
    created_by: slackUserId(db, group.creator),
    updated_by: editor,
    deleted_by: group.disabled ? editor : null,
    prefs: { channels: placesOf("public"), groups: placesOf("private") },
    channel_count: places.length,
    users: hasUsers ? users : undefined,
    user_count: hasCount ? users.length : undefined,
  };
}

function groupWithId(call: MethodCall<{ usergroup: string }>): UserGroup {
  refuseGuests(call);
  const group = userGroupIds.parse(call.db, call.args.usergroup);
  if (!group) throw slackError("no_such_subteam");
  return group;
}

function refuseAdditionalChannels({ additional_channels }: { additional_channels?: string[] }): void {
  if (additional_channels?.length) throw unsupported("A user group's additional_channels");
}

function readSettings(call: MethodCall<Arguments<typeof SETTINGS>>, own?: UserGroup): Partial<NewUserGroup> {
  const { db, args } = call;
  const { name, handle, description } = args;
  refuseAdditionalChannels(args);
  if (name?.trim() === "") throw slackError("missing_subteam_name");
  if (name && name.length > LONGEST_NAME) throw slackError("name_too_long");
  if (name && (db.find(userGroups, { name }) ?? own)?.id !== own?.id) throw slackError("name_already_exists");
  if (handle && !/^[\p{Ll}\p{Lo}\d._-]{1,255}$/u.test(handle)) throw slackError("bad_handle");
  if (handle && ["here", "channel", "everyone", "group", "all"].includes(handle)) throw slackError("forbidden_handle");
  if (handle && isNameTaken(db, handle, own)) throw slackError("handle_already_exists");
  if (description && description.length > LONGEST_DESCRIPTION) throw slackError("description_too_long");
  if (args.channels && args.channels.length > MOST_CHANNELS) throw slackError("too_many_linked_channels");
  const places = args.channels?.map((id) => visibleChannel(call, id, "invalid_channel_provided"));
  if (places?.some((place) => place.archived || isDirectMessage(place))) throw slackError("invalid_channel_provided");
  return { name, handle: handle === "" ? null : handle, description, channels: places };
}

function savedGroup({ db, args }: MethodCall<Arguments<typeof COUNT>>, group: UserGroup): object {
  return { usergroup: wireGroup(db, group, args.include_count) };
}

function setDisabled(call: MethodCall<Arguments<typeof TARGET>>, disabled: boolean): object {
  const group = groupWithId(call);
  if (group.disabled === disabled) throw slackError(disabled ? "already_disabled" : "already_enabled");
  return savedGroup(call, updateUserGroup(call.db, group, { disabled }));
}

export const userGroupMethods = [
  defineWrite({
    name: "usergroups.create",
    summary: "Create a user group.",
    args: { ...SETTINGS, name: argument.required, ...COUNT },
    handle(call) {
      refuseGuests(call);
      return savedGroup(call, createUserGroup(call.db, { ...readSettings(call), name: call.args.name }));
    },
  }),
  defineWrite({
    name: "usergroups.update",
    summary: "Edit a user group.",
    args: { ...TARGET, ...SETTINGS },
    handle(call) {
      const group = groupWithId(call);
      return savedGroup(call, updateUserGroup(call.db, group, readSettings(call, group)));
    },
  }),
  defineWrite({
    name: "usergroups.disable",
    summary: "Disable a user group.",
    args: TARGET,
    handle: (call) => setDisabled(call, true),
  }),
  defineWrite({
    name: "usergroups.enable",
    summary: "Enable a user group.",
    args: TARGET,
    handle: (call) => setDisabled(call, false),
  }),
  defineRead({
    name: "usergroups.list",
    summary: "List the user groups.",
    args: { ...COUNT, include_disabled: argument.flag, include_users: argument.flag },
    handle(call) {
      const { db, args } = call;
      refuseGuests(call);
      const shown = db.all(userGroups).filter(({ disabled }) => args.include_disabled || !disabled);
      return { usergroups: shown.map((group) => wireGroup(db, group, args.include_count, args.include_users)) };
    },
  }),
  defineRead({
    name: "usergroups.users.list",
    summary: "List a user group's members.",
    args: { usergroup: argument.required, include_disabled: argument.flag },
    handle(call) {
      const group = groupWithId(call);
      if (group.disabled && !call.args.include_disabled) throw slackError("no_such_subteam");
      return { users: memberIds(call.db, group) };
    },
  }),
  defineWrite({
    name: "usergroups.users.update",
    summary: "Replace a user group's members.",
    args: { ...TARGET, users: argument.requiredList, additional_channels: argument.list },
    handle(call) {
      const { db, args } = call;
      const group = groupWithId(call);
      refuseAdditionalChannels(args);
      // The list replaces the members, and may not be empty: a group is emptied by disabling it.
      if (args.users.length === 0) throw slackError("no_users_provided");
      const members = args.users.map((id) => {
        const user = slackUserIds.parse(db, id);
        if (!user || user.deactivated || user.role === "guest" || user.role === "bot")
          throw slackError("invalid_users");
        return user;
      });
      return savedGroup(call, updateUserGroup(call.db, group, { members }));
    },
  }),
];
