import type { Markup } from "@orgworld/runtime";
import {
  type ColumnInfo,
  type Id,
  isId,
  isList,
  isRecord,
  type RichDocument,
  shorten,
  textOfDocument,
} from "@orgworld/store";
import { shortTime } from "../html/format.ts";
import { joined, withBreaks } from "../html/html.ts";

/** How values are shown. The inspector links to the rows that they name, and the report cannot. */
export interface ValueFormat {
  readonly timeZone: string;
  /** The most characters of one value. */
  readonly longest: number;
  name(id: Id): Markup;
}

export function isEmpty(value: unknown): boolean {
  return value == null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}

/** A stored value as words. Nothing in it is markup. */
export function formatValue(format: ValueFormat, column: ColumnInfo | undefined, value: unknown): Markup {
  const text = (whole: string): Markup => withBreaks(shorten(whole, format.longest));
  if (isEmpty(value)) return undefined;
  if (column?.kind === "instant" && typeof value === "number") return shortTime(value, format.timeZone);
  if (isRecord(value) && column?.kind === "document") return text(textOfDocument(value as unknown as RichDocument));
  if (isId(value) && column?.kind !== "text") return format.name(value);
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (isList(value) && value.length <= 20 && value.every((item) => typeof item === "string"))
    return joined(value.map((item) => formatValue(format, undefined, item)));
  return text(typeof value === "string" ? value : JSON.stringify(value));
}
