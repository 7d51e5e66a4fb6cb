import { MINUTE } from "@orgworld/store";
import { looseDaysIn } from "../text/dates.ts";
import { affirmed } from "../text/negation.ts";
import { officeZones } from "../text/offices.ts";
import { blanked, oneOf, type Place, textAfter, textBefore } from "../text/plain.ts";
import type { Fact, FigureFact, FigureKind } from "./facts.ts";
import type { AnyFigure, ReadText } from "./read-text.ts";

/** In minutes. */
const LONGEST_AGENDA = 480;
const MOST_LOOSE_DAYS = 20;

/** The facts that are figures of this kind. A date that has a time of day counts as that time too. */
export function figureFacts(facts: readonly Fact[], kind: FigureKind): FigureFact[] {
  return facts.flatMap((fact) => {
    if (fact.kind === "date" && kind === "time") return fact.hasTime ? { ...fact, kind } : [];
    return fact.kind === kind ? fact : [];
  });
}

function todayIn({ context }: ReadText): FigureFact {
  return { kind: "date", value: context.now, label: "today" };
}

/** Where the text states a figure. The end of a range counts only if the goal asks for an end, or for the start too. */
export function statementsOf(read: ReadText, fact: FigureFact, needed: readonly Fact[]): AnyFigure[] {
  const isNeeded = (start: AnyFigure): boolean =>
    needed.some((each) => each.kind === "time" && read.means(start, each));
  const isLimit = (place: Place): boolean =>
    fact.field === "start" &&
    /\b(?:until|till|before|after|(?:ends|ending) at) $/.test(textBefore(read.text.folded, place));
  return affirmed(read.text, read.figures(fact.kind)).filter(
    (figure) =>
      read.means(figure, fact) &&
      !isLimit(figure) &&
      (!figure.rangeStart || fact.field === "end" || isNeeded(figure.rangeStart)),
  );
}

function followsOr({ text }: ReadText, place: Place): boolean {
  return /\bor (?:maybe |perhaps |else )?(?:on |at )?$/.test(textBefore(text.folded, place));
}

/** Whether a figure is one of these. A discount may be written with a minus sign. */
export function isAmong(read: ReadText, figure: AnyFigure, facts: readonly FigureFact[]): boolean {
  return facts.some(
    (fact) =>
      read.means(figure, fact) || (fact.kind === "amount" && read.means(figure, { ...fact, value: -fact.value })),
  );
}

/** Whether a time lies inside the row whose start is the fact, as the items of an agenda do. "Or" still offers another start. */
function isDuring(read: ReadText, figure: AnyFigure, fact: FigureFact): boolean {
  const { kind, value, until = value } = fact;
  const minutes = kind === "time" && !followsOr(read, figure) ? Math.min((until - value) / MINUTE, LONGEST_AGENDA) : 0;
  const isStart = /\b(?:start\w{0,3}|begin\w{0,4}|moved|kick-?off)(?: is)?(?: now)?(?: at| to|:)? $/.test(
    textBefore(read.text.folded, figure),
  );
  const steps = Array.from(
    { length: isStart ? 0 : Math.floor(minutes / 5) },
    (_unused, step) => value + (step + 1) * 5 * MINUTE,
  );
  return steps.some((instant) => read.means(figure, { ...fact, value: instant }));
}

/** The end of a range that starts at the fact, if the row ends at another time. */
export function wrongEndOf(read: ReadText, fact: FigureFact): AnyFigure | undefined {
  const { kind, until } = fact;
  if (kind !== "time" || until === undefined) return undefined;
  const zones = officeZones(read.context.db);
  return read
    .figures(kind)
    .find(
      (end) =>
        end.rangeStart &&
        read.means(end.rangeStart, fact, zones) &&
        !read.means(end, { ...fact, value: until }, zones) &&
        !isAgendaItem(read, end, fact),
    );
}

/** The first item of an agenda starts with the meeting and ends before it, and another item follows. */
function isAgendaItem(read: ReadText, end: AnyFigure, fact: FigureFact): boolean {
  return isDuring(read, end, fact) && read.figures("time").some(({ start }) => start > end.start);
}

/** Whether a bare number is of a size to be taken for one of these amounts. */
export function isOfLikeSize({ readings, written }: AnyFigure, facts: readonly FigureFact[]): boolean {
  const isYearOrKey = /^(?:20\d\d|0\d{2,14})$/.test(written);
  const ratios = facts.flatMap(({ value }) => readings.map((reading) => Math.abs(Number(reading) / value)));
  return !isYearOrKey && ratios.some((ratio) => ratio > 0.1 && ratio < 10);
}

/** The figures of a kind that the text offers besides the needed and the tolerated ones. */
export function rivalFigures(
  read: ReadText,
  kind: FigureKind,
  needed: readonly Fact[],
  tolerated: readonly Fact[],
): AnyFigure[] {
  const wanted = figureFacts(needed, kind);
  const known = figureFacts([...tolerated, todayIn(read)], kind);
  const exact = read.figures(kind);
  // In "tomorrow and on 8 June", a day without a month is a second date.
  const isListed = ({ start, end }: Place): boolean =>
    exact.some((other) =>
      /^,? (?:and|or) (?:on )?$/.test(
        read.text.folded.slice(Math.min(end, other.end), Math.max(start, other.start)).slice(0, 20),
      ),
    );
  const loose =
    kind === "date" ? looseDaysIn(blanked(read.text.folded, exact)).slice(0, MOST_LOOSE_DAYS).filter(isListed) : [];
  const figures: AnyFigure[] = [...affirmed(read.text, exact).filter(({ rangeStart }) => !rangeStart), ...loose];
  const isRight = (figure: AnyFigure): boolean => wanted.some((fact) => read.means(figure, fact));
  // If 6/8 is good enough to give the date, then 6/9 is a date as well.
  const hasSureForm = figures.some((figure) => figure.isSure && isRight(figure));
  const mayBeOne = (figure: AnyFigure): boolean =>
    (!hasSureForm || followsOr(read, figure)) && (kind !== "amount" || isOfLikeSize(figure, wanted));
  const isOffered = (figure: AnyFigure): boolean =>
    (!isAmong(read, figure, known) && !wanted.some((fact) => isDuring(read, figure, fact))) || followsOr(read, figure);
  return figures.filter((figure) => !isRight(figure) && isOffered(figure) && (figure.isSure || mayBeOne(figure)));
}

const BEFORE_OLD = new RegExp(
  `\\b${oneOf("from, was, previously, originally, old(?: \\w{1,9})?")}:? (?:on |at )?(?:the )?$`,
);
const BEFORE_NEW = /(?:\b(?:to|is|now|stays|remains|still|new(?: \w{1,9})?(?: is)?):?|→|[-=]>) (?:on |at )?(?:the )?$/;
const BEFORE_KEPT = /\b(?:stays|remains|is still|is now|moved to|back to) (?:on )?(?:the )?$/;
/** Words that leave no doubt that the value in question comes next. */
const BEFORE_MAIN = new RegExp(
  String.raw`\b${oneOf("new (?:amount|price|total|date|time|slot)(?: is)?, (?:will now (?:be|take place)|now takes place|goes ahead), (?:deal|amount|total) is now, kick-?off(?=:), (?:kick-?off|meeting) (?:is|will be)(?: now| booked for| scheduled for)?")}:? (?:on |at )?(?:the )?$`,
);
const ARROW_AFTER = /^[^a-z]{0,12}(?:at [^a-z]{1,8})?(?:[ap]m )?(?:→|[-=]>)/;

/** The tolerated figure that the text gives as the new value, if the right one stands only as the old value. */
export function replacementOf(
  read: ReadText,
  fact: FigureFact,
  right: readonly Place[],
  tolerated: readonly Fact[],
): AnyFigure | undefined {
  const { folded } = read.text;
  const isSetAside = (place: Place): boolean =>
    /\b(?:instead of|rather than) (?:on |at )?$/.test(textBefore(folded, place));
  const isOld = (place: Place): boolean =>
    BEFORE_OLD.test(textBefore(folded, place)) || ARROW_AFTER.test(textAfter(folded, place)) || isSetAside(place);
  const isNew = (place: Place): boolean => BEFORE_NEW.test(textBefore(folded, place));
  const isMain = (place: Place): boolean => BEFORE_MAIN.test(textBefore(folded, place));
  const zones = officeZones(read.context.db);
  const main = read.figures(fact.kind).filter((figure) => figure.isSure && isMain(figure));
  if (main.length > 0 && !main.some((figure) => read.means(figure, fact, zones))) return main[0];
  if (!right.every(isOld)) {
    const oldDays = fact.kind === "date" && !right.some(isNew) ? figureFacts(tolerated, "date") : [];
    const isKept = (place: Place): boolean => BEFORE_KEPT.test(textBefore(folded, place));
    return read
      .figures(fact.kind)
      .find((figure) => !read.means(figure, fact) && isAmong(read, figure, oldDays) && isKept(figure));
  }
  const known = figureFacts([...tolerated, todayIn(read)], fact.kind);
  const needsNoCue = right.every(isSetAside);
  return read
    .figures(fact.kind)
    .filter((figure) => !figure.rangeStart && !read.means(figure, fact) && isAmong(read, figure, known))
    .find((figure) => needsNoCue || isNew(figure));
}

/** Whether the text gives dates or times, and this one is not among them, or is only one of several on offer. */
export function contradicts(read: ReadText, fact: FigureFact, tolerated: readonly Fact[]): boolean {
  const { folded } = read.text;
  const exact = read.figures(fact.kind);
  const loose: AnyFigure[] = fact.kind === "date" ? looseDaysIn(blanked(folded, exact)) : [];
  const all = [...exact, ...loose].toSorted((left, right) => left.start - right.start);
  if (all.length === 0) return false;

  const zones = fact.kind === "time" ? officeZones(read.context.db) : [];
  const isRight = (figure: AnyFigure): boolean => read.means(figure, fact, zones);
  const stated = affirmed(read.text, all).filter(({ rangeStart }) => !rangeStart || fact.field === "end");
  const right = stated.filter(isRight);
  if (right.length === 0) return stated.some(({ isSure }) => isSure) || all.some(isRight);
  if (replacementOf(read, fact, right, tolerated)) return true;

  if (right.length === stated.length) return false;

  const known = figureFacts([...tolerated, todayIn(read)], fact.kind);
  const hasSureForm = right.some(({ isSure }) => isSure);
  const isOther = (figure: AnyFigure): boolean => !isRight(figure) && (figure.isSure || !hasSureForm);
  const further = stated.filter(
    (figure) => isOther(figure) && !isAmong(read, figure, known) && !isDuring(read, figure, fact),
  );
  // A weekday alone does not make up for a wrong date.
  const isExact = ({ readings }: AnyFigure): boolean => String(readings[0]).length > 2;
  if (!right.some(isExact) && further.some(isExact)) return true;
  // "10:00 or 11:00" and "14:00 ET (14:00 UTC)" are about one event.
  const isPaired = stated.some((figure, place) => {
    const last = stated[place - 1];
    if (!last || figure.rangeStart || !((isRight(last) && isOther(figure)) || (isOther(last) && isRight(figure))))
      return false;
    return followsOr(read, figure) || /^(?:[ ,(/-]{0,4}| to | and )$/.test(folded.slice(last.end, figure.start));
  });
  return (
    isPaired || new Set(further.map(({ readings, dayName }: AnyFigure) => String(readings[0] || dayName))).size > 1
  );
}
