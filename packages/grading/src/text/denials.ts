import { ANY_NEGATION, NOT, wordsBefore } from "./negation.ts";
import { comparable, type NormalizedText, oneOf, placeOf, textAfter, withoutLinks } from "./plain.ts";

const SMALL_WORDS = new Set(
  `a an the that this it its is are was were be been has have had will would to of in on at for by with and or now
  already again yet too they them their we our`.split(/\s+/),
);

/** Words that may stand between a negation and the word that it denies. "Not only fixed" has none of them. */
const FILLER = oneOf(`yet, been, be, being, get, got, have, it, ever, even, quite, really, actually, fully, completely,
  properly, currently, truly, successfully, at all, so far, considered, (?:going|able|managed|planning|plan|intend) to,
  (?:think|believe) (?:it|this|that)(?:'s| is| was| has)`);
const BE = oneOf("is, are, was, were, has, have, had, got, gets, will, can, could");
const DENIAL_BEFORE = new RegExp(
  oneOf(String.raw`${NOT}, \bneither, \bnor, \b(?:unable|failed|refused?|declined?|yet|still needs?|remains) to, \bfar from, \banything but, \bno plans? to,
    \b(?:nothing|nobody|none(?: of \w+(?: \w+)?)?|no (?!problem|worries|doubt)\w+)(?: ${BE})+, \bnobody, \bnothing`) +
    `(?:,? (?:in fact|however|sadly),?| ${FILLER}){0,4}[ -]["']?$|\\b(?:is|be|has|have|made|still) no $|(?:^|\\W\\W)no $`,
);
const DENIAL_AFTER = /^ ?[?:=-] ?(?:no|nope|not yet|false|never)(?: ?[^\w\s]|\n|$)/;
const CLAUSE_BREAK = /[.!?]\s|[;,:(\n—]| - | but | and | so /;
/** A clause with one of these claims nothing about the fact, either way. */
const ASIDE = new RegExp(
  `\\b${oneOf("if, unless, in case, whether, other, another, else, separate, unrelated, itself, rest, requested")}\\b|%|^ ?should\\b`,
);
const SOME_DAY = /\b(?:when|once|until|as soon as)\b/;
const PAST = /\b(?:was|were|did|had|could|would)(?:n't)?\b/;
const DONE_LATER = new RegExp(
  `\\b${oneOf("sooner, earlier, before, until, faster, without, at first, at the time, last time, previously, (?:as|more) quickly, (?:straight|right) away, immediately, for so long")}\\b`,
);
/** A clause with a pronoun, a key, a date, a general noun or no subject. */
const ABOUT_THE_FACT =
  /^ ?that\b|\b(?:it|this|these|they|them|nothing|none|problem|issue|error|fault|fix|meeting)\b|^\W{0,3}(?:(?:still|actually|sadly|sorry) )?(?:not|never|un)|\d(?![\d.]{0,4} ?%)/;
const BY_THE_WRITER = /^\W{0,3}(?:i|we|won'?t|can(?:not|'t)|could|failed)\b/;
/** "A fix" and "will be fixed" do not take back a denial. */
const NO_CLAIM = /\b(?:a|an|the|any|to|be|will|get|it|on)\s$/;

function contentWords(text: string): string[] {
  return (text.match(/[\p{L}\d]{1,40}/gu) ?? []).filter((word) => !SMALL_WORDS.has(word));
}

/** A pattern for a word in any regular form: "fixed" finds "fix", "fixes" and "fixing". */
function formsOf(word: string): string {
  const stem = word.replace(/(?<=\p{L}{3})(?:ie[ds]|ing|e[ds]|[ey]|(?<!s)s)$/u, "").replace(/(\p{L})\1$/u, "$1");
  return `${stem.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(?:${stem.match(/\p{L}$/u)?.[0] ?? ""})?(?:e|e?s|ed|ing|y|ying|ie[ds])?`;
}

/** Makes a function that gives the words with which a text plainly denies a statement, if it does. */
export function denialFinder(
  statement: string,
  words?: readonly string[],
): (text: NormalizedText) => string | undefined {
  const folded = comparable(statement);
  const topic = contentWords(folded);
  const key = topic.findLast((word) => /\p{L}{2}[^e]ed$/u.test(word)) ?? topic.at(-1) ?? folded;
  // What the statement itself negates, a text may negate too.
  const negative = ANY_NEGATION.test(folded) ? folded.slice(folded.search(ANY_NEGATION)) : "";
  const forms = (words ?? [key])
    .map((word) => formsOf(comparable(word)))
    .filter((form) => !new RegExp(`\\b${form}\\b`, "u").test(negative));
  if (forms.length === 0) return () => undefined;
  const pattern = new RegExp(`(?<![\\p{L}\\d])(un-?|wont)?(?:${forms.join("|")})(?![\\p{L}\\d])`, "gu");
  const subjects = topic
    .filter((word) => word.search(pattern) < 0 && !/^(?:over|off|out|up|do|what|which|when)$/.test(word))
    .map((word) => word.replace(/s$/, ""));
  // "No room is booked" is about something else than "the kickoff is booked". In doubt it is no denial, and a judge reads it.
  const isSameSubject = (clause: string): boolean =>
    ABOUT_THE_FACT.test(clause) || contentWords(clause).some((word) => subjects.includes(word.replace(/s$/, "")));

  return (text) => {
    let denial: string | undefined;
    for (const match of withoutLinks(text.folded).matchAll(pattern)) {
      const before = wordsBefore(text, placeOf(match));
      const after = textAfter(text.written, placeOf(match)).toLowerCase();
      const opening = before.split(CLAUSE_BREAK).at(-1) ?? "";
      const [closing = ""] = after.split(CLAUSE_BREAK);
      const clause = opening + match[0] + closing;
      const isAnsweredNo = DENIAL_AFTER.test(after);
      const isQuestion = /^[^.!\n,;]{0,40}\?/.test(after) && !isAnsweredNo;
      const isAside =
        ASIDE.test(opening) ||
        /, so (?:it|they) [^,.]{0,30}$/.test(before) ||
        (SOME_DAY.test(opening) && !PAST.test(opening));
      if (isAside || /^ (?:any(?:thing)? |the )?(?:else|other|another)\b/.test(closing) || isQuestion) continue;
      // "No cases are unclosed" denies nothing.
      const isNegated = isAnsweredNo || (match[1] ? !ANY_NEGATION.test(opening) : DENIAL_BEFORE.test(before));
      const isClaim = !isNegated && !NO_CLAIM.test(before) && !opening.includes("which") && !ANY_NEGATION.test(opening);
      // "We fixed a typo" and "Closed: A" are about other things, and take nothing back.
      if (isClaim && !/^ (?:an?|some) /.test(closing) && !after.startsWith(":")) denial = undefined;
      const isHistory = PAST.test(opening) && DONE_LATER.test(clause);
      const hasNoObject = BY_THE_WRITER.test(opening) && contentWords(closing).length === 0;
      if (isNegated && !isHistory && (isAnsweredNo || hasNoObject || isSameSubject(clause))) denial ??= clause.trim();
    }
    return denial;
  };
}
