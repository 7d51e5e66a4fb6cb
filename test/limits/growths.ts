// The ways in which one value can grow. Each takes a count of repeats, and gives text.

/** Each stresses some parser: a word, an escape, a separator, or markup that opens and never closes. */
const FILLERS = [
  ["a", "a ", "9", " ", "\n", "\u0001", "é🙂 ", "\\", '"', "'", "%", "+", "&", ",", ";", ".", "/", "-", "a@", "a."],
  ["*", "*a ", "_a ", "~", "`", "```\n", "(", "[", "[a|", "[a](", "{", "{a}", "<", "<@", "<a>", ":a", "!", "|", "#a "],
  ["* a\n", "> ", "h1. a\n", "||a", "@{a.", "@a ", "http://a.b/ ", "token=a&", "ow1-", "1d "],
].flat();
/** A little under the limits on the keys of an object, and on the names between commas. */
const MOST_KEYS = 9900;
const SEPARATORS = [",", " ", "\n", ";", " OR "];

function numbered(count, make) {
  return Array.from({ length: count }, (_, index) => make(index.toString(36)));
}

/** A text keeps its start or its end, so that it may still pass for what it was. */
export function textGrowths(own) {
  return [
    ...SEPARATORS.map((separator) => [
      `repeated with ${JSON.stringify(separator)}`,
      (count) => (own + separator).repeat(count) + own,
    ]),
    ["as a list of different names", (count) => numbered(Math.min(count, MOST_KEYS), (id) => id + own).join()],
    ...FILLERS.flatMap((filler) => [
      [`followed by ${JSON.stringify(filler)}`, (count) => `${own}${filler.repeat(count)}x`],
      [`after ${JSON.stringify(filler)}`, (count) => filler.repeat(count) + own],
    ]),
  ];
}

function listGrowths(own) {
  const items = (own.length > 0 ? own : ["a"]).map((item) => JSON.stringify(item)).join();
  const renamed = (id) => items.replace(/"(?=[^"]*"(?:[,\]}]|$))(?![:,\]}])/g, `"${id}`);
  return [
    ["with its items repeated", (count) => `[${`${items},`.repeat(count)}${items}]`],
    ["with different items", (count) => `[${numbered(count, renamed).join()}]`],
    ["full of zeros", (count) => `[${"0,".repeat(count)}0]`],
    ["full of empty objects", (count) => `[${"{},".repeat(count)}{}]`],
  ];
}

function objectGrowths(own) {
  const text = JSON.stringify(own);
  const withKeys = (value) => (count) =>
    `{${numbered(Math.min(count, MOST_KEYS), (id) => `"k${id}":${value}`).join()}${text === "{}" ? "" : ","}${text.slice(1)}`;
  return [
    ["with many texts", withKeys('"a"')],
    ["with many lists", withKeys("[]")],
    ["with a long key", (count) => `{"${"k".repeat(count)}":1${text === "{}" ? "" : ","}${text.slice(1)}`],
    ["nested in itself", (count) => `${`{"content":[${text}],"a":`.repeat(count)}0${"}".repeat(count)}`],
  ];
}

/** These give JSON. */
export function jsonGrowths(own) {
  if (Array.isArray(own)) return listGrowths(own);
  if (typeof own === "object" && own !== null) return objectGrowths(own);
  if (typeof own === "number") return [["as a larger number", (count) => String(count * 1000)]];
  return textGrowths(String(own ?? "")).map(([how, grow]) => [how, (count) => JSON.stringify(grow(count))]);
}
