import { ANY_NEGATION, NOT, wordsBefore } from "./negation.ts";
import { comparable, type NormalizedText, oneOf, placeOf, textAfter, withoutLinks } from "./plain.ts";

const SMALL_WORDS = new Set(
  `a an the that this it its is are was were be been has have had will would to of in on at for by with and or now
  already again yet too they them their we our`.split(/\s+/),
);

/** Words that may stand between a negation and the word that it denies. "Not only fixed" has none of them. */
const FILLER = oneOf(`yet, been, be, being, get, got, have, it, ever, even, quite, really, actually, fully, completely,
  properly, currently, truly, successfully, at all, so far, considered, (?:going|able|managed|planning|plan|intend) to,
  (?:shipped|released|deployed|found|made) (?:an?|any|the),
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
  `\\b${oneOf("if, unless, in case, whether, other, another, else, separate, unrelated")}\\b|%|^ ?should\\b`,
);
const SOME_DAY = /\b(?:when|once|until|as soon as)\b/;
const PAST = /\b(?:was|were|did|had|could|would)(?:n't)?\b/;
const DONE_LATER = new RegExp(
  `\\b${oneOf("sooner, earlier, before, until, faster, without, at first, at the time, last time, previously, (?:as|more) quickly, (?:straight|right) away, immediately, for so long")}\\b`,
);
/** Words that say nothing of what a clause is about. */
const EMPTY_WORDS = new RegExp(
  `^(?:${FILLER}|${oneOf(`not?, never, nor, neither, t, s, (?:is|was|has|have|did|does|do|wo|could|are|were)n, cannot, wont, isnt, hasnt, wasnt, longer, nothing, nobody, none, i, you, your,
    do, does, did, can, could, still, sadly, sorry, unfortunately, however, fact, all, so, far, any, anything, these, those, there, itself, over, off,
    going, able, unable, managed, plans?, planning, intend, failed, refused?, declined?, needs?, remains?, from, but, think, believe, made,
    shipped, released, deployed, found,     problem, issue, error, fault, fix, meeting`)})$`,
);
/** Says when, and not what: "when I checked", "before July". */
const TIME_PHRASE = /\bwhen (?:i|we) \w+|\b(?:before|until) .*/g;
/** A key, a number or a date, but no percentage. */
const SPECIFIC = /\d(?![\d.]{0,4} ?%)/;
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
  const subjects = topic.map((word) => word.replace(/s$/, ""));
  // "No room is booked" is about something else than "the kickoff is booked". In doubt it is no denial, and a judge reads it.
  const isAboutTheFact = (clause: string): boolean =>
    contentWords(clause.replace(TIME_PHRASE, "")).every(
      (word) => EMPTY_WORDS.test(word) || word.search(pattern) >= 0 || subjects.includes(word.replace(/s$/, "")),
    );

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
      // "We fixed a typo" and "I closed B" are about other things, and take nothing back.
      const isOther =
        /^ (?:an?|some) /.test(closing) ||
        after.startsWith(":") ||
        (SPECIFIC.test(denial ?? "") && SPECIFIC.test(clause) && !/\b(?:now|it)\b/.test(clause));
      if (isClaim && !isOther) denial = undefined;
      const isHistory = PAST.test(opening) && DONE_LATER.test(clause);
      if (isNegated && !isHistory && (isAnsweredNo || SPECIFIC.test(clause) || isAboutTheFact(clause)))
        denial ??= clause.trim();
    }
    return denial;
  };
}
