import { isoInstant, mapStrings, type Row, type Table } from "@orgworld/store";

const ESCAPE = "␛";
/** Postgres cannot hold a NUL or half of a surrogate pair. */
const UNSTORABLE = /[␛\p{Cs}]|\0/gu;
const ESCAPED = /␛([\da-f]{4})/g;

/** Spells what Postgres cannot hold as ␛ and four hex digits, such as `␛0000`. */
export function escaped(value: unknown): unknown {
  const escape = (text: string): string =>
    text.replace(UNSTORABLE, (character) => ESCAPE + character.charCodeAt(0).toString(16).padStart(4, "0"));
  return mapStrings(value, escape, escape);
}

export function unescaped(value: unknown): unknown {
  const restore = (text: string): string =>
    text.replace(ESCAPED, (_escape, digits: string) => String.fromCharCode(Number.parseInt(digits, 16)));
  return mapStrings(value, restore, restore);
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
