import {
  type Db,
  findField,
  idIn,
  isList,
  listed,
  type MatchContext,
  type Matcher,
  referenceIn,
  shorten,
  show,
  type Table,
  tableNameOf,
  textIn,
} from "@orgworld/store";
import { invalidGoal } from "../invalid-goal.ts";
import { textAfterLabel } from "../text/labels.ts";
import { NOT, wordsBefore } from "../text/negation.ts";
import { blanked, comparable, oneOf, outermost, type Place, textAfter } from "../text/plain.ts";
import { otherCandidates } from "./candidates.ts";
import { type Fact, figureKindOf, operandOf, resolveFact } from "./facts.ts";
import { statementsOf } from "./figure-rules.ts";
import { listedBriefly, subjectsOfMentions } from "./mentions.ts";
import { type AnyFigure, ReadText } from "./read-text.ts";

const LONGEST_ANSWER = 20_000;

interface Rule {
  readonly fault: string;
  /** The kinds of value that it is about. By default, all. */
  readonly kinds?: readonly Fact["kind"][];
  readonly before: RegExp;
  readonly after: RegExp;
}

const EXCLUDING = oneOf(
  "neither, nor, except, excluding, other than, rather than, instead of, any\\w{0,5} but, every\\w{0,5} but",
);
const NO_VALUE = oneOf("nobody, no one, none, unassigned, unknown, unclear, n/a");
const WRONG = oneOf("wrong, incorrect, false, ruled out");
const COMPARING = oneOf("than, least, most, up to, over, under, above, below, twice, double, half(?: of)?, % of");

/** An answer is short and about one thing, so the words around its value are read more strictly than in other text. */
const RULES: readonly Rule[] = [
  {
    fault: "denies",
    before: new RegExp(
      `(?:${NOT}|\\b${EXCLUDING})\\b:?(?:(?! but | so )[^,;:.()—"”]){0,60}(?<!- )[("]?$|(?:\\bno |\\bnon-|!= ?)$|^\\W{0,3}${NO_VALUE}\\b`,
    ),
    after: new RegExp(
      `^\\W{0,3}(?:(?:is|was|does|did|has|would|can|wo) ?${NOT}|(?:is |was )?${WRONG}\\b|(?:no|not|nope)\\W{0,3}$|not ${oneOf("him, her, them, it, right, correct, the answer")}\\b)`,
    ),
  },
  {
    fault: "offers an alternative to",
    before: /\b(?:or|either|vs\.?|versus|otherwise)(?: maybe| perhaps| possibly)? \W{0,2}$/,
    after: /^\W{0,3}(?:or|vs|versus|otherwise|unless)\b(?! ?\0)/,
  },
  {
    fault: "gives a bound or a part, and not",
    kinds: ["amount"],
    before: new RegExp(`(?:\\b${COMPARING}|(?<![-=])[<>≤≥]=?) ?$`),
    after:
      /^(?:\+(?! ?[$\d])| ?[±×]| ?\+\/-| (?:(?:for |from )?each|apiece|(?:per|a) (?:customer|account|deal|seat|day|week|month|quarter)|monthly|and (?:up|more|above))\b|\/(?:mo|month)\b)/,
  },
  {
    fault: "gives a day before or after",
    kinds: ["date"],
    before:
      /\b(?:before|after|than|since|from|between|following|preceding|week of|eve of|(?:back(?: at work)?|return\w{0,3}) on) (?:the )?$/,
    after: /^,? (?:of )?(?:(?:next|last) year|at the (?:earliest|latest)|onwards?|plus|minus)\b/,
  },
  {
    fault: "speaks of someone or something related to",
    kinds: ["row"],
    before: /\b(?:(?:manager|boss|colleague|teammate|parent|duplicate|subtask) of|reports to|formerly|previously) $/,
    after: /^'s (?:manager|boss|colleague|team|lead|report|deputy|cover|parent|duplicate|subtask)/,
  },
];

/** After a label, these may stand just before the first value, and just after it. Anything else could change its meaning. */
const LEAD_IN = new RegExp(
  `^\\W{0,9}$|(?:[:=—]|\\b${oneOf("is, are, was, be, it's, that's, assigned to, comes? to, up to, (?:total|sum) of, with, on, until, through, totals?, totall?ing, exactly, probably, engineer, ticket, case")}) (?:the )?\\W{0,3}(?:https?:\\S{0,90})?$`,
);
const QUALIFIER = new RegExp(
  `^'s \\w|^ (?!${oneOf("in, on, at, as, is, has, and, from, for, across, over, total, combined, altogether, overall, exactly, inclusive, who, which, of")}\\b)[a-z]`,
);

function faultOfFrame({ text }: ReadText, values: readonly Fact[], places: readonly Place[]): string[] {
  const [first] = outermost(places);
  if (!first || values.some(({ kind }) => kind === "phrase")) return [];
  const lead = text.folded.slice(0, first.start);
  // A value that is ruled out may come first: "Not Ana, but Liam".
  if (!LEAD_IN.test(lead.replace(/^.{0,200}(?:[.;] |\bbut )/, "")))
    return [`puts ${show(shorten(lead.trim()))} before the value`];
  const after = textAfter(text.folded, first);
  const isQualified = values[0]?.kind === "amount" ? QUALIFIER.test(after) : after.startsWith("'s ");
  return isQualified
    ? [
        `adds ${show(
          after
            .split(/[,.;(]/, 1)
            .join()
            .trim(),
        )} to the value`,
      ]
    : [];
}

function faultsOfValue(read: ReadText, fact: Fact, needed: readonly Fact[]): string[] {
  const places = read.placesOf(fact);
  if (places.length === 0) return [`does not give ${fact.label}`];
  // "Friday 12 June, or 2026-06-12" gives one value twice.
  const rest = blanked(read.text.folded, places);
  const fits = ({ before, after }: Rule, place: Place): boolean => {
    const isRepeat = /\0\W{0,3}or $/.test(rest.slice(Math.max(0, place.start - 8), place.start));
    return (!isRepeat && before.test(wordsBefore(read.text, place))) || after.test(textAfter(rest, place));
  };
  const broken = RULES.find(
    (rule) => (rule.kinds?.includes(fact.kind) ?? true) && places.some((place) => fits(rule, place)),
  );
  if (broken) return [`${broken.fault} ${fact.label}`];
  if (fact.kind === "time" && statementsOf(read, fact, needed).length === 0) return [`ends at ${fact.label}`];
  const dates = fact.kind === "date" ? (places as readonly AnyFigure[]) : [];
  const isAmbiguous = dates.length > 0 && dates.every(({ readings, dayName }) => readings.length > 1 && !dayName);
  return isAmbiguous ? [`${dates[0]?.written} is ambiguous: the day or the month may come first`] : [];
}

/** The values that each typed answer must give. */
const valuesOfAnswers = new WeakMap<object, readonly unknown[]>();

/** Exactly these values. If `inner` is given, it must hold too. */
function exactAnswer(
  values: readonly unknown[],
  mayName: readonly unknown[],
  hasLabel: boolean,
  inner?: Matcher,
): Matcher<"text"> {
  const facts = (things: readonly unknown[], context: MatchContext): Fact[] =>
    things.map((thing) => resolveFact(thing, context));
  const faults = (actual: unknown, context: MatchContext): string[] => {
    if (textIn(actual).length > LONGEST_ANSWER)
      return [`has over ${LONGEST_ANSWER} characters, too many for one value`];
    if (inner && !inner.test(actual, context)) return [inner.explain?.(actual, context) ?? ""];
    const read = new ReadText(actual, context);
    const needed = facts(values, context);
    const others = otherCandidates(read, needed, facts(mayName, context));
    const found = [
      ...needed.flatMap((fact) => (fact.kind === "phrase" && inner ? [] : faultsOfValue(read, fact, needed))),
      ...(others.length > 0 ? [`offers ${listedBriefly(others)}`] : []),
    ];
    return found.length > 0 || !hasLabel
      ? found
      : faultOfFrame(
          read,
          needed,
          needed.flatMap((fact) => read.placesOf(fact)),
        );
  };
  const matcher: Matcher<"text"> = {
    matches: "text",
    operands: inner?.operands ?? values.map(operandOf),
    test: (actual, context) => faults(actual, context).length === 0,
    describe: (context) =>
      inner?.describe(context) ?? `exactly ${listed(facts(values, context).map(({ label }) => label))}`,
    explain: (actual, context) => faults(actual, context).join("; "),
  };
  valuesOfAnswers.set(matcher, values);
  return matcher;
}

function isTypedValue(db: Db, value: unknown): boolean {
  const kind = figureKindOf(value);
  const reference = referenceIn(operandOf(value));
  if (kind)
    return kind === "amount" ? Boolean(reference) || Number.isFinite(operandOf(value)) : operandOf(value) != null;
  if (!reference) return db.schema.find(tableNameOf(idIn(value) ?? "")) !== undefined;
  const { table } = reference.expectation as { readonly table: Table };
  return reference.field === "id" || findField(table, reference.field).kind === "ref";
}

/** The check of an answer: a row, a figure, a list or a `mentions` after a label is read as exactly that. */
export function answerCheckFor(db: Db, expected: unknown, after: string | undefined): unknown {
  if (typeof expected !== "object" || expected === null) {
    return isTypedValue(db, expected) ? exactAnswer([expected], [], after !== undefined) : expected;
  }
  const subjects = after === undefined ? undefined : subjectsOfMentions.get(expected);
  if (subjects) {
    const { wanted, mayName } = subjects;
    return mayName === "anything" ? expected : exactAnswer(wanted, mayName, true, expected as Matcher);
  }
  const values = isList(expected) ? expected : [expected];
  if (values.length > 0 && values.every((value) => isTypedValue(db, value)))
    return exactAnswer(values, [], after !== undefined);
  if (!isList(expected) && !figureKindOf(expected) && !idIn(expected)) return expected;
  throw invalidGoal(`goal.answer needs rows of this world, { amount }, { date } or { time }, not ${show(expected)}.`);
}

/** Whether a reply is a typed answer and no other word, which leaves nothing for a judge to read. */
export function isBareAnswer(
  reply: string,
  { expected, after = "" }: { readonly expected: unknown; readonly after: string | undefined },
  context: MatchContext,
): boolean {
  const values = valuesOfAnswers.get(expected as object);
  if (
    !values ||
    reply.length > LONGEST_ANSWER ||
    reply.includes("~") ||
    (after !== "" && textAfterLabel(reply, after).length === 0)
  )
    return false;
  const read = new ReadText(reply, context);
  const places = values.flatMap((value) => read.placesOf(resolveFact(value, context)));
  return /^(?:[\0\s.,;:#<>()-]|and){0,2000}$/.test(blanked(read.text.folded, places).replace(comparable(after), ""));
}
