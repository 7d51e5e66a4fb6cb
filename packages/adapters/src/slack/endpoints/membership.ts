import {
  addMember,
  type Channel,
  isDirectMessage,
  removeMember,
  SLACKBOT,
  type SlackUser,
  slackUserIds,
} from "@orgworld/core";
import { Refusal, requireScope } from "@orgworld/runtime";
import {
  conversationsOf,
  isAdmin,
  isMember,
  refuseArchived,
  refuseGuests,
  requireMember,
  visibleChannel,
  visibleUser,
} from "../access.ts";
import { defineMethod, defineWrite, type MethodCall } from "../define.ts";
import { invalidArgument, slackError, warningFields } from "../errors.ts";
import { argument } from "../schemas.ts";
import { scopesFor } from "../scopes.ts";
import { listedChannel, memberCount, wireChannel } from "../wire/channel.ts";
import { managedChannel } from "./channel-settings.ts";

const MOST_INVITEES = 100;

function inviteError({ db, user }: MethodCall, channel: Channel, invitee: SlackUser | undefined): string | undefined {
  if (!invitee) return "user_not_found";
  if (invitee.id === user.id) return "cant_invite_self";
  if (invitee.deactivated || invitee.id === SLACKBOT) return "cant_invite";
  if (isMember(db, channel, invitee)) return "already_in_channel";
  const isFull = invitee.singleChannel && !conversationsOf(db, invitee).every(isDirectMessage);
  return isFull ? "ura_max_channels" : undefined;
}

export const membershipMethods = [
  defineMethod({
    name: "conversations.join",
    summary: "Join a public channel.",
    scopes: ["channels:join", "channels:write"],
    args: { channel: argument.required },
    handle(call) {
      const { db, user, args, scopes } = call;
      requireScope(scopes, [user.role === "bot" ? "channels:join" : "channels:write"]);
      const channel = visibleChannel(call, args.channel);
      if (channel.kind !== "public") throw slackError("method_not_supported_for_channel_type");
      refuseArchived(channel);
      const warning = isMember(db, channel, user) ? "already_in_channel" : undefined;
      addMember(db, channel, user);
      return { channel: { ...listedChannel(call, channel), priority: 0 }, ...warningFields(warning) };
    },
  }),
  defineMethod({
    name: "conversations.invite",
    summary: "Add users to a channel.",
    scopes: scopesFor("write.invites"),
    args: { channel: argument.required, users: argument.list, force: argument.flag },
    handle(call) {
      const { db, args } = call;
      const channel = managedChannel(call, "write.invites");
      refuseArchived(channel);
      requireMember(call, channel);
      refuseGuests(call);
      if (!args.users?.length) throw slackError("no_user");
      if (args.users.length > MOST_INVITEES)
        throw invalidArgument("users", `no more than ${MOST_INVITEES} items allowed`);
      const errors = args.users.flatMap((id) => {
        const invitee = slackUserIds.parse(db, id);
        const error = inviteError(call, channel, invitee);
        if (invitee && !error) addMember(db, channel, invitee);
        return error ? [{ user: id, ok: false, error }] : [];
      });
      // Refusing undoes the invitations above, so one bad id means that nobody is invited.
      if (errors[0] && (!args.force || errors.length === args.users.length))
        throw slackError(errors[0].error, { errors });
      return { channel: wireChannel(call, channel), errors: errors[0] && errors };
    },
  }),
  defineMethod({
    name: "conversations.kick",
    summary: "Remove a user from a channel.",
    scopes: ["channels:write", "channels:manage", "groups:write"],
    args: { channel: argument.required, user: argument.text },
    handle(call) {
      const { db, user, args } = call;
      const channel = managedChannel(call);
      refuseArchived(channel);
      const target = visibleUser(call, args.user);
      if (target.id === user.id) throw slackError("cant_kick_self");
      if (channel.general) throw slackError("cant_kick_from_general");
      refuseGuests(call, "restricted_action");
      if (!isAdmin(user)) requireMember(call, channel);
      if (!isMember(db, channel, target)) throw slackError("not_in_channel");
      removeMember(db, channel, target);
      return { errors: {} };
    },
  }),
  defineWrite({
    name: "conversations.leave",
    summary: "Leave a channel.",
    args: { channel: argument.required },
    handle(call) {
      const { db, user } = call;
      const channel = managedChannel(call);
      refuseArchived(channel);
      if (channel.general) throw slackError("cant_leave_general");
      if (!isMember(db, channel, user)) {
        // Slack documents this answer without an `error`, and has been recorded giving a bot one.
        const error = user.role === "bot" ? "not_in_channel" : undefined;
        throw new Refusal(200, { ok: false, error, not_in_channel: true });
      }
      if (user.singleChannel) throw slackError("user_is_restricted");
      if (channel.kind === "private" && memberCount(db, channel) === 1) throw slackError("last_member");
      removeMember(db, channel, user);
    },
  }),
];
