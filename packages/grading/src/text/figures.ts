import { instantOf, parseIso, SECOND } from "@orgworld/store";
import { type Place, placeOf } from "./plain.ts";

/** A date, a time or an amount as it stands in a text. */
export interface Figure<Reading = string> extends Place {
  readonly written: string;
  /** 6/8 has two readings. */
  readonly readings: readonly Reading[];
  /** False if it may be something else: 1/2 a fraction, 10.15 a version, 2026 a year. */
  readonly isSure: boolean;
}

// In "2026-06-08 10:00-11:00", the end of the range is no offset.
const ISO_STAMP = String.raw`\d{4}-\d\d-\d\d(?! \d\d:\d\d-)[t ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:z|[+-]\d\d:?\d\d)`;
const STAMP = new RegExp(String.raw`<!date\^(\d{9,11})[^>]{0,500}>|\b(${ISO_STAMP})`, "g");

/** The exact instants in a text: Slack's date markup, and ISO times with an offset. */
export function stampsIn(text: string): (Place & { written: string; instant: number })[] {
  return [...text.matchAll(STAMP)].flatMap((match) => {
    const [written, seconds, stamp = ""] = match;
    const iso = parseIso(stamp);
    if (!iso && seconds === undefined) return [];
    return { ...placeOf(match), written, instant: iso ? instantOf(iso, "UTC") : Number(seconds) * SECOND };
  });
}
