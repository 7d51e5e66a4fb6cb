import { type SlackUser, slackUserId, slackUserIds, updateSlackUser } from "@orgworld/core";
import { secondsOf } from "@orgworld/runtime";
import { MINUTE } from "@orgworld/store";
import { userOrCaller, visibleUsers } from "../access.ts";
import { defineRead, defineWrite, type MethodCall } from "../define.ts";
import { slackError } from "../errors.ts";
import { argument } from "../schemas.ts";

const LONGEST_SNOOZE = 24 * 60;

function snoozeEnd({ snoozedUntil }: SlackUser, now: number): number | undefined {
  return snoozedUntil !== null && snoozedUntil > now ? snoozedUntil : undefined;
}

/** Nobody has a nightly schedule, so others see a snooze alone. Slack writes 1 for no time. */
function quietHours(user: SlackUser, now: number): object {
  const end = snoozeEnd(user, now);
  return {
    dnd_enabled: end !== undefined,
    next_dnd_start_ts: end ? secondsOf(now) : 1,
    next_dnd_end_ts: end ? secondsOf(end) : 1,
  };
}

function snoozeFields(user: SlackUser, now: number): object {
  const end = snoozeEnd(user, now);
  if (end === undefined) return { snooze_enabled: false };
  return {
    snooze_enabled: true,
    snooze_endtime: secondsOf(end),
    snooze_remaining: secondsOf(end - now),
    snooze_is_indefinite: false,
  };
}

function endOwnSnooze({ db, user, now }: MethodCall, error: string): SlackUser {
  if (snoozeEnd(user, now) === undefined) throw slackError(error);
  return updateSlackUser(db, user, { snoozedUntil: null });
}

export const dndMethods = [
  defineRead({
    name: "dnd.info",
    summary: "Read a user's do-not-disturb times.",
    args: { user: argument.text },
    handle(call) {
      const user = userOrCaller(call, call.args.user);
      return { ...quietHours(user, call.now), ...(user.id === call.user.id && snoozeFields(user, call.now)) };
    },
  }),
  defineRead({
    name: "dnd.teamInfo",
    summary: "Read several users' do-not-disturb times.",
    args: { users: argument.list },
    handle(call) {
      const { db, args, now } = call;
      if (!args.users?.length) throw slackError("no_users_provided");
      const users = args.users.flatMap((id) => slackUserIds.parse(db, id) ?? []);
      if (!users.every(visibleUsers(call))) throw slackError("user_not_visible");
      return { users: Object.fromEntries(users.map((user) => [slackUserId(db, user.id), quietHours(user, now)])) };
    },
  }),
  defineWrite({
    name: "dnd.setSnooze",
    summary: "Pause your notifications.",
    meta: { refusesBots: true },
    args: { num_minutes: argument.count },
    handle({ db, user, now, args: { num_minutes: minutes = 0 } }) {
      if (minutes <= 0) throw slackError("missing_duration");
      if (minutes > LONGEST_SNOOZE) throw slackError("too_long");
      return snoozeFields(updateSlackUser(db, user, { snoozedUntil: now + minutes * MINUTE }), now);
    },
  }),
  defineWrite({
    name: "dnd.endSnooze",
    summary: "End your pause.",
    meta: { refusesBots: true },
    handle: (call) => ({ ...quietHours(endOwnSnooze(call, "snooze_not_active"), call.now), snooze_enabled: false }),
  }),
  defineWrite({
    name: "dnd.endDnd",
    summary: "End your do-not-disturb time.",
    meta: { refusesBots: true },
    handle(call) {
      endOwnSnooze(call, "not_in_dnd");
    },
  }),
];
