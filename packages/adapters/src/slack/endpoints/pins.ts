import { type Message, messages, pinMessage, pins, slackUserId, unpinMessage } from "@orgworld/core";
import { secondsOf } from "@orgworld/runtime";
import { findItem, isNotice, refuseArchived, requireMember, requireReader, visibleChannel } from "../access.ts";
import { defineRead, defineWrite, type MethodCall } from "../define.ts";
import { slackError } from "../errors.ts";
import { argument, type Arguments } from "../schemas.ts";
import { wireItem } from "../wire/message.ts";

const ITEM = { channel: argument.required, timestamp: argument.text };
const MOST_PINS = 100;

function findPinnable(call: MethodCall<Arguments<typeof ITEM>>): Message {
  const [channel, message] = findItem(call);
  refuseArchived(channel);
  requireMember(call, channel);
  return message;
}

export const pinMethods = [
  defineWrite({
    name: "pins.add",
    summary: "Pin a message.",
    args: ITEM,
    handle(call) {
      const { db } = call;
      const message = findPinnable(call);
      if (isNotice(message)) throw slackError("not_pinnable");
      if (db.find(pins, { message: message.id })) throw slackError("already_pinned");
      if (db.where(pins, { channel: message.channel }).length >= MOST_PINS) throw slackError("too_many_pins");
      pinMessage(db, message);
    },
  }),
  defineWrite({
    name: "pins.remove",
    summary: "Unpin a message.",
    args: ITEM,
    handle(call) {
      const message = findPinnable(call);
      if (!call.db.find(pins, { message: message.id })) throw slackError("no_pin");
      unpinMessage(call.db, message);
    },
  }),
  defineRead({
    name: "pins.list",
    summary: "List a channel's pinned messages.",
    args: { channel: argument.required },
    handle(call) {
      const { db, args } = call;
      const channel = visibleChannel(call, args.channel);
      requireReader(call, channel);
      const newestFirst = db.where(pins, { channel: channel.id }).reverse();
      return {
        items: newestFirst.map(({ message, user, createdAt }) => ({
          ...wireItem(call, db.get(messages, message)),
          created: secondsOf(createdAt),
          created_by: slackUserId(db, user),
        })),
      };
    },
  }),
];
