import { type SlackUser, slackUserIds, slackUsers, updateSlackUser } from "@orgworld/core";
import { secondsOf } from "@orgworld/runtime";
import { DAY, HOUR, isWeekend, toWall } from "@orgworld/store";
import { userOrCaller, visibleUser, visibleUsers } from "../access.ts";
import { defineRead, defineWrite } from "../define.ts";
import { slackError } from "../errors.ts";
import { pageOfRows, pageSize, PAGING, startingAt } from "../paging.ts";
import { argument } from "../schemas.ts";
import { wireUser } from "../wire/user.ts";

const WORKING_DAY = { start: 9 * HOUR, end: 18 * HOUR };

function isAtWork({ timeZone }: SlackUser, now: number): boolean {
  const wall = toWall(now, timeZone);
  return !isWeekend(wall) && wall % DAY >= WORKING_DAY.start && wall % DAY < WORKING_DAY.end;
}

export const userMethods = [
  defineRead({
    name: "users.list",
    summary: "List all users, bots and deactivated ones included.",
    args: { ...PAGING, include_locale: argument.flag },
    handle(call) {
      const { db, args, now } = call;
      const rowsFrom = startingAt(db.all(slackUsers).filter(visibleUsers(call)));
      const listing = { name: "user", ids: slackUserIds, rowsFrom };
      const { items, response_metadata } = pageOfRows(db, listing, args.cursor, pageSize(args.limit, Infinity));
      return {
        members: items.map((user) => wireUser(call, user, args.include_locale)),
        cache_ts: secondsOf(now),
        response_metadata,
      };
    },
  }),
  defineRead({
    name: "users.info",
    summary: "Describe a user.",
    args: { user: argument.text, include_locale: argument.flag },
    handle: (call) => ({ user: wireUser(call, visibleUser(call, call.args.user), call.args.include_locale) }),
  }),
  defineRead({
    name: "users.lookupByEmail",
    summary: "Find a user by e-mail address.",
    scopes: ["users:read.email"],
    args: { email: argument.required },
    handle(call) {
      const user = call.db.find(slackUsers, { email: call.args.email.toLowerCase() });
      if (!user || user.deactivated || !visibleUsers(call)(user)) throw slackError("users_not_found");
      return { user: wireUser(call, user) };
    },
  }),
  defineRead({
    name: "users.getPresence",
    summary: "Say whether a user is active.",
    args: { user: argument.text },
    handle(call) {
      const user = userOrCaller(call, call.args.user);
      const isCaller = user.id === call.user.id;
      const isThere = isCaller || user.role === "bot" || isAtWork(user, call.now);
      return {
        presence: isThere && !user.away && !user.deactivated ? "active" : "away",
        ...(isCaller && {
          online: true,
          auto_away: false,
          manual_away: user.away,
          connection_count: 1,
          last_activity: secondsOf(call.now),
        }),
      };
    },
  }),
  defineWrite({
    name: "users.setPresence",
    summary: "Set yourself away, or back to automatic.",
    args: { presence: argument.required },
    handle({ db, user, args: { presence } }) {
      if (presence !== "auto" && presence !== "away") throw slackError("invalid_presence");
      updateSlackUser(db, user, { away: presence === "away" });
    },
  }),
  // Slack has retired this one's effect, and still answers it.
  defineWrite({
    name: "users.setActive",
    summary: "Do nothing, for old clients.",
    handle: () => ({}),
  }),
];
