import { emojiCharacters, SLACKBOT, type SlackUser, slackUserId } from "@orgworld/core";
import { secondsOf } from "@orgworld/runtime";
import { type Db, HOUR, offsetText, SECOND, zoneOffset } from "@orgworld/store";
import { isAdmin } from "../access.ts";
import { codePointsOf } from "../blocks/rich-text.ts";
import type { MethodCall } from "../define.ts";
import { appIds, imageUrls, keyedHex, teamId, workspaceUrl } from "./workspace.ts";

export const LOCALE = "en-US";

/** By the zone's offset in hours. Spelled out because Intl's names differ between Node versions. */
const ZONE_LABELS: Readonly<Record<string, Readonly<Record<number, string>>>> = {
  "America/Los_Angeles": { [-8]: "Pacific Standard Time", [-7]: "Pacific Daylight Time" },
  "America/Denver": { [-7]: "Mountain Standard Time", [-6]: "Mountain Daylight Time" },
  "America/Chicago": { [-6]: "Central Standard Time", [-5]: "Central Daylight Time" },
  "America/Toronto": { [-5]: "Eastern Standard Time", [-4]: "Eastern Daylight Time" },
  "America/New_York": { [-5]: "Eastern Standard Time", [-4]: "Eastern Daylight Time" },
  "Europe/London": { 0: "Greenwich Mean Time", 1: "British Summer Time" },
  "Europe/Dublin": { 0: "Greenwich Mean Time", 1: "Irish Standard Time" },
  "Asia/Kolkata": { 5.5: "India Standard Time" },
  "Asia/Singapore": { 8: "Singapore Standard Time" },
  "Asia/Tokyo": { 9: "Japan Standard Time" },
  "Australia/Sydney": { 10: "Australian Eastern Standard Time", 11: "Australian Eastern Daylight Time" },
};
const CENTRAL_EUROPE: Readonly<Record<number, string>> = {
  1: "Central European Time",
  2: "Central European Summer Time",
};

function zoneLabel(zone: string, offset: number): string {
  const labels =
    ZONE_LABELS[zone] ?? (/^Europe\/(?!Lisbon|Helsinki|Athens|Kyiv|Bucharest)/.test(zone) ? CENTRAL_EUROPE : {});
  return labels[offset / HOUR] ?? `GMT${offsetText(offset)}`;
}

/** Slackbot is an ordinary user on the wire, which trips up code that filters on `is_bot`. */
export function isAppBot({ id, role }: SlackUser): boolean {
  return role === "bot" && id !== SLACKBOT;
}

export function nameParts({ name }: SlackUser): { first_name: string; last_name: string } {
  const [first_name = "", ...rest] = name.split(" ");
  return { first_name, last_name: rest.join(" ") };
}

function normalised(name: string): string {
  return name
    .normalize("NFD")
    .replace(/[\u0300-\u036F]/g, "")
    .normalize("NFC");
}

export function emojiUrl(db: Db, name: string): string {
  return `${workspaceUrl(db, "emoji.")}/${encodeURIComponent(name)}/${keyedHex(db, name, 16)}.png`;
}

/** A status is gone once it expires, with no write. */
export function currentStatus(
  user: SlackUser,
  now: number,
): Pick<SlackUser, "statusText" | "statusEmoji" | "statusExpiresAt"> {
  return (user.statusExpiresAt ?? Infinity) > now ? user : { statusText: "", statusEmoji: "", statusExpiresAt: null };
}

function statusFields({ db, now }: MethodCall, user: SlackUser): object {
  const { statusText, statusEmoji, statusExpiresAt } = currentStatus(user, now);
  const [, name] = statusEmoji.split(":");
  const characters = emojiCharacters(name ?? "");
  const unicode = characters && codePointsOf(characters);
  return {
    status_text: statusText,
    status_emoji: statusEmoji,
    status_emoji_display_info: name ? [{ emoji_name: name, display_url: emojiUrl(db, name), unicode }] : [],
    status_expiration: secondsOf(statusExpiresAt ?? 0),
    status_text_canonical: "",
  };
}

export function wireProfile(call: MethodCall, user: SlackUser): object {
  const { db, scopes } = call;
  const avatar_hash = keyedHex(db, `avatar ${user.id}`, 12);
  const app = isAppBot(user) ? appIds(db, user) : undefined;
  return {
    title: user.title,
    phone: user.phone,
    skype: "",
    real_name: user.name,
    real_name_normalized: normalised(user.name),
    display_name: user.displayName,
    display_name_normalized: normalised(user.displayName),
    pronouns: user.pronouns || undefined,
    fields: {},
    ...statusFields(call, user),
    avatar_hash,
    email: scopes.includes("users:read.email") ? (user.email ?? undefined) : undefined,
    bot_id: app?.bot_id,
    api_app_id: app?.app_id,
    always_active: user.role === "bot" ? !app : undefined,
    ...nameParts(user),
    ...imageUrls(db, avatar_hash, [24, 32, 48, 72, 192, 512]),
  };
}

export function wireUser(call: MethodCall, user: SlackUser, hasLocale = false): object {
  const { db, now } = call;
  const always = {
    id: slackUserId(db, user.id),
    team_id: teamId(db),
    name: user.handle,
    deleted: user.deactivated,
    profile: { ...wireProfile(call, user), team: teamId(db) },
    is_bot: isAppBot(user),
    is_app_user: false,
    updated: user.id === SLACKBOT ? 0 : secondsOf(user.updatedAt),
  };
  // Even `real_name` and `tz` are left out for someone who has gone.
  if (user.deactivated) return always;
  const offset = zoneOffset(user.timeZone, now);
  return {
    ...always,
    color: keyedHex(db, `colour ${user.id}`, 6),
    real_name: user.name,
    tz: user.timeZone,
    tz_label: zoneLabel(user.timeZone, offset),
    tz_offset: offset / SECOND,
    is_admin: isAdmin(user),
    is_owner: user.role === "owner",
    is_primary_owner: user.role === "owner",
    is_restricted: user.role === "guest",
    is_ultra_restricted: user.role === "guest" && user.singleChannel,
    is_email_confirmed: user.email !== null,
    who_can_share_contact_card: "EVERYONE",
    locale: hasLocale ? LOCALE : undefined,
  };
}

export function wireBot(db: Db, bot: SlackUser): object {
  const { bot_id, app_id } = appIds(db, bot);
  return {
    id: bot_id,
    app_id,
    user_id: slackUserId(db, bot.id),
    name: bot.name,
    icons: imageUrls(db, app_id, [36, 48, 72]),
    deleted: bot.deactivated,
    updated: secondsOf(bot.updatedAt),
  };
}
