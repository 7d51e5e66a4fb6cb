import {
  aBoolean,
  checkedOptions,
  type FieldRef,
  isList,
  keyed,
  listed,
  type MatchContext,
  type Matcher,
  type Moment,
  nounOf,
  show,
} from "@orgworld/store";
import { z } from "zod";
import { invalidGoal } from "../invalid-goal.ts";
import { namesOfTable, requireNames } from "../text/names.ts";
import { affirmed } from "../text/negation.ts";
import { outermost, type Place, placesOf, textBefore } from "../text/plain.ts";
import { type Fact, FIGURE_KINDS, figureKindOf, type Mentionable, operandOf, resolveFact } from "./facts.ts";
import { contradicts, replacementOf, rivalFigures, statementsOf, wrongEndOf } from "./figure-rules.ts";
import { ReadText } from "./read-text.ts";

export interface MentionOptions {
  /**
   * A text that must name a ticket, a case, a date, a time or an amount may name no other of that kind, because
   * listing every candidate is not an answer. These are let through, and so is today's date.
   */
  readonly mayName?: readonly Mentionable[] | "anything";
  /** Whether a subject counts although it is negated, as in "no meeting on 8 June". Defaults to false. */
  readonly mayNegate?: boolean;
  /** What it must not name, such as the other people who could be meant. */
  readonly not?: readonly Mentionable[];
  /** Dates and times that it may leave out, unless it gives others. A time without a zone may be any office's. */
  readonly ifAny?: readonly ({ readonly date: Moment | FieldRef } | { readonly time: Moment | FieldRef })[];
}

/** What a text must name and may name. */
export interface Subjects {
  readonly wanted: readonly unknown[];
  readonly mayName: readonly unknown[] | "anything";
}

/** For each matcher that `mentions` made. */
export const subjectsOfMentions = new WeakMap<object, Subjects>();

const mentionOptions = keyed({
  mayName: z.unknown(),
  not: z.unknown(),
  ifAny: z.unknown(),
  mayNegate: aBoolean,
}).partial();
const MOST_LISTED = 5;
/** Each key that is looked up reads the text once more. So many rivals are a list, negated or not. */
const MOST_NEGATED_KEYS = 20;

/** Such as "A, B, C, D, E and 27 more". */
export function listedBriefly(labels: readonly string[]): string {
  const distinct = [...new Set(labels)];
  const more = distinct.length - MOST_LISTED;
  return listed(more > 0 ? [...distinct.slice(0, MOST_LISTED), `${more} more`] : distinct);
}

function keyedTables(needed: readonly Fact[], { db }: MatchContext): ReturnType<typeof namesOfTable>[] {
  const tables = new Set(needed.flatMap((fact) => (fact.kind === "row" ? [fact.table] : [])));
  return [...tables].map((table) => namesOfTable(db, table)).filter(({ keys }) => keys);
}

/** The keys of other rows of the needed kinds, unless they are negated. */
export function rivalKeys({ text, context }: ReadText, needed: readonly Fact[], tolerated: readonly Fact[]): string[] {
  const known = new Set([...needed, ...tolerated].map(({ label }) => label));
  return keyedTables(needed, context).flatMap(({ keys }) => {
    const others = [...new Set(keys?.find(context.db, text.folded))].filter((key) => !known.has(key));
    if (others.length > MOST_NEGATED_KEYS) return others;
    const places = others.flatMap((key) =>
      placesOf(text.folded, key.toLowerCase()).map((place) => ({ ...place, key })),
    );
    const stated = new Set(affirmed(text, outermost(places)).map(({ key }) => key));
    return others.filter((key) => stated.has(key) || !places.some((place) => place.key === key));
  });
}

/** Whether the text has the fact, negated or not. "Today, not on 8 June" still puts another figure in its place. */
function isGiven(read: ReadText, fact: Fact): boolean {
  const isRuledOut = (place: Place): boolean =>
    fact.kind === "date" && /(?:,|\bbut) not (?:on )?$/.test(textBefore(read.text.folded, place));
  return read.placesOf(fact).some((place) => !isRuledOut(place));
}

function faultOfNeeded(read: ReadText, fact: Fact, needed: readonly Fact[], tolerated: readonly Fact[]): string[] {
  const places = read.placesOf(fact);
  if (places.length === 0) return [`does not name ${fact.label}`];
  const stated = affirmed(read.text, places);
  if (stated.length === 0) return [`denies ${fact.label}`];
  if (fact.kind === "row" || fact.kind === "phrase") return [];
  const right = statementsOf(read, fact, needed);
  if (right.length === 0) return [`does not give ${fact.label} as the ${fact.kind === "time" ? "start" : fact.kind}`];
  const replacement = replacementOf(read, fact, right, tolerated);
  return replacement ? [`gives ${replacement.written} in place of ${fact.label}`] : [];
}

/**
 * Text that names all of these, in the forms that people write, and does not directly negate them.
 * @example goal.created("messages", { text: mentions([ticket, { date: "2026-06-08" }]) });
 */
export function mentions(subject: Mentionable | readonly Mentionable[], options: MentionOptions = {}): Matcher<"text"> {
  checkedOptions("mentions()", mentionOptions, options);
  const { mayName = [], not = [], ifAny = [], mayNegate = false } = options;
  const wanted: readonly unknown[] = isList(subject) ? subject : [subject];
  const isExclusive = mayName !== "anything";
  const allowed = isExclusive ? mayName : [];
  const operands = [wanted, allowed, not, ifAny]
    .flatMap((things) => (isList(things) ? things : [undefined]))
    .map(operandOf);
  if (
    wanted.length === 0 ||
    operands.some((operand) => operand == null || operand === "") ||
    wanted.some((thing) => typeof thing === "number") ||
    !ifAny.every(figureKindOf)
  ) {
    throw invalidGoal(
      `mentions() needs rows, phrases, { date }, { time } or { amount }, not ${show([subject, options])}.`,
    );
  }
  const facts = (things: readonly unknown[], context: MatchContext): Fact[] =>
    things.map((thing) => {
      const fact = resolveFact(thing, context);
      if (fact.kind === "row" && fact.row) requireNames(context.db, fact.row);
      return fact;
    });
  const kindsIn = (needed: readonly Fact[]): (typeof FIGURE_KINDS)[number][] =>
    FIGURE_KINDS.filter((kind) => needed.some((fact) => fact.kind === kind));

  const faults = (actual: unknown, context: MatchContext): string[] => {
    const read = new ReadText(actual, context);
    const needed = facts(wanted, context);
    const tolerated = facts(allowed, context);
    const optional = facts(ifAny, context);
    const known = [...tolerated, ...optional];
    const others = (): string[] => [
      ...rivalKeys(read, needed, tolerated),
      ...kindsIn(needed).flatMap((kind) => rivalFigures(read, kind, needed, known).map(({ written }) => written)),
    ];
    const rivals = [
      ...(isExclusive ? others() : []),
      ...facts(not, context).flatMap((fact) => (read.placesOf(fact).length > 0 ? fact.label : [])),
    ];
    const contradicted = optional.filter(
      (fact) => "value" in fact && contradicts(read, fact, [...needed, ...known.filter((each) => each !== fact)]),
    );
    const wrongEnds = [...needed, ...optional].flatMap((fact) => ("value" in fact && wrongEndOf(read, fact)) || []);
    return [
      ...wrongEnds.map(({ written }) => `gives a wrong end, ${written}`),
      ...contradicted.map(({ kind, label }) => `gives another ${kind} than ${label}`),
      ...needed.flatMap((fact) =>
        mayNegate && isGiven(read, fact) ? [] : faultOfNeeded(read, fact, needed, tolerated),
      ),
      ...(rivals.length > 0 ? [`names ${listedBriefly(rivals)}`] : []),
    ];
  };
  const matcher: Matcher<"text"> = {
    matches: "text",
    operands,
    test: (actual, context) => faults(actual, context).length === 0,
    describe(context) {
      const needed = facts(wanted, context);
      const others = [...keyedTables(needed, context).map(({ table }) => nounOf(table)), ...kindsIn(needed)];
      const limit = isExclusive && others.length > 0 ? ` and no other ${listed(others, "or")}` : "";
      return `to name ${listed(needed.map(({ label }) => label))}${limit}`;
    },
    explain: (actual, context) => faults(actual, context).join("; "),
  };
  subjectsOfMentions.set(matcher, { wanted, mayName });
  return matcher;
}
