import { defineTool } from "@orgworld/runtime";
import { z } from "zod";
import { channelId, paging, read, write } from "./calls.ts";

const messageTs = z.string().describe("The message's ts, such as 1780300800.000100");
const message = z.string().describe("In Slack's markup: *bold*, <@U…> for a person, <#C…> for a channel");
const UNIX_TIME = "As seconds since 1970, or a message's ts";

export const messageTools = [
  defineTool({
    name: "slack_search_public_and_private",
    description: "Searches the messages that you can see, replies included.",
    input: z.object({
      query: z
        .string()
        .describe('Words, "a phrase", and filters such as in:#channel, from:<@U…>, after:2026-05-01 and is:thread'),
      sort: z.enum(["score", "timestamp"]).optional(),
      limit: z.int().min(1).max(100).optional().describe("Defaults to 20"),
      page: z.int().min(1).optional(),
    }),
    readOnly: true,
    run: ({ limit: count, ...given }, api) => read(api, "search.messages", { ...given, count }),
  }),
  defineTool({
    name: "slack_read_channel",
    description:
      "Reads a channel's messages, newest first. Replies are not among them: a message with a reply_count has a thread to read.",
    input: z.object({
      channel_id: channelId,
      oldest: z.string().optional().describe(UNIX_TIME),
      latest: z.string().optional().describe(UNIX_TIME),
      ...paging,
    }),
    readOnly: true,
    run: ({ channel_id: channel, ...given }, api) => read(api, "conversations.history", { channel, ...given }),
  }),
  defineTool({
    name: "slack_read_thread",
    description: "Reads a message and its replies, oldest first.",
    input: z.object({ channel_id: channelId, message_ts: messageTs, ...paging }),
    readOnly: true,
    run: ({ channel_id: channel, message_ts: ts, ...page }, api) =>
      read(api, "conversations.replies", { channel, ts, ...page }),
  }),
  defineTool({
    name: "slack_send_message",
    description: "Posts a message in a channel, in a thread or to one person.",
    input: z.object({
      channel_id: z.string().describe("A channel's id, or a user's id for a direct message"),
      message,
      thread_ts: z.string().optional().describe("The ts of the message to reply to"),
      reply_broadcast: z.boolean().optional().describe("Shows a reply in the channel too"),
    }),
    run: ({ channel_id: channel, message: text, ...given }, api) =>
      write(api, "chat.postMessage", { channel, text, ...given }),
  }),
  defineTool({
    name: "slack_update_message",
    description: "Replaces the text of a message of yours.",
    input: z.object({ channel_id: channelId, message_ts: messageTs, message }),
    destructive: true,
    idempotent: true,
    run: ({ channel_id: channel, message_ts: ts, message: text }, api) =>
      write(api, "chat.update", { channel, ts, text }),
  }),
  defineTool({
    name: "slack_add_reaction",
    description: "Adds an emoji to a message.",
    input: z.object({
      channel_id: channelId,
      timestamp: messageTs,
      reaction: z.string().describe("The emoji's name without colons, such as eyes"),
    }),
    idempotent: true,
    run: ({ channel_id: channel, timestamp, reaction: name }, api) =>
      write(api, "reactions.add", { channel, timestamp, name }),
  }),
];
