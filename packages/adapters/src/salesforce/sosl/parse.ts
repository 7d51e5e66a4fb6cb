import { unsupported } from "@orgworld/runtime";
import { condition, lastClauses, refuseTracking, selectList } from "../soql/parse.ts";
import { Source } from "../soql/source.ts";
import type { Query, SelectItem } from "../soql/syntax.ts";
import { refuseUnescaped } from "./terms.ts";

export const SEARCH_GROUPS = ["all", "name", "email", "phone", "sidebar"] as const;
export type SearchGroup = (typeof SEARCH_GROUPS)[number];

/** What to return of one object. */
export interface Returning {
  readonly source: Source;
  readonly query: Query;
}

export interface Search {
  readonly term: string;
  readonly group: SearchGroup;
  /** Empty for the ids of every searchable object. */
  readonly returning: readonly Returning[];
  readonly limit: number | undefined;
  readonly withLabels: boolean;
}

/** Such as `Account(Name WHERE Industry = 'Retail' LIMIT 5)`. */
export function returning(source: Source): Returning {
  const path = source.take("word");
  const from = [{ path }] as const;
  const id: SelectItem = { kind: "value", expression: { ...path, text: "Id" } };
  if (!source.sees("(")) return { source, query: { select: [id], from, orderBy: [] } };
  const query = source.bracketed((): Query => {
    const select = selectList(source);
    if (source.sees("using", "listview")) throw unsupported("USING LISTVIEW in SOSL");
    return { select, from, where: source.accept("where") ? condition(source) : undefined, ...lastClauses(source) };
  });
  return { source, query };
}

function withClauses(source: Source): Pick<Search, "withLabels"> {
  let withLabels = false;
  while (source.accept("with")) {
    // Nothing is ever corrected, so either setting is honoured as far as a correct term goes.
    if (source.accept("spell_correction", "=") && source.oneOf("true", "false")) continue;
    if (source.oneOf("user_mode", "system_mode")) continue;
    if (source.accept("metadata", "=", "'labels'")) {
      withLabels = true;
      continue;
    }
    const feature = source.oneOf("data category", "division", "highlight", "network", "pricebookid", "snippet");
    throw feature ? unsupported(`WITH ${feature.toUpperCase()} in SOSL`) : source.unexpected();
  }
  return { withLabels };
}

function searchGroup(source: Source): SearchGroup {
  if (!source.accept("in")) return "all";
  const group = source.oneOf(...SEARCH_GROUPS);
  if (!group) throw source.unexpected();
  source.expect("fields");
  return group;
}

export function parseSosl(text: string): Search {
  const source = new Source(text, "SOSL");
  if (!source.accept("find") || source.peek().kind !== "braces") {
    throw source.malformed(undefined, "No search term found. The search term must be enclosed in braces.");
  }
  const braces = source.next();
  const term = braces.text.slice(1, -1);
  refuseUnescaped(term, braces.offset + 1);
  const group = searchGroup(source);
  const objects = source.accept("returning") ? source.separated(",", () => returning(source)) : [];
  const search = { term, group, returning: objects, ...withClauses(source), limit: source.count("limit") };
  if (source.sees("using", "advanced")) throw unsupported("USING ADVANCED SEARCH");
  refuseTracking(source);
  source.finish();
  return search;
}
