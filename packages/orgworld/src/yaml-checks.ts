import { show } from "@orgworld/store";
import { type Alias, type Document, isAlias, isMap, isScalar, type Node, visit } from "yaml";

export interface Misreading {
  readonly offset: number | undefined;
  readonly problem: string;
}

/** The keys of a world file whose text may well have a # in it. */
const FREE_TEXT = new Set<unknown>(["name", "title", "purpose", "description", "text"]);
/** About what a value's punctuation takes when it is written out. */
const BYTES_FOR_A_NODE = 4;

/** The first place where valid YAML does not mean what its author typed. */
export function misreadingIn(document: Document, text: string): Misreading | undefined {
  let found: Misreading | undefined;
  visit(document, {
    Pair(_place, { key, value }, path) {
      if (!isScalar(key)) return undefined;
      const parent = path.at(-1);
      const plain = isScalar(value) && value.type === "PLAIN" ? value : undefined;
      let problem: string | undefined;
      if (value === null && isMap(parent) && parent.flow)
        problem = `${show(key.source)} is read as a key with no value, because a comma ends a value inside { }. Put text in quotes, and write a number without commas`;
      else if (plain && FREE_TEXT.has(key.value) && /^ *#[^\s#]/.test(text.slice(plain.range?.[1])))
        problem = `the # starts a comment, which cuts ${show(key.source)} short. Put the text in quotes, or a space after the #`;
      else if (plain && /^[1-9]\d{0,2}\.000$/.test(plain.source ?? ""))
        problem = `${plain.source} is read as ${show(plain.value)}. Write the number without the dot`;
      if (problem === undefined) return undefined;
      found = { offset: key.range?.[0], problem };
      return visit.BREAK;
    },
  });
  return found;
}

/**
 * Puts each anchor's value in place of its aliases, up to a size. The parser's own guard counts aliases instead,
 * which refuses ordinary files, and without it the parser takes quadratic time.
 */
export function expandAliases(document: Document, mostBytes: number): Misreading | undefined {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_place, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  let found: Misreading | undefined;
  let bytes = 0;
  let offset: number | undefined;
  visit(document, {
    Alias(_place, alias, path) {
      const target = targets.get(alias);
      offset = alias.range?.[0];
      if (target && !path.includes(target)) return target;
      found = { offset, problem: `the alias *${alias.source} must come after the whole value of &${alias.source}` };
      return visit.BREAK;
    },
    Value(_place, node) {
      bytes += BYTES_FOR_A_NODE + (isScalar(node) ? (node.source?.length ?? 0) : 0);
      if (bytes <= mostBytes) return undefined;
      found = { offset, problem: `with its aliases written out, the file would have over ${mostBytes} bytes` };
      return visit.BREAK;
    },
  });
  return found;
}
