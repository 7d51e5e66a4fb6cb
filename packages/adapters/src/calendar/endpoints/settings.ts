import { primaryCalendarOf } from "@orgworld/core";
import type { Call } from "@orgworld/runtime";
import { defineMethod } from "../../google/define.ts";
import { notFound } from "../../google/errors.ts";
import type { Wire } from "../../google/schemas.ts";
import { CALENDAR_API } from "../define.ts";
import { type Listed, SYNCING, takeListPage } from "../paging.ts";
import { colorsResource, settingResource, settingsResource } from "../resources/calendar.ts";
import { CALENDAR_COLORS, EVENT_COLORS } from "../wire/colors.ts";
import { digestEtag } from "../wire/etag.ts";

const SCOPES = ["readonly", "settings.readonly"];
const FIXED_SETTINGS = {
  autoAddHangouts: "false",
  defaultEventLength: "60",
  dateFieldOrder: "MDY",
  weekStart: "0",
  format24HourTime: "false",
  hideInvitations: "false",
  hideInvitationsSetting: "NONE",
  locale: "en",
  remindOnRespondedEventsOnly: "false",
  showDeclinedEvents: "true",
  useKeyboardShortcuts: "true",
  hideWeekends: "false",
};

/** The user's zone is their primary calendar's, and is the one setting that can change. */
function listSettings({ db, actor }: Call): Listed<Wire<typeof settingResource>>[] {
  const { timeZone, revision } = primaryCalendarOf(db, actor);
  return Object.entries({ ...FIXED_SETTINGS, timezone: timeZone }).map(([id, value], position) => ({
    position,
    revision: id === "timezone" ? revision : 0,
    isShown: true,
    item: { kind: "calendar#setting", etag: digestEtag([id, value]), id, value },
  }));
}

function wirePalette(palette: ReadonlyMap<string, string>): Wire<typeof colorsResource>["event"] {
  return Object.fromEntries(Array.from(palette, ([id, background]) => [id, { background, foreground: "#1d1d1d" }]));
}

export const settingMethods = [
  defineMethod(CALENDAR_API, {
    name: "settings.list",
    summary: "List your settings.",
    path: "/users/me/settings",
    scopes: SCOPES,
    query: SYNCING,
    response: settingsResource,
    handle: (call) => ({
      kind: "calendar#settings",
      ...takeListPage(call, `settings ${call.actor.email}`, listSettings(call)),
    }),
  }),
  defineMethod(CALENDAR_API, {
    name: "settings.get",
    summary: "Read one setting, such as timezone.",
    path: "/users/me/settings/:setting",
    scopes: SCOPES,
    response: settingResource,
    handle(call) {
      const setting = listSettings(call).find(({ item }) => item.id === call.params.setting);
      if (setting) return setting.item;
      throw notFound();
    },
  }),
  defineMethod(CALENDAR_API, {
    name: "colors.get",
    summary: "List the colours.",
    path: "/colors",
    scopes: [
      "app.created",
      "calendarlist",
      "calendarlist.readonly",
      "events.freebusy",
      "events.owned",
      "events.owned.readonly",
      "events.public.readonly",
      "readonly",
    ],
    response: colorsResource,
    handle: () => ({
      kind: "calendar#colors",
      updated: "2012-02-14T00:00:00.000Z",
      calendar: wirePalette(CALENDAR_COLORS),
      event: wirePalette(EVENT_COLORS),
    }),
  }),
];
