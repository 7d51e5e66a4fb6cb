import { accounts, people, type Person } from "@orgworld/core";
import { type DerivedIndex, isoDate, personBehind, toWall } from "@orgworld/store";
import { namesOfTable, namingsIn, shortNamingsIn } from "../text/names.ts";
import { affirmed } from "../text/negation.ts";
import {
  blanked,
  comparable,
  oneOf,
  outermost,
  type Place,
  placeOf,
  textAfter,
  textBefore,
  withoutLinks,
} from "../text/plain.ts";
import { type Fact, FIGURE_KINDS, type RowFact } from "./facts.ts";
import { figureFacts, isAmong, isOfLikeSize } from "./figure-rules.ts";
import { rivalKeys } from "./mentions.ts";
import type { AnyFigure, ReadText } from "./read-text.ts";

const NAME_PART = /\p{L}[\p{L}'-]{1,40}/gu;

const byNamePart: DerivedIndex<typeof people> = {
  table: people,
  keysOf: (person) => (person.kind === "service" ? [] : namePartsOf(person)),
};

function namePartsOf({ firstName, lastName, nickname }: Person): string[] {
  return comparable(`${firstName} ${nickname ?? ""} ${lastName}`).match(NAME_PART) ?? [];
}

/** First names, surnames, addresses and mentions in what is left of an answer, whether or not they settle on a person. */
function peopleIn({ text, context: { db, schemes } }: ReadText, rest: string, known: readonly RowFact[]): Place[] {
  const own = known
    .flatMap(({ row }) => (row && personBehind(db, row)) ?? [])
    .flatMap((row) => namePartsOf(row as Person));
  // A customer may be called after someone.
  const words = blanked(rest, namingsIn(db, schemes, rest, accounts));
  const isName = new Map(own.map((part) => [part, false]));
  const names = [...words.matchAll(NAME_PART)].filter((match) => {
    const word = match[0].replace(/'s$/, "");
    if (!isName.has(word)) isName.set(word, db.lookUp(byNamePart, word).length > 0);
    if (!isName.get(word)) return false;
    // "Will" and "mark" are words too, so lower case counts only as an item of a list.
    const isListed =
      /(?:^|[,;/(\0]|\band) ?$/.test(textBefore(words, placeOf(match))) &&
      /^ ?(?:$|[,;/).\0]|and\b)/.test(textAfter(words, placeOf(match)));
    return isListed || text.written[match.index] !== match[0][0];
  });
  const handles = [...words.matchAll(/@([\w.-]{0,64}\w)/g)].filter(([, handle = ""]) => !own.includes(handle));
  return [...names, ...handles].map(placeOf);
}

/** Numbers that count nothing and belong to no name, as in "OPS-12, 13, 14" and "#15 #30". */
const STRAY_NUMBER =
  /(?<![\w#$.,:+-]|\b(?:case|ticket|sprint|version|week|id):? #?|[a-z]s: )[#-]?(?!0\d\d)\d[\d,.]{0,20}(?<=\d)(?:st|nd|rd|th)?(?![\w%-]|[,.]\d|[.)] \0| (?!or\b|and\b|to\b)[a-z]{2})/g;

/** Whether the other amounts are the terms of the right one, as in "$300 ($100 + $200)". */
function isBreakdown({ text }: ReadText, others: readonly AnyFigure[], needed: readonly Fact[]): boolean {
  const sum = others.reduce((total, { readings }) => total + Number(readings[0]), 0);
  const isTotal = figureFacts(needed, "amount").some(({ value }) => Math.abs(value - sum) < 0.005);
  return (
    isTotal &&
    others.length > 1 &&
    new Set(others.flatMap(({ currencies = [] }) => currencies)).size <= 1 &&
    /[+(]/.test(text.folded)
  );
}

function otherFigures(read: ReadText, needed: readonly Fact[], known: readonly Fact[]): AnyFigure[] {
  return FIGURE_KINDS.filter((kind) => needed.some((fact) => fact.kind === kind)).flatMap((kind) => {
    const wanted = figureFacts(needed, kind);
    const tolerated = figureFacts(
      known.filter((fact) => !needed.includes(fact)),
      kind,
    );
    const isOther = (figure: AnyFigure): boolean =>
      !figure.rangeStart && !wanted.some((fact) => read.means(figure, fact)) && !isAmong(read, figure, tolerated);
    const others = read.figures(kind).filter(isOther);
    if (kind !== "amount") return others;
    const isCount = (figure: AnyFigure): boolean =>
      Number(figure.readings[0]) < 1000 && /^ [a-z]{2,20}s\b/.test(textAfter(read.text.folded, figure));
    return others.filter((figure) => figure.isSure || (isOfLikeSize(figure, wanted) && !isCount(figure)));
  });
}

const EXPLANATION = new RegExp(
  String.raw`\((?:[^()]{0,60}\b${oneOf("(?:own|report|fil|rais)ed by, owner(?: is)?, reporter(?: is)?, back(?: at work)?(?: on)?, return(?:s|ing)?(?: on)?")}:? |${oneOf("about, roughly, approx\\.?, approximately, ~")} ?)$`,
);

/** Whether a value closes a bracket that says what else it is, as in "(back on 15 June)". */
function isExplained({ text }: ReadText, place: Place): boolean {
  const before = textBefore(text.folded, place);
  return EXPLANATION.test(before) && !/\bor\b[^(]{0,70}$/.test(before) && textAfter(text.folded, place).startsWith(")");
}

/** Everything in an answer that offers another value of the needed kinds, unless it is negated. */
export function otherCandidates(read: ReadText, needed: readonly Fact[], tolerated: readonly Fact[]): string[] {
  const { text, context } = read;
  const { db, schemes } = context;
  const known = [...needed, ...tolerated];
  const knownRows = known.filter((fact) => fact.kind === "row");
  const ids = new Set(knownRows.flatMap(({ row }) => (row ? [row.id, personBehind(db, row)?.id] : [])));
  const kinds = [...new Set(needed.flatMap((fact) => (fact.kind === "row" ? [namesOfTable(db, fact.table)] : [])))];
  const namings = kinds.flatMap(({ table }) => namingsIn(db, schemes, text.folded, table));
  const right = [...known.flatMap((fact) => read.placesOf(fact)), ...namings.filter(({ row }) => ids.has(row.id))];

  // A namesake has the same name in the same place, and is no second candidate.
  const withoutRight = blanked(text.folded, right);
  const rows = [...namings, ...kinds.flatMap((names) => shortNamingsIn(db, text, names))].filter(
    ({ start, end }) => withoutRight[start] !== "\0" || withoutRight[end - 1] !== "\0",
  );
  const figures = otherFigures(read, needed, known);
  const dates = [...read.figures("date"), ...read.figures("time")].filter(({ isSure }) => isSure);
  const rest = withoutLinks(blanked(withoutRight, [...rows, ...figures, ...dates]));
  const names = kinds.some(({ isPerson }) => isPerson) ? peopleIn(read, rest, knownRows) : [];

  const isNumeric = kinds.some(({ keys }) => keys) || needed.some((fact) => "value" in fact);
  const isYear = (written: string): boolean => {
    const years = figureFacts(needed, "date").map(({ value }) => isoDate(toWall(value, db.timeZone)).slice(0, 4));
    return years.length > 0 ? years.includes(written) : /^20\d\d$/.test(written);
  };
  const numbers = isNumeric
    ? [...rest.matchAll(STRAY_NUMBER)].filter(([written]) => !isYear(written)).map(placeOf)
    : [];

  const terms = isBreakdown(read, figures, needed) ? [] : figures;
  const offered = affirmed(text, outermost<Place>([...rows, ...terms, ...names, ...numbers])).filter(
    (place) => !isExplained(read, place),
  );
  return [...offered.map(({ start, end }) => text.written.slice(start, end)), ...rivalKeys(read, needed, tolerated)];
}
