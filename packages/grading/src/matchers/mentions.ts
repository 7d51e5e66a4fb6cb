import { tables } from "@orgworld/core";
import {
  checkedOptions,
  describeThings,
  type FieldRef,
  idIn,
  isList,
  isoDate,
  isRecord,
  keyed,
  listed,
  type MatchContext,
  type Matcher,
  type Moment,
  nounOf,
  parseMoment,
  type Row,
  show,
  spokenDay,
  type Subject,
  tableNameOf,
  timeOfDay,
  toWall,
} from "@orgworld/store";
import { z } from "zod";
import { invalidGoal } from "../invalid-goal.ts";
import { amountsIn } from "../text/amounts.ts";
import { datesIn, timesIn } from "../text/dates.ts";
import { allTextNames, namesRow, textNamesFor } from "../text/names.ts";
import { comparable, contains, type NormalizedText, plainTextOf } from "../text/plain.ts";

/** A row or its handle, a word or phrase, or a figure. Dates and times are head office's. */
export type Mentionable =
  | Subject<string>
  | (string & {})
  | { readonly date: Moment | FieldRef }
  | { readonly time: Moment | FieldRef }
  | { readonly amount: number | FieldRef<number | null> };

export interface MentionOptions {
  /**
   * A text that must name a ticket, a case, a date or an amount may name no other of that kind, because listing
   * every candidate is not an answer. These are let through, and so is today's date.
   */
  readonly mayName?: readonly Mentionable[] | "anything";
  /** What it must not name, such as the other people who could be meant. */
  readonly not?: readonly Mentionable[];
  /** Dates and times that it may leave out, unless it gives others. A time may be that of any office, or UTC. */
  readonly ifAny?: readonly ({ readonly date: Moment | FieldRef } | { readonly time: Moment | FieldRef })[];
}

const FIGURES = ["date", "time", "amount"] as const;

/** Something to look for, once its references are known. */
interface Fact {
  readonly kind: (typeof FIGURES)[number] | "phrase" | "row";
  /** For a row. */
  readonly table?: string;
  /** A row's key, an ISO date, a time of day or an amount. */
  readonly value: string;
  readonly label: string;
  readonly row?: Row | undefined;
}

function asFigure(thing: unknown): [(typeof FIGURES)[number], unknown] | undefined {
  const kind = isRecord(thing) && !("id" in thing) ? FIGURES.find((name) => name in thing) : undefined;
  return kind && [kind, (thing as Record<string, unknown>)[kind]];
}

function resolveFact(thing: unknown, context: MatchContext, zone = context.db.timeZone): Fact {
  const { db, now } = context;
  const [kind, given] = asFigure(thing) ?? [undefined, thing];
  const value = context.resolve(given);
  if (kind === "amount") return { kind, value: String(value), label: `the amount ${String(value)}` };
  if (kind) {
    const instant = parseMoment(value, now, db.timeZone);
    if (instant === undefined && value === given) throw invalidGoal(`mentions(): ${show(value)} is no ${kind}.`);
    const wall = toWall(instant ?? 0, zone);
    return kind === "date"
      ? { kind, value: isoDate(wall), label: spokenDay(wall) }
      : { kind, value: timeOfDay(wall), label: timeOfDay(wall) };
  }
  const id = idIn(value);
  if (!id) return { kind: "phrase", value: String(value), label: show(value) };
  const row = db.row(id);
  const key = row && textNamesFor(db, row).keys?.of(row);
  return { kind: "row", table: tableNameOf(id), value: key ?? id, label: key ?? describeThings(db, [id]), row };
}

function isNamed({ kind, value, row }: Fact, text: NormalizedText, { db, schemes }: MatchContext): boolean {
  const { folded } = text;
  if (kind === "phrase") return contains(folded, comparable(value));
  if (kind === "amount") return amountsIn(folded).some(({ readings }) => readings.includes(Number(value)));
  const figures =
    kind === "date" ? datesIn(folded, db.timeZone) : kind === "time" ? timesIn(folded, db.timeZone) : undefined;
  if (figures) return figures.some(({ readings }) => readings.some((reading) => value.endsWith(reading)));
  return row !== undefined && namesRow(db, schemes, text, row);
}

/** The dates or amounts in a text, apart from the known ones. */
function otherFigures(
  kind: Fact["kind"],
  folded: string,
  known: readonly string[],
  { db, now }: MatchContext,
): string[] {
  switch (kind) {
    case "date": {
      const days = [...known, isoDate(toWall(now, db.timeZone))];
      const isKnown = (reading: string): boolean => days.some((day) => day.endsWith(reading));
      // Without a year, 1/2 is as likely a fraction as a date.
      return datesIn(folded, db.timeZone).flatMap(({ written, readings }) =>
        readings.some(isKnown) || /^\d\d?\/\d\d?$/.test(written) ? [] : written,
      );
    }
    case "amount":
      return amountsIn(folded).flatMap(({ written, readings, isMoney }) =>
        isMoney && !readings.some((reading) => known.includes(String(reading))) ? written : [],
      );
    default:
      return [];
  }
}

/** Whether the text gives dates or times, none of which is this one. */
function contradicts(thing: unknown, text: NormalizedText, context: MatchContext): boolean {
  const { db } = context;
  const { kind } = resolveFact(thing, context);
  const given = kind === "time" ? timesIn(text.folded, db.timeZone) : otherFigures(kind, text.folded, [], context);
  if (given.length === 0) return false;
  const offices = db.where(tables.people, { kind: "staff" }).map(({ timeZone }) => timeZone);
  const zones = new Set([db.timeZone, ...(kind === "time" ? ["UTC", ...offices] : [])]);
  return ![...zones].some((zone) => isNamed(resolveFact(thing, context, zone), text, context));
}

const mentionOptions = keyed({ mayName: z.unknown(), not: z.unknown(), ifAny: z.unknown() }).partial();

/** A kind of thing of which a text may name only those that it must. */
interface Exclusive {
  readonly noun: string;
  others(folded: string, known: readonly string[]): readonly string[];
}

function exclusiveKinds(needed: readonly Fact[], context: MatchContext): Exclusive[] {
  const { db } = context;
  const rows = allTextNames(db).flatMap(({ table, keys }): Exclusive[] =>
    keys && needed.some((fact) => fact.table === table.name)
      ? [
          {
            noun: nounOf(table),
            others: (folded, known) => keys.find(db, folded).filter((key) => !known.includes(key)),
          },
        ]
      : [],
  );
  const figures = (["date", "amount"] as const)
    .filter((kind) => needed.some((fact) => fact.kind === kind))
    .map((kind): Exclusive => ({ noun: kind, others: (folded, known) => otherFigures(kind, folded, known, context) }));
  return [...rows, ...figures];
}

/** Text that names all of these, in the forms that people write. It cannot tell what the text says about them. */
export function mentions(subject: Mentionable | readonly Mentionable[], options: MentionOptions = {}): Matcher<"text"> {
  checkedOptions("mentions()", mentionOptions, options);
  const { mayName = [], not = [], ifAny = [] } = options;
  const wanted: readonly unknown[] = isList(subject) ? subject : [subject];
  const tolerated = mayName === "anything" ? [] : mayName;
  const operands = [wanted, tolerated, not, ifAny]
    .flatMap((things) => (isList(things) ? things : [undefined]))
    .map((thing) => (asFigure(thing) ?? [0, thing])[1]);
  if (
    wanted.length === 0 ||
    operands.some((operand) => operand == null || operand === "") ||
    wanted.some((thing) => typeof thing === "number")
  ) {
    throw invalidGoal(
      `mentions() needs rows, phrases, { date }, { time } or { amount }, not ${show([subject, options])}.`,
    );
  }
  const facts = (things: readonly unknown[], context: MatchContext): Fact[] =>
    things.map((thing) => resolveFact(thing, context));
  const exclusive = (needed: readonly Fact[], context: MatchContext): Exclusive[] =>
    mayName === "anything" ? [] : exclusiveKinds(needed, context);

  const faults = (actual: unknown, context: MatchContext): string[] => {
    const written = plainTextOf(actual);
    const text = { written, folded: comparable(written) };
    const needed = facts(wanted, context);
    const known = [...needed, ...facts(tolerated, context)].map(({ value }) => value);
    const absent = needed.filter((fact) => !isNamed(fact, text, context)).map(({ label }) => label);
    const rivals = [
      ...exclusive(needed, context).flatMap((kind) => kind.others(text.folded, known)),
      ...facts(not, context).flatMap((fact) => (isNamed(fact, text, context) ? fact.label : [])),
    ];
    const contradicted = facts(
      ifAny.filter((thing) => contradicts(thing, text, context)),
      context,
    );
    return [
      ...contradicted.map(({ kind, label }) => `gives another ${kind} than ${label}`),
      ...(absent.length > 0 ? [`does not name ${listed(absent, "or")}`] : []),
      ...(rivals.length > 0 ? [`names ${listed([...new Set(rivals)])}`] : []),
    ];
  };
  return {
    matches: "text",
    operands,
    test: (actual, context) => faults(actual, context).length === 0,
    describe(context) {
      const needed = facts(wanted, context);
      const others = exclusive(needed, context).map(({ noun }) => noun);
      return `to name ${listed(needed.map(({ label }) => label))}${others.length > 0 ? ` and no other ${listed(others, "or")}` : ""}`;
    },
    explain: (actual, context) => faults(actual, context).join("; "),
  };
}
