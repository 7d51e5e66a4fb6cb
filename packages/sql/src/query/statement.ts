import { OrgworldError } from "@orgworld/core";

/** Texts, quoted names and comments, inside which nothing is a keyword or a parameter. */
const INERT = /'[^']*'|"[^"]*"|--.*|\/\*[^]*?(?:\*\/|$)/g;
const PARAMETER = new RegExp(`${INERT.source}|\\$(\\d+)`, "g");

/** The statement with only its keywords, bare names and symbols left. */
export function skeletonOf(statement: string): string {
  return statement.replace(INERT, (part) => (/^['"]/.test(part) ? "''" : " "));
}

export function withLiterals(statement: string, literalOf: (index: number) => string): string {
  return statement.replace(PARAMETER, (part, number?: string) => (number ? literalOf(Number(number) - 1) : part));
}

export function requireReading(statement: string): void {
  const skeleton = skeletonOf(statement);
  if (
    /^[\s(]*(select|with|values|table|explain)\b/i.test(skeleton) &&
    !/\b(insert|update|delete|merge|into)\b|;\s*\S/i.test(skeleton)
  )
    return;
  throw new OrgworldError(
    "misuse",
    "SQL over a world is read-only, one query at a time. Write through world.as(person).",
  );
}
