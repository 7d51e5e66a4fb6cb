import { OrgworldError } from "@orgworld/store";
import { requireShortName } from "../tables/statements.ts";

/** Texts, quoted names and comments, inside which nothing is a keyword. */
const INERT = /\be'(?:[^'\\]|\\[^]|'')*'|'[^']*'|(\$(?:[a-z_]\w*)?\$)[^]*?\1|(?:"[^"]*")+|--.*|\/\*[^]*?(?:\*\/|$)/gi;
const BARE_NAME = /[a-z_\P{ASCII}][\w$\P{ASCII}]*/giu;

/** The statement with only its keywords, bare names and symbols left. */
function stripLiterals(statement: string): string {
  return statement.replace(INERT, (part) => (/^[-/]/.test(part) ? " " : "''"));
}

export function requireShortNames(statement: string): void {
  for (const part of statement.match(INERT) ?? [])
    if (part.startsWith('"')) requireShortName(part.slice(1, -1).replaceAll('""', '"'));
  for (const name of stripLiterals(statement).match(BARE_NAME) ?? []) requireShortName(name);
}

export function requireReading(statement: string): void {
  const skeleton = stripLiterals(statement);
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
