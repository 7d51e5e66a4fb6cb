import { parameter, unsupported, WORK_PER_CHARACTER } from "@orgworld/runtime";
import { checkInput, spend } from "@orgworld/store";
import { z } from "zod";
import { inOrg } from "../define.ts";
import { badRequest } from "../errors.ts";
import { Org } from "../objects/org.ts";
import { Source } from "../soql/source.ts";
import { parseSosl, type Returning, returning, SEARCH_GROUPS } from "../sosl/parse.ts";
import { runSearch } from "../sosl/run.ts";
import { escapeTerm } from "../sosl/terms.ts";
import { DATA } from "../versions.ts";

const count = z.coerce.number().int().nonnegative().nullish();
const text = z.string().nullish();
const fields = z.array(z.string()).nullish();
const searchOptions = z.looseObject({
  q: text,
  in: text,
  fields,
  sobjects: z.array(z.object({ name: z.string(), fields, where: text, orderBy: text, limit: count })).nullish(),
  defaultLimit: count,
  overallLimit: count,
  offset: count,
  metadata: text,
});
type SearchOptions = z.infer<typeof searchOptions>;

const MISSING_OPTIONS = [
  "dataCategory",
  "dataCategories",
  "division",
  "netWorkIds",
  "pricebookId",
  "snippet",
  "updateTracking",
  "updateViewStat",
];

/** Each object's options are the clauses of its `RETURNING`, and are read by the same parser. */
function readReturning(options: SearchOptions): Returning[] {
  return (options.sobjects ?? []).map(({ name, where, orderBy, ...own }) => {
    const selected = [own.fields, options.fields].find((list) => list?.length) ?? ["Id"];
    const clauses = {
      WHERE: where,
      "ORDER BY": orderBy,
      LIMIT: own.limit ?? options.defaultLimit,
      OFFSET: options.offset,
    };
    const given = Object.entries(clauses).flatMap(([keyword, value]) =>
      value == null || value === "" ? [] : [keyword, value],
    );
    const sosl = `${name}(${[selected.join(", "), ...given].join(" ")})`;
    spend(sosl.length * WORK_PER_CHARACTER);
    const source = new Source(sosl, "SOSL");
    const parsed = returning(source);
    source.finish();
    return parsed;
  });
}

function parameterised(org: Org, options: SearchOptions): object {
  const missing = MISSING_OPTIONS.find((name) => options[name] != null && options[name] !== false);
  if (missing) throw unsupported(`The search option ${missing}`);
  if (!options.q) throw badRequest("INVALID_SEARCH", "A search term has to be specified with the parameter 'q'");
  const group = SEARCH_GROUPS.find((name) => name === (options.in ?? "all").toLowerCase());
  if (!group) throw badRequest("INVALID_SEARCH", `Invalid value for the parameter 'in': ${options.in}`);
  const objects = readReturning(options);
  const idle =
    objects.length > 0 ? undefined : ["fields", "defaultLimit", "offset"].find((name) => options[name] != null);
  if (idle) throw badRequest("INVALID_SEARCH", `The parameter '${idle}' needs at least one sobject`);
  const withLabels = options.metadata?.toUpperCase() === "LABELS";
  const limit = options.overallLimit ?? undefined;
  return runSearch(org, { term: escapeTerm(options.q), group, returning: objects, limit, withLabels });
}

export const searchEndpoints = [
  inOrg({
    name: "search",
    summary: "Run the SOSL search in q.",
    path: `${DATA}/search`,
    query: z.object({ q: parameter.text }),
    handle: (call, org) => runSearch(org, parseSosl(call.query.q ?? "")),
  }),
  inOrg({
    name: "parameterizedSearch.get",
    summary: "Search for words, without SOSL.",
    path: `${DATA}/parameterizedSearch`,
    query: z.looseObject({
      q: parameter.text,
      in: parameter.text,
      metadata: parameter.text,
      sobject: parameter.list,
      fields: parameter.list,
      defaultLimit: parameter.integer,
      overallLimit: parameter.integer,
      offset: parameter.integer,
    }),
    handle(call, org) {
      const sobjects = call.query.sobject?.map((name) => {
        const option = (key: string): string | null => call.request.query.get(`${name}.${key}`);
        return {
          name,
          fields: option("fields")?.split(","),
          where: option("where"),
          orderBy: option("orderBy"),
          limit: option("limit"),
        };
      });
      const options = checkInput(searchOptions, { ...call.query, sobjects });
      if (options.issues) throw badRequest("INVALID_SEARCH", "Limits and offsets must be whole numbers from 0");
      return parameterised(org, options.data);
    },
  }),
  inOrg({
    name: "parameterizedSearch.post",
    summary: "Search for words, with a filter for each object.",
    method: "POST",
    path: `${DATA}/parameterizedSearch`,
    body: searchOptions,
    handle: (call, org) => parameterised(org, call.body),
  }),
];
