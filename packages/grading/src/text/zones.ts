import { HOUR, MINUTE } from "@orgworld/store";

/** An IANA name, or milliseconds east of UTC. */
export type Zone = string | number;

/** People write EST all year, so an abbreviation stands for its region's clocks, summer or winter. */
const COMMON_NAMES = {
  UTC: "utc, gmt, z, zulu, universal, coordinated universal, greenwich mean",
  "America/New_York": "et, est, edt, eastern, east coast, ny, nyc, boston",
  "America/Chicago": "ct, cst, cdt, central, austin",
  "America/Denver": "mt, mst, mdt, mountain",
  "America/Los_Angeles": "pt, pst, pdt, pacific, west coast, sf, san francisco, seattle",
  "America/Sao_Paulo": "brt",
  "Europe/London": "bst, uk, british, british summer",
  "Europe/Paris": "cet, cest, central european, central european summer",
  "Europe/Athens": "eet, eest, eastern european",
  "Europe/Moscow": "msk",
  "Asia/Kolkata": "ist, india, kolkata, asia/kolkata",
  "Asia/Singapore": "sgt",
  "Asia/Hong_Kong": "hkt",
  "Asia/Seoul": "kst",
  "Asia/Tokyo": "jst, japan",
  "Australia/Sydney": "aet, aest, aedt",
  "Pacific/Auckland": "nzt, nzst, nzdt",
  "Pacific/Honolulu": "hst",
};

const zonesByName = new Map<string, { zone: string; isAmbiguous: boolean }>();

function zoneCalled(name: string): { zone: string; isAmbiguous: boolean } | undefined {
  if (zonesByName.size === 0) {
    for (const zone of Intl.supportedValuesOf("timeZone")) {
      const spoken = zone.toLowerCase().replaceAll("_", " ");
      zonesByName.set(spoken, { zone, isAmbiguous: false });
      zonesByName.set(spoken.slice(spoken.lastIndexOf("/") + 1), { zone, isAmbiguous: true });
    }
    for (const [zone, names] of Object.entries(COMMON_NAMES))
      for (const each of names.split(", ")) zonesByName.set(each, { zone, isAmbiguous: /^[a-z]{5,20}$/.test(each) });
  }
  return zonesByName.get(name.replaceAll("_", " "));
}

export interface StatedZone {
  readonly zone: Zone;
  readonly length: number;
  /** False for a word without "time" after it, such as "Sofia" or "Pacific", which may name something else. */
  readonly isSure: boolean;
}

const OFFSET = /^(?:(?:utc|gmt) ?(?=[+-]\d)|(?=\+\d\d:?\d\d))([+-])(0?\d|1[0-4])(?::?([0-5]\d))?\b(?! ?(?:utc|gmt))/;
const NAMES = [3, 2, 1].map((count) => new RegExp(`^(?:us[ /])?([a-z_]{1,20}(?:[ /][a-z_]{1,20}){${count - 1}})\\b`));

/** The zone with which a text in lower case starts. */
export function zoneAtStart(text: string): StatedZone | undefined {
  const [offset, sign, hours, minutes = "0"] = OFFSET.exec(text) ?? [];
  if (offset) {
    const size = Number(hours) * HOUR + Number(minutes) * MINUTE;
    return { zone: sign === "-" ? -size : size, length: offset.length, isSure: true };
  }
  for (const pattern of NAMES) {
    const [written = "", name = ""] = pattern.exec(text) ?? [];
    const found = name === "" ? undefined : zoneCalled(name);
    if (!found) continue;
    const [suffix = ""] = /^(?: standard| daylight| local)? time\b/.exec(text.slice(written.length)) ?? [];
    return { zone: found.zone, length: written.length + suffix.length, isSure: !found.isAmbiguous || suffix !== "" };
  }
  return undefined;
}
