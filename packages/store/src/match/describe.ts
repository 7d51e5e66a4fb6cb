import { types } from "node:util";
import { labelOf } from "../db/labels.ts";
import { show } from "../errors.ts";
import { isList } from "../json.ts";
import { idIn } from "../schema/row.ts";
import type { Db, Members } from "../schema/schema.ts";
import { type RichDocument, textOfDocument } from "../text/document.ts";
import { listed } from "../text/words.ts";
import { spokenTime } from "../time/format.ts";
import { parseMoment } from "../time/parse.ts";
import { isMatcher, type MatchContext } from "./pattern.ts";

/** Rows by name, and anything else as it is written. */
export function describeThings(db: Db, things: readonly unknown[]): string {
  const labels = things.map((thing) => {
    const id = idIn(thing);
    return id ? labelOf(db, id) : typeof thing === "string" ? thing : show(thing);
  });
  return listed(labels) || "none";
}

/** A field's value, actual or expected, in a reviewer's words. */
export function describeValue(given: unknown, context: MatchContext): string {
  const { db, field, now } = context;
  const value = context.resolve(given);
  if (value === null) return "none";
  if (isMatcher(value)) return value.describe(context);
  if (typeof value === "function") return "a value that the goal's own test accepts";
  if (types.isRegExp(value)) return `text that matches ${String(value)}`;
  switch (field.kind === "key" && idIn(value) ? "ref" : field.kind) {
    case "ref":
      return describeThings(db, [value]);
    case "set":
      return describeThings(db, isList(value) ? value.map((item) => context.resolve(item)) : (value as Members).listed);
    case "instant": {
      const instant = parseMoment(value, now, db.timeZone);
      return instant === undefined ? show(value) : spokenTime(instant, db.timeZone);
    }
    case "document":
      return show(typeof value === "string" ? value : textOfDocument(value as RichDocument));
    default:
      return show(value);
  }
}
