import {
  channels,
  type Message,
  messages,
  type Person,
  postMessage,
  type SlackUser,
  slackUserIds,
  slackUsers,
} from "@orgworld/core";
import type { Reaction } from "@orgworld/runtime";
import type { Db, Id } from "@orgworld/store";
import { isMember } from "./access.ts";

/** The people whom a message addresses, in order of how likely they are to answer. */
function addresseesOf(db: Db, { recipient, text, thread }: Message): (SlackUser | undefined)[] {
  const mentioned = Array.from(text.matchAll(/<@([A-Z0-9]+)[|>]/g), ([, id = ""]) => slackUserIds.parse(db, id));
  const others = [recipient, thread && db.get(messages, thread).author].map((id) =>
    id ? db.get(slackUsers, id) : undefined,
  );
  return [...mentioned, ...others];
}

function chooseReplier(db: Db, message: Message, who: Person | undefined): Id<"people"> | undefined {
  const channel = db.get(channels, message.channel);
  const candidates = who ? [db.find(slackUsers, { person: who.id })] : addresseesOf(db, message);
  const replier = candidates.find(
    (user) =>
      user?.person &&
      user.id !== message.author &&
      user.role !== "bot" &&
      !user.deactivated &&
      isMember(db, channel, user),
  );
  return replier?.person ?? undefined;
}

export const colleagueReplies: Reaction<{ message: Id<"messages">; person: Id<"people"> }> = {
  notice({ changes }, db, _rule, who) {
    const posted = changes.find(({ table, before, incidental }) => table === messages.name && !before && !incidental);
    const message = posted?.after as Message | undefined;
    const person = message && chooseReplier(db, message, who);
    return message && person && { message: message.id, person };
  },
  act({ message: id, person }, { text = "Thanks, that works for me." }, db, as) {
    const message = db.row(id) as Message | undefined;
    const channel = message && db.get(channels, message.channel);
    if (!message || !channel || channel.archived || db.find(slackUsers, { person })?.deactivated) return;
    // People answer a direct message in line, and anything else in its thread.
    const thread = message.thread ?? (channel.kind === "im" ? undefined : message.id);
    as(person, (tx) => postMessage(tx, { channel, thread, text }));
  },
};
