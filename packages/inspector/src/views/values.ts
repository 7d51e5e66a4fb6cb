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
import { type Content, joined, withBreaks } from "../html/html.ts";

/** How a page shows what a value refers to. The report has no pages to link to. */
export interface Lens {
  readonly timeZone: string;
  /** The most characters of one value. */
  readonly longest: number;
  name(id: Id): Content;
}

export function isEmpty(value: unknown): boolean {
  return value == null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}

/** A stored value as words. Nothing in it is markup. */
export function valueOf(lens: Lens, column: ColumnInfo | undefined, value: unknown): Content {
  const text = (whole: string): Content => withBreaks(shorten(whole, lens.longest));
  if (isEmpty(value)) return undefined;
  if (column?.kind === "instant" && typeof value === "number") return shortTime(value, lens.timeZone);
  if (isRecord(value) && column?.kind === "document") return text(textOfDocument(value as unknown as RichDocument));
  if (isId(value) && column?.kind !== "text") return lens.name(value);
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (isList(value) && value.length <= 20 && value.every((item) => typeof item === "string"))
    return joined(value.map((item) => valueOf(lens, undefined, item)));
  return text(typeof value === "string" ? value : JSON.stringify(value));
}
