import { type NormalizedText, oneOf, type Place, textAfter, textBefore } from "./plain.ts";

/** "If not", "why not" and "whether or not" deny nothing. */
export const NOT = String.raw`(?:(?<!\b(?:if|why|or|not) )\bnot|n't|\b(?:is|was|wo|ca|has)nt|\bcannot|\bnever|\bno longer)`;
export const ANY_NEGATION = new RegExp(`(?:${NOT}|\\b${oneOf("no, nothing, none, nobody, neither, nor")})\\b`);

/** Only words without a meaning of their own may come between, so "don't miss 8 June" does not deny the date. */
const FILLER = oneOf("be, been, going to, actually, really, on, at, in, for, the, ticket, issue, case, number");
const OPENING = String.raw`["'“(<#@]{0,3}(?:https?:\S{0,90})?`;
const EXCLUDING = oneOf("neither, nor, (?:any|every)(?:one|body|thing) (?:but|except)");
const NEGATION_BEFORE = new RegExp(String.raw`(?:${NOT}|\b${EXCLUDING})(?: ${FILLER}){0,4} ${OPENING}$`);
const MAY_NEGATE = new RegExp(`${NOT}|${EXCLUDING}`);
/** The negation reaches on to a link's target, an address in brackets, and "not A or B". */
const SAME_NEGATION = /^>? ?(?:[(<]|n?or )\S{0,200}$/;

/** The words before a place, in lower case but with their line breaks, across which no negation reaches. */
export function wordsBefore({ written }: NormalizedText, place: Place): string {
  return textBefore(written, place).toLowerCase();
}

/** The places that are not directly negated, as "not ONB-9" and "won't be on 8 June" are. They must be in order. */
export function affirmed<Found extends Place>(text: NormalizedText, places: readonly Found[]): Found[] {
  if (!MAY_NEGATE.test(text.folded)) return [...places];
  let negatedUntil: number | undefined;
  return places.filter((place) => {
    const gap = negatedUntil === undefined ? "" : text.written.slice(negatedUntil, place.start).slice(0, 300);
    const isNegated =
      (NEGATION_BEFORE.test(wordsBefore(text, place)) && !textAfter(text.folded, place).startsWith("'s")) ||
      SAME_NEGATION.test(gap);
    negatedUntil = isNegated ? place.end : undefined;
    return !isNegated;
  });
}
