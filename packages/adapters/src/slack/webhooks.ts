import { createHmac } from "node:crypto";
import {
  type Channel,
  channels,
  type Message,
  messages,
  type Reaction,
  reactions,
  slackChannelId,
  slackId,
  slackUserId,
  textOfBlocks,
} from "@orgworld/core";
import { type Notice, secondsOf, type Webhooks } from "@orgworld/runtime";
import { type Db, type JournalEntry, MINUTE, ordinalOf, SECOND } from "@orgworld/store";
import { isMember, isNotice } from "./access.ts";
import { wireBody } from "./wire/message.ts";
import { appIds, keyedHex, ownBot, teamId } from "./wire/workspace.ts";

const TYPES = ["message", "app_mention", "reaction_added"] as const;
const CHANNEL_TYPES = { public: "channel", private: "group", im: "im", mpim: "mpim" } as const;
const REASONS = { timeout: "http_timeout", connection: "connection_failed", status: "http_error" } as const;

interface SlackEvent {
  readonly type: (typeof TYPES)[number];
  readonly [field: string]: unknown;
}

/** The app's verification token, which signatures have replaced. */
function legacyToken(db: Db): string {
  return keyedHex(db, "verification token", 24);
}

/** An app hears only of the conversations that its bot is in. */
function channelWithBot(db: Db, { channel: id }: Message): Channel | undefined {
  const channel = db.get(channels, id);
  return isMember(db, channel, ownBot(db)) ? channel : undefined;
}

function messageEvents(db: Db, message: Message): SlackEvent[] {
  const channel = channelWithBot(db, message);
  if (!channel) return [];
  const parent = message.thread ? db.get(messages, message.thread) : undefined;
  const said = {
    ...wireBody(db, message),
    ts: message.ts,
    ...(parent && { thread_ts: parent.ts, parent_user_id: slackUserId(db, parent.author) }),
    ...(parent && message.broadcast && { subtype: "thread_broadcast" }),
    channel: slackChannelId(db, channel),
    event_ts: message.ts,
  };
  const bot = ownBot(db).id;
  const mention = new RegExp(`<@${slackUserId(db, bot)}[|>]`);
  const isMention =
    channel.kind !== "im" &&
    message.author !== bot &&
    !isNotice(message) &&
    [message.text, ...textOfBlocks(message.blocks)].some((text) => mention.test(text));
  const posted: SlackEvent = { ...said, type: "message", channel_type: CHANNEL_TYPES[channel.kind] };
  return isMention ? [posted, { ...said, type: "app_mention" }] : [posted];
}

function reactionEvents(db: Db, reaction: Reaction, at: number): SlackEvent[] {
  const message = db.get(messages, reaction.message);
  const channel = channelWithBot(db, message);
  if (!channel) return [];
  const event: SlackEvent = {
    type: "reaction_added",
    user: slackUserId(db, reaction.user),
    reaction: reaction.name,
    item: { type: "message", channel: slackChannelId(db, channel), ts: message.ts },
    item_user: slackUserId(db, message.author),
    event_ts: `${secondsOf(at)}.${String(ordinalOf(reaction.id) % 1_000_000).padStart(6, "0")}`,
  };
  return [event];
}

function noticesOfWrite(db: Db, { table, id, before, at }: JournalEntry): Notice[] {
  const row = before ? undefined : db.row(id);
  if (!row || (table !== messages.name && table !== reactions.name)) return [];
  const events = table === messages.name ? messageEvents(db, row as Message) : reactionEvents(db, row as Reaction, at);
  const bot = ownBot(db);
  const team_id = teamId(db);
  const installation = { enterprise_id: null, team_id, user_id: slackUserId(db, bot.id), is_bot: true };
  return events.map((event) => ({
    type: event.type,
    payload: {
      token: legacyToken(db),
      team_id,
      context_team_id: team_id,
      context_enterprise_id: null,
      api_app_id: appIds(db, bot).app_id,
      event,
      type: "event_callback",
      event_id: slackId(db, "Ev", ordinalOf(id) * TYPES.length + TYPES.indexOf(event.type)),
      event_time: secondsOf(at),
      authorizations: [{ ...installation, is_enterprise_install: false }],
      is_ext_shared_channel: false,
    },
  }));
}

export const webhooks: Webhooks = {
  types: TYPES,
  noticesOf: (writes, db) => writes.flatMap((write) => noticesOfWrite(db, write)),
  challenge(db) {
    const challenge = keyedHex(db, "challenge", 52);
    return { payload: { token: legacyToken(db), challenge, type: "url_verification" }, expected: challenge };
  },
  headersFor(body, signingSecret, retry) {
    // The real time and not the world's, because an app refuses a signature that its own clock finds stale.
    const timestamp = String(secondsOf(Date.now()));
    return {
      "content-type": "application/json",
      "user-agent": "Slackbot 1.0 (+https://api.slack.com/robots)",
      "x-slack-request-timestamp": timestamp,
      "x-slack-signature": `v0=${createHmac("sha256", signingSecret).update(`v0:${timestamp}:${body}`).digest("hex")}`,
      ...(retry && { "x-slack-retry-num": String(retry.number), "x-slack-retry-reason": REASONS[retry.reason] }),
    };
  },
  timeout: 3 * SECOND,
  retryDelays: [0, MINUTE, 5 * MINUTE],
  noRetryHeader: "x-slack-no-retry",
};
