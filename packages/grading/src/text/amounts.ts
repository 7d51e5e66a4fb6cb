import type { Figure } from "./figures.ts";
import { oneOf, placeOf, textAfter, textBefore, withoutLinks } from "./plain.ts";

/** Its readings have their sign and scale. */
export interface Amount extends Omit<Figure<number>, "isSure"> {
  /** Whether it is surely money, rather than a count or a year. */
  readonly isMoney: boolean;
  /** Each currency that it states, as a code in lower case if it has a common one. */
  readonly currencies: readonly string[];
}

const FACTORS = new Map(
  Object.entries({
    "cent cents ¢": 0.01,
    hundred: 100,
    "k thousand thousands grand": 1e3,
    "lakh lakhs": 1e5,
    "m mm mn mil mio million millions": 1e6,
    "crore crores": 1e7,
    "b bn billion billions": 1e9,
    "t tn trillion trillions": 1e12,
  }).flatMap(([names, factor]) => names.split(" ").map((name) => [name, factor] as const)),
);
const CODE = oneOf(`usd, eur, gbp, jpy, cny, rmb, inr, chf, cad, aud, nzd, sgd, hkd, mxn, brl, sek, nok, dkk, pln, czk,
  huf, krw, zar, aed, ils`);
const NAME = oneOf(`(?:(?:us|canadian|australian|singapore|hong kong|new zealand) )?dollars?, euros?, pounds?, sterling,
  quid, pence, yen, yuan, rupees?, (?:swiss )?francs?, pesos?, kron[aeo]r?, reais, rand, r[ou]{1,2}bles?, zloty`);
const SYMBOL = String.raw`(?:\b(?:us|ca?|au?|nz|hk|sg?|mx|r))?\$|(?!¢)\p{Sc}`;
const CODES = Object.entries({
  usd: /^(?:us ?)?(?:\$|dollars?)$/,
  eur: /^(?:€|euros?)$/,
  gbp: /^(?:£|pounds?|sterling|quid)$/,
  jpy: /^(?:¥|yen)$/,
  inr: /^(?:₹|rupees?)$/,
});

const NUMBER =
  /(?<!\d|\d[.,:])(?:\d{1,3}([,. '])\d{3}(?!\d)(?:\1\d{3}(?!\d)){0,4}(?:[.,]\d\d?(?!\d))?|\d{1,15}(?:[.,]\d{1,6})?)(?!\d)/g;
const PREFIX = new RegExp(
  String.raw`(?<sign>(?<![\w)%-])-|(?<!\d )\b(?:minus|negative) )?(?:(?<code>\b${CODE}) ?)?(?:(?<symbol>${SYMBOL}) ?)?(?<inner>(?<=[$\p{Sc}]|${CODE} )-)?$`,
  "u",
);
const SCALE = String.raw`(?:(?:[ -]| \(?in )?(?:${[...FACTORS.keys()].filter((name) => !/^[bt]$/.test(name)).join("|")})|[bt])(?![\w/'])`;
const SUFFIX = new RegExp(
  String.raw`^(?<scale>(?:${SCALE}){0,3})(?: ?\(?(?:in |of )?(?<unit>(?:${CODE}|${NAME})\b|${SYMBOL})(?! ?-?\d))?`,
  "u",
);
const COUNTED = oneOf(
  "percent, per cent, seats, users, licen[cs]es, customers, accounts, rows, people, records, requests, units",
);
const NO_AMOUNT = new RegExp(`^ ?(?:%|${COUNTED}\\b)`);

/** "48.000" is forty-eight thousand in much of Europe and forty-eight elsewhere, so it has two readings. */
function readingsOf(digits: string): number[] {
  const plain = digits.replace(/[ ']/g, "");
  const english = Number(plain.replaceAll(",", ""));
  const continental = Number(plain.replaceAll(".", "").replace(",", "."));
  const isEnglish = !/,\d\d?$/.test(plain);
  const isContinental = !/\.\d\d?$|,\d{3}|\.\d{4}/.test(plain);
  return [...(isEnglish ? [english] : []), ...(isContinental ? [continental] : [])].filter(Number.isFinite);
}

function amountAt(text: string, match: RegExpExecArray): Amount | undefined {
  const [digits] = match;
  const before = textBefore(text, placeOf(match)).slice(-20);
  if (before.endsWith("#")) return undefined;
  const prefix = PREFIX.exec(before);
  const suffix = SUFFIX.exec(textAfter(text, placeOf(match)));
  const { sign, code = "", symbol = "", inner } = prefix?.groups ?? {};
  const { scale = "", unit = "" } = suffix?.groups ?? {};
  const start = match.index - (prefix?.[0].length ?? 0);
  const end = match.index + digits.length + (suffix?.[0].length ?? 0);
  const hasCurrency = code + symbol + unit !== "";
  const isGrouped = /,\d{3}/.test(digits);
  const isPartOfName = start === match.index && (/[a-z]-?$/.test(before) || (!isGrouped && /[/-]$/.test(before)));
  const after = textAfter(text, { end });
  if (/^(?:%|[a-z]\d)/.test(after) || (!hasCurrency && (isPartOfName || NO_AMOUNT.test(after)))) return undefined;
  const scales = scale.match(/[a-z¢]{1,12}/g) ?? [];
  const factor = scales.reduce((product, name) => product * (FACTORS.get(name) ?? 1), (sign ?? inner) ? -1 : 1);
  return {
    start,
    end,
    written: text.slice(start, end),
    readings: readingsOf(digits).map((value) => Math.round(value * factor * 100) / 100),
    // "30m" may be minutes.
    isMoney: hasCurrency || isGrouped || scales.some((name) => name === "k" || name.length > 2),
    currencies: [code, symbol, unit]
      .filter(Boolean)
      .map((each) => CODES.find(([, names]) => names.test(each))?.[0] ?? each),
  };
}

/** The text must be in lower case. Percentages, and numbers in names such as `#15` or `OPS-12`, are no amounts. */
export function amountsIn(text: string): Amount[] {
  return [...withoutLinks(text).matchAll(NUMBER)].flatMap((match) => amountAt(text, match) ?? []);
}
