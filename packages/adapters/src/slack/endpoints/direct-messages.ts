import {
  type Channel,
  channelMembers,
  directMessageOf,
  isDirectMessage,
  LARGEST_GROUP_MESSAGE,
  openDirectMessage,
  slackChannelId,
} from "@orgworld/core";
import { membershipOf, requireScopeFor, visibleChannel, visibleUser } from "../access.ts";
import { defineWrite, type MethodCall } from "../define.ts";
import { slackError } from "../errors.ts";
import { argument } from "../schemas.ts";
import { wireChannel } from "../wire/channel.ts";

function conversationWithId(call: MethodCall, id: string): Channel {
  const channel = visibleChannel(call, id);
  if (!isDirectMessage(channel)) throw slackError("method_not_supported_for_channel_type");
  requireScopeFor(call, channel.kind, "write");
  return channel;
}

/** Returns whether that changed anything. */
function setClosed({ db, user }: MethodCall, channel: Channel, closed: boolean): boolean {
  const membership = membershipOf(db, channel, user);
  return (
    membership !== undefined && db.incidentally(() => db.update(channelMembers, membership, { closed })) !== membership
  );
}

function conversationWith(call: MethodCall, ids: readonly string[], mayCreate: boolean): [Channel, isNew: boolean] {
  const { db, user } = call;
  if (ids.length === 0) throw slackError("users_list_not_supplied");
  if (ids.length > LARGEST_GROUP_MESSAGE) throw slackError("too_many_users");
  const others = ids.map((id) => visibleUser(call, id)).filter(({ id }) => id !== user.id);
  if (others.length >= LARGEST_GROUP_MESSAGE) throw slackError("too_many_users");
  requireScopeFor(call, others.length > 1 ? "mpim" : "im", "write");
  if (others.some(({ deactivated }) => deactivated)) throw slackError("user_disabled");
  if (user.role === "bot" && others.length === 1 && others[0]?.role === "bot") throw slackError("cannot_dm_bot");
  const existing = directMessageOf(db, [user, ...others]);
  if (!existing && !mayCreate) throw slackError("channel_not_found");
  return [existing ?? openDirectMessage(db, others), !existing];
}

export const directMessageMethods = [
  defineWrite({
    name: "conversations.open",
    summary: "Open a direct message with one or more users.",
    args: { channel: argument.text, users: argument.list, return_im: argument.flag, prevent_creation: argument.flag },
    handle(call) {
      const { db, args } = call;
      const [channel, isNew] = args.channel
        ? [conversationWithId(call, args.channel), false]
        : conversationWith(call, args.users ?? [], !args.prevent_creation);
      const isReopened = !args.prevent_creation && setClosed(call, channel, false);
      return {
        ...(!isNew && !isReopened && { no_op: true, already_open: true }),
        channel:
          args.return_im || channel.kind === "mpim" ? wireChannel(call, channel) : { id: slackChannelId(db, channel) },
      };
    },
  }),
  defineWrite({
    name: "conversations.close",
    summary: "Hide a direct message.",
    args: { channel: argument.required },
    handle: (call) =>
      setClosed(call, conversationWithId(call, call.args.channel), true) ? {} : { no_op: true, already_closed: true },
  }),
];
