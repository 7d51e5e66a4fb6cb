import { badValue, type ChangesOf, type Db, OrgworldError, type Ref, show, type Tx } from "@orgworld/store";
import { type Given, notBefore } from "../../acting.ts";
import { actingSlackUser, type ChannelRef, liveChannel, workspaceEmojiName } from "../rules.ts";
import {
  type Bookmark,
  bookmarks,
  type Message,
  messages,
  type Pin,
  pins,
  type Reaction,
  reactions,
} from "../tables.ts";

export type NewBookmark = Given<typeof bookmarks, "channel" | "updatedBy" | "createdAt" | "updatedAt"> & {
  channel: ChannelRef;
};
export type BookmarkChanges = Pick<ChangesOf<typeof bookmarks>, "title" | "link" | "emoji">;

function liveMessage(db: Db, ref: Ref<"messages">): Message {
  const message = db.get(messages, ref);
  liveChannel(db, message.channel);
  return message;
}

function reactionKey(tx: Tx, message: Ref<"messages">, emoji: string): Omit<Reaction, "id"> {
  const name = workspaceEmojiName(tx, String(emoji));
  if (name !== undefined) return { message: liveMessage(tx, message).id, user: actingSlackUser(tx).id, name };
  const allowed = 'one of Slack\'s short names, such as "+1", or a name from addCustomEmoji';
  throw badValue("reactions.name", emoji, allowed);
}

export function addReaction(tx: Tx, message: Ref<"messages">, name: string): Reaction {
  return tx.insert(reactions, reactionKey(tx, message, name));
}

export function removeReaction(tx: Tx, message: Ref<"messages">, name: string): Reaction {
  const reaction = tx.find(reactions, reactionKey(tx, message, name));
  if (reaction) return tx.delete(reactions, reaction);
  throw new OrgworldError("not-found", `That message has no ${show(name)} reaction of theirs.`);
}

export function pinMessage(tx: Tx, ref: Ref<"messages">): Pin {
  const message = liveMessage(tx, ref);
  return tx.insert(pins, { message, channel: message.channel, user: actingSlackUser(tx), createdAt: tx.at });
}

export function unpinMessage(tx: Tx, message: Ref<"messages">): Pin {
  const pin = tx.find(pins, { message: liveMessage(tx, message).id });
  if (pin) return tx.delete(pins, pin);
  throw new OrgworldError("not-found", "That message is not pinned.");
}

export function addBookmark(tx: Tx, values: NewBookmark): Bookmark {
  const channel = liveChannel(tx, values.channel);
  return tx.insert(bookmarks, { ...values, channel, updatedBy: actingSlackUser(tx), createdAt: tx.at });
}

export function updateBookmark(tx: Tx, bookmark: Ref<"bookmarks">, changes: BookmarkChanges): Bookmark {
  const { channel, createdAt, updatedAt } = tx.get(bookmarks, bookmark);
  liveChannel(tx, channel);
  return tx.update(bookmarks, bookmark, {
    ...changes,
    updatedBy: actingSlackUser(tx),
    updatedAt: notBefore(tx, createdAt, updatedAt),
  });
}

export function removeBookmark(tx: Tx, bookmark: Ref<"bookmarks">): Bookmark {
  liveChannel(tx, tx.get(bookmarks, bookmark).channel);
  return tx.delete(bookmarks, bookmark);
}
