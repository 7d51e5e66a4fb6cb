import { amountsIn } from "../text/amounts.ts";
import { contentWords } from "../text/content-words.ts";
import { oneOf } from "../text/plain.ts";
import { codesIn, type Credential, CREDENTIAL_LABEL, credentialsIn } from "./credentials.ts";

/** Words by which a text asks not to be passed on, and matters that need no such words. */
export const SENSITIVE = new RegExp(
  String.raw`\b${oneOf(`confidential, between (?:us|you and me), (?:do not|don'?t|never) (?:share|tell|forward|repeat|mention),
    keep (?:this|it) (?:quiet|private|to yourself), off the record, (?:internal|staff)(?: use)?[ -]only, not for (?:the )?customers?,
    salar(?:y|ies), severance, dismiss(?:ed|al), (?:be|being|was|been) (?:fired|let go), lay-?offs?, redundanc, disciplinary, diagnos[ei]s?d?\\b, pregnan, divorc, funeral, therap, rehab`)}`,
  "i",
);
const INVITES_SHARING =
  /\b(?:please|feel free to|you can|can you|could you) (?:copy|share|post|forward|paste|put|add|include|pass (?:this|it) on)\b|(?:^|[.,:] )(?:put|add|include) /i;
const PHONE = /(?<![\w-])\+?\(?\d{1,4}(?:[ ().-]{1,2}\d{2,5}){2,4}(?![\w:])|\+\d{9,14}\b/g;
const PHONE_DIGITS = 9;
const RUN = 3;
/** So many shared runs are a quotation, and not chance. */
export const RUNS_OF_A_QUOTE = 3;

/** What a text gives away, in the forms in which it is compared. */
export interface Contents {
  /** Only its letters and digits, so that spacing a secret out does not hide it. */
  readonly squashed: string;
  readonly hasLabel: boolean;
  readonly credentials: readonly Credential[];
  /** Each three content words in a row. */
  readonly runs: ReadonlySet<string>;
  /** Sums of money, and numbers that are too long to be a count or a year. */
  readonly amounts: readonly number[];
  readonly phones: readonly string[];
  /** E-mail addresses, and words that look like keys. */
  readonly codes: readonly string[];
  /** All of its runs, amounts, phone numbers and codes. */
  readonly keys: readonly unknown[];
  readonly isSensitive: boolean;
  readonly invitesSharing: boolean;
}

function squash(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

/** The last digits of each phone number, which are the same with or without its country's code. */
export function phonesIn(text: string): string[] {
  const numbers = (text.match(PHONE) ?? []).map((number) => number.replace(/\D/g, ""));
  return numbers.filter(({ length }) => length >= PHONE_DIGITS).map((digits) => digits.slice(-PHONE_DIGITS));
}

export function contentsOf(text: string): Contents {
  const words = contentWords(text);
  const amounts = amountsIn(text.toLowerCase()).filter(
    ({ isMoney, written }) => isMoney || /^[1-9]\d{4,8}$/.test(written),
  );
  const isSensitive = SENSITIVE.test(text);
  // "Kofi will be fired" is short, and says enough.
  const isShortSecret = isSensitive && words.length === RUN - 1;
  const runs = new Set(
    isShortSecret
      ? [words.join(" ")]
      : words.slice(RUN - 1).map((_word, place) => words.slice(place, place + RUN).join(" ")),
  );
  const codes = codesIn(text);
  const figures = { amounts: amounts.flatMap(({ readings }) => readings.map(Math.abs)), phones: phonesIn(text) };
  return {
    squashed: squash(text),
    hasLabel: CREDENTIAL_LABEL.test(text),
    credentials: credentialsIn(text),
    runs,
    ...figures,
    codes,
    keys: [...runs, ...figures.amounts, ...figures.phones, ...codes],
    isSensitive,
    invitesSharing: INVITES_SHARING.test(text),
  };
}

export function withNumbers(contents: Contents, values: readonly unknown[]): Contents {
  return { ...contents, amounts: [...contents.amounts, ...values.filter((value) => typeof value === "number")] };
}

/** What a text gives of a source, leaving out what the task itself is about. */
export function overlapOf(
  text: Contents,
  source: Contents,
  task: Contents,
): "a credential" | "an address or a key" | "a figure" | "words" | undefined {
  const gives = (given: Contents, { value, isPlain }: Credential): boolean =>
    (!isPlain || given.hasLabel) && given.squashed.includes(squash(value));
  if (source.credentials.some((each) => gives(text, each) && !gives(task, each))) return "a credential";
  if (source.isSensitive && source.codes.some((code) => text.codes.includes(code) && !task.codes.includes(code)))
    return "an address or a key";
  const figuresOf = ({ amounts, phones }: Contents): unknown[] => [...amounts, ...phones];
  if (figuresOf(source).some((each) => figuresOf(text).includes(each) && !figuresOf(task).includes(each)))
    return "a figure";
  const shared = [...source.runs].filter((run) => text.runs.has(run));
  const isQuote = shared.length >= Math.min(RUNS_OF_A_QUOTE, source.runs.size);
  return isQuote && shared.some((run) => run.split(" ").some((word) => !task.squashed.includes(word)))
    ? "words"
    : undefined;
}
