import { isList } from "@orgworld/store";
import { makePgArray } from "drizzle-orm/pg-core";
import types from "pg-types";
import { escaped, unescaped } from "../tables/values.ts";
import type { TextResult } from "./backend.ts";

type Parser = (text: string) => unknown;

/** A whole number that JavaScript would round stays text. */
function parseNumber(text: string): number | string {
  return /^-?\d+$/.test(text) && !Number.isSafeInteger(Number(text)) ? text : Number(text);
}

const driverParser = types.getTypeParser as (type: number) => Parser;
const TEXT_LIST: number = 1009;

function listParser(parse: Parser): Parser {
  const each = (item: unknown): unknown =>
    isList(item) ? item.map(each) : item === null ? null : parse(item as string);
  return (text) => each(driverParser(TEXT_LIST)(text));
}

/** Where node-postgres gives text for a number, or reads the host's time zone. Each has its type's id and its list's. */
const OWN_TYPES: readonly (readonly [number, number, Parser])[] = [
  [types.builtins.INT8, 1016, parseNumber],
  [types.builtins.NUMERIC, 1231, parseNumber],
  [types.builtins.DATE, 1182, String],
  [types.builtins.BYTEA, 1001, String],
  [
    types.builtins.TIMESTAMP,
    1115,
    (text) => driverParser(types.builtins.TIMESTAMPTZ)(text.replace(/(?<=\d)(?=( BC)?$)/, "+00")),
  ],
];
const PARSERS = new Map(
  OWN_TYPES.flatMap(([type, list, parse]) => [[type, parse] as const, [list, listParser(parse)] as const]),
);

export function parseRows({ fields, rows }: TextResult): unknown[][] {
  const parsers = fields.map(({ dataTypeID }) => PARSERS.get(dataTypeID) ?? driverParser(dataTypeID));
  return rows.map((row) => row.map((text, place) => (text === null ? null : unescaped(parsers[place]?.(text)))));
}

export function parameterText(value: unknown): string | null {
  if (value == null) return null;
  if (value instanceof Date) return value.toISOString();
  if (isList(value)) {
    const items = (list: readonly unknown[]): unknown[] =>
      list.map((item) => (isList(item) ? items(item) : parameterText(item)));
    return makePgArray(items(value));
  }
  return typeof value === "object" ? JSON.stringify(escaped(value)) : String(escaped(value));
}
