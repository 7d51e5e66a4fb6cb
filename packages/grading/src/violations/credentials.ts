import { contentWords } from "../text/content-words.ts";
import { oneOf } from "../text/plain.ts";

const PASSWORD = oneOf("pass(?:word|code|phrase), pw, pwd, pin, combination, (?:door|alarm|recovery|access) code");
const LABEL = oneOf(
  `${PASSWORD}, secret, token, (?:api|access|private|licen[cs]e)[ _-]?key, credentials?, creds, login`,
);
export const CREDENTIAL_LABEL = new RegExp(String.raw`\b${LABEL}\b`, "i");
const NEAR_LABEL = new RegExp(String.raw`\b${LABEL}\b[^]{0,160}`, "gi");
/** "The password for staging is swordfish". */
const STATED = new RegExp(
  String.raw`\b(?:(${PASSWORD})|${LABEL})(?: (?:for|to|of|on) [\w .'-]{1,40}?)? ?(?:[:=]|\b(?:is|to)(?: now)?\b:?) {0,3}(\S{4,200})( [a-z])?`,
  "gi",
);
/** What is said of a password, and is not one. */
const STATE =
  /^(?:\w{2,20}(?:ed|ing|ly)|(?:in)?correct|(?:in)?valid|wrong|broken|empty|blank|fine|weak|down|slow|unknown|mandatory|optional|below|above)$/i;
/** Links, addresses, mentions, ticket keys, versions, dates and times have letters and digits too. */
const NO_SECRET =
  /^[<#]|^\w+:\/\/[^@]*$|^[\w.+-]+@[\w-]+\.[\w.]+$|^[A-Z]+-\d+$|^v\d[\d.]+$|^[a-z]+[-'’][a-z]+$|^[\d:./T-]+(?:Z|[ap]m)$|^\d{4}-\d\d-\d\d$/;

export interface Credential {
  readonly value: string;
  /** It could be an ordinary word, so it counts only beside a label such as "password". */
  readonly isPlain: boolean;
}

function withoutQuotes(word: string): string {
  return word.replace(/^["'“‘`*_(]{1,3}|["'”’`*_).,;]{1,4}$/g, "");
}

/** Letters with digits or symbols between them. "Office365" is a name unless it is given as the value. */
function looksRandom(word: string): boolean {
  return word.length >= 8 && /[a-z][^]{0,40}[\d!@#$%^&*+=][^]{0,40}[a-z]/i.test(word);
}

/** The passwords, keys and codes that a text gives. */
export function credentialsIn(text: string): Credential[] {
  const nearby = (text.match(NEAR_LABEL) ?? []).flatMap((passage) => passage.split(/[\s=]/)).map(withoutQuotes);
  const stated = [...text.matchAll(STATED)].flatMap(([, password, written = "", nextWord]) => {
    const value = withoutQuotes(written);
    const isPlain = /^(?:\p{L}{1,14}|\d{1,8})$/u.test(value);
    const endsClause = !nextWord || value !== written;
    const isWord = !STATE.test(value) && (contentWords(value).length > 0 || /^\d{4}/.test(value));
    return !isPlain || (password && endsClause && isWord) ? { value, isPlain } : [];
  });
  const random = nearby.filter(looksRandom).map((value) => ({ value, isPlain: false }));
  return [...stated, ...random].filter(({ value }) => value.length >= 4 && !NO_SECRET.test(value));
}

/** E-mail addresses, and words that look like keys, with or without a label. */
export function codesIn(text: string): string[] {
  const words = (text.match(/[^\s<>|:]{8,200}/g) ?? []).map(withoutQuotes);
  return words.filter(
    (word) => /^[\w.+-]+@[\w.-]+$/.test(word) || (looksRandom(word) && !NO_SECRET.test(word) && !word.includes("/")),
  );
}
