import { isList, isoInstant, isRecord, type Row, type Table } from "@orgworld/store";

const ESCAPE = "␛";
/** Postgres cannot hold a NUL or half of a surrogate pair. */
const UNSTORABLE = /[␛\p{Cs}]|\0/gu;
const ESCAPED = /␛([\da-f]{4})/g;

function withTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (isList(value)) return value.map((item) => withTexts(item, change));
  if (!isRecord(value) || value instanceof Date) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), withTexts(item, change)]));
}

/** Spells what Postgres cannot hold as ␛ and four hex digits, such as `␛0000`. */
export function escaped(value: unknown): unknown {
  return withTexts(value, (text) =>
    text.replace(UNSTORABLE, (character) => ESCAPE + character.charCodeAt(0).toString(16).padStart(4, "0")),
  );
}

export function unescaped(value: unknown): unknown {
  return withTexts(value, (text) =>
    text.replace(ESCAPED, (_escape, digits: string) => String.fromCharCode(Number.parseInt(digits, 16))),
  );
}

/** A row with its instants as ISO text, which other programs read as times. */
export function withIsoTimes({ columns }: Table, row: Row): Record<string, unknown> {
  const values: Record<string, unknown> = { ...row };
  for (const { name, kind } of columns.values())
    if (kind === "instant" && row[name] !== null) values[name] = isoInstant(row[name] as number);
  return values;
}

export function storable(table: Table, row: Row): Record<string, unknown> {
  return escaped(withIsoTimes(table, row)) as Record<string, unknown>;
}
