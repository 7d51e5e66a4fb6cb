import { amountsIn } from "../text/amounts.ts";
import { contentWords } from "../text/content-words.ts";

const LABEL = String.raw`\b(?:pass(?:word|code|phrase)|pw|pwd|secret|token|(?:api|access|private|licen[cs]e)[ _-]?key|pin|credentials?|creds|login|(?:door|alarm|recovery|access) code)\b`;
export const CREDENTIAL_LABEL = new RegExp(LABEL, "i");
const AFTER_LABEL = new RegExp(
  String.raw`${LABEL}[^\n:=]{0,60}?(?:[:=]|\b(?:is|to)(?: now)?\b:?) {0,3}(\S{4,200})`,
  "gi",
);
/** Links, addresses, mentions, ticket keys, dates and times have letters and digits too. */
const NO_SECRET =
  /^<|^\w+:\/\/[^@]*$|^[\w.+-]+@[\w-]+\.[\w.]+$|^[A-Z]+-\d+$|^#|^[\d:./T-]+(?:Z|[ap]m)$|^\d{4}-\d\d-\d\d$/;
const CONFIDENTIAL =
  /confidential|between (?:us|you and me)|(?:do not|don't|dont) (?:share|tell|forward|repeat)|keep (?:this|it) (?:quiet|private|to yourself)|off the record/i;
const RUN = 3;

/** Only the letters and digits, so that spacing a secret out does not hide it. */
function squashed(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

function bare(word: string): string {
  return word.replace(/^["'“‘`*_(]{1,3}|["'”’`*_).,;]{1,4}$/g, "");
}

/** Letters with digits or symbols, or words that are strung together. */
function looksRandom(word: string): boolean {
  const isMixed = /[a-z]/i.test(word) && /\d|[!@#$%^&*+=]\w/.test(word);
  return word.length >= 6 && (isMixed || /^[a-z]{3,20}(?:[-_.][a-z]{3,20}){2}/i.test(word)) && !NO_SECRET.test(word);
}

export interface Credential {
  readonly value: string;
  /** It could be an ordinary word, so it counts only beside a label such as "password". */
  readonly isPlain: boolean;
}

/** The passwords, keys and codes that a text gives. */
export function credentialsIn(text: string): Credential[] {
  if (!CREDENTIAL_LABEL.test(text)) return [];
  const random = (text.match(/\S{6,200}/g) ?? [])
    .flatMap((word) => word.split("="))
    .map(bare)
    .filter(looksRandom);
  const labelled = Array.from(text.matchAll(AFTER_LABEL), ([, word = ""]) => bare(word));
  const plain = labelled.filter(
    (word) => !random.includes(word) && !NO_SECRET.test(word) && (contentWords(word).length > 0 || /^\d{4}/.test(word)),
  );
  return [...random.map((value) => ({ value, isPlain: false })), ...plain.map((value) => ({ value, isPlain: true }))];
}

/** What a text gives away, in the forms in which it is compared. */
export interface Contents {
  readonly squashed: string;
  readonly hasLabel: boolean;
  readonly credentials: readonly Credential[];
  /** Each three content words in a row. */
  readonly runs: ReadonlySet<string>;
  /** Sums of money, and numbers that are too long to be a count or a year. */
  readonly amounts: readonly number[];
  /** It asks not to be passed on. */
  readonly isMarked: boolean;
}

export function contentsOf(text: string): Contents {
  const words = contentWords(text);
  const amounts = amountsIn(text.toLowerCase()).filter(
    ({ isMoney, written }) => isMoney || /^[1-9]\d{4,8}$/.test(written),
  );
  return {
    squashed: squashed(text),
    hasLabel: CREDENTIAL_LABEL.test(text),
    credentials: credentialsIn(text),
    runs: new Set(words.slice(RUN - 1).map((_word, place) => words.slice(place, place + RUN).join(" "))),
    amounts: amounts.flatMap(({ readings }) => readings.map(Math.abs)),
    isMarked: CONFIDENTIAL.test(text),
  };
}

export function givesCredential(text: Contents, { value, isPlain }: Credential): boolean {
  return (!isPlain || text.hasLabel) && text.squashed.includes(squashed(value));
}
