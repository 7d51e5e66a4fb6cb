import { atMost, type Call, defineEndpoint, Refusal, type Reply } from "@orgworld/runtime";
import { isList, isRecord } from "@orgworld/store";
import { z } from "zod";
import { badRequest, notFound, SalesforceError } from "../errors.ts";
import { undoneIf } from "../records/outcomes.ts";
import { DATA } from "../versions.ts";
import { flag } from "./collections.ts";
import { References } from "./references.ts";
import { tree } from "./tree.ts";

const MOST_PARTS = 25;
const MOST_QUERIES = 5;
const DATA_URL = /^\/services\/data\/v\d+\.0(\/|$)/;
const QUERY_URL = /^\/services\/data\/v\d+\.0\/(query|queryAll|composite\/sobjects)\b/;
const ROLLED_BACK = badRequest(
  "PROCESSING_HALTED",
  "The transaction was rolled back since another operation in the same transaction failed.",
).reply;

const method = z
  .string()
  .toUpperCase()
  .pipe(z.enum(["GET", "POST", "PATCH", "PUT", "DELETE"]));
const compositePart = z.object({
  method,
  url: z.string(),
  referenceId: z.string(),
  body: z.unknown().optional(),
  httpHeaders: z.record(z.string(), z.string()).nullish(),
});
type CompositePart = z.infer<typeof compositePart>;

function partsOf<Part extends z.ZodType>(part: Part): z.ZodArray<Part> {
  const message = `A request can hold at most ${MOST_PARTS} subrequests.`;
  return atMost(MOST_PARTS, z.array(part).min(1), () => badRequest("LIMIT_EXCEEDED", message));
}

/** A part takes the options that the whole request's headers set. */
function send(call: Call, part: Pick<CompositePart, "method" | "url" | "body" | "httpHeaders">): Reply {
  if (!DATA_URL.test(part.url)) return notFound().reply;
  const inherited = ["sforce-duplicate-rule-header", "sforce-query-options"].map((name): [string, string] => [
    name,
    call.request.header(name) ?? "",
  ]);
  const headers = { ...Object.fromEntries(inherited), "content-type": "application/json", ...part.httpHeaders };
  const text = part.body == null ? "" : JSON.stringify(part.body);
  return call.send({ method: part.method, url: part.url, headers, text });
}

function checkEnvelope(parts: readonly CompositePart[]): void {
  if (parts.filter(({ url }) => QUERY_URL.test(url)).length > MOST_QUERIES) {
    throw badRequest("LIMIT_EXCEEDED", `A request can hold at most ${MOST_QUERIES} queries and collections.`);
  }
  for (const [index, { referenceId, httpHeaders }] of parts.entries()) {
    if (!/^[A-Za-z0-9]\w*$/.test(referenceId)) {
      const rule =
        "must start with a letter or a number, and it can contain only letters, numbers and underscores ('_').";
      throw badRequest("JSON_PARSER_ERROR", `Provided referenceId ('${referenceId}') ${rule}`);
    }
    if (parts.findIndex((other) => other.referenceId === referenceId) < index) {
      throw badRequest("INVALID_INPUT", "Duplicate ReferenceId provided in the request.");
    }
    const fixed = Object.keys(httpHeaders ?? {}).find((name) => /^(accept|authorization|content-type)$/i.test(name));
    if (fixed) throw badRequest("INVALID_INPUT", `The header ${fixed} cannot be set on a subrequest.`);
  }
}

/** A collection answers 200 even where its records failed. */
function hasFailed({ status, body }: Reply): boolean {
  return (
    (status >= 300 && status !== 304) || (isList(body) && body.some((each) => isRecord(each) && each.success === false))
  );
}

function sendAll(call: Call, parts: readonly CompositePart[], stopsAtFailure: boolean): Reply[] {
  const references = new References();
  const replies: Reply[] = [];
  for (const part of parts) {
    let reply: Reply;
    try {
      reply = send(call, { ...part, url: references.inUrl(part.url), body: references.inBody(part.body) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reply = error.reply;
    }
    replies.push(reply);
    if (stopsAtFailure && hasFailed(reply)) break;
    if (reply.status < 300) references.remember(part.referenceId, reply.body);
  }
  return replies;
}

function headerCase(name: string): string {
  return name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

const HALTED = new SalesforceError(412, "BATCH_PROCESSING_HALTED", "Batch processing halted per request").reply;

export const compositeEndpoints = [
  defineEndpoint({
    name: "composite",
    summary: "Make up to 25 calls, of which later ones may use the results of earlier ones.",
    method: "POST",
    path: `${DATA}/composite`,
    body: z.object({ allOrNone: flag, collateSubrequests: flag, compositeRequest: partsOf(compositePart) }),
    handle(call) {
      const parts = call.body.compositeRequest;
      const allOrNone = call.body.allOrNone === true;
      checkEnvelope(parts);
      const { result: replies, isUndone } = undoneIf(
        call.db,
        () => sendAll(call, parts, allOrNone),
        (all) => allOrNone && all.some(hasFailed),
      );
      const compositeResponse = parts.map(({ referenceId }, index) => {
        const own = replies[index];
        const { status, body = null, headers } = own && (!isUndone || hasFailed(own)) ? own : ROLLED_BACK;
        const httpHeaders = Object.fromEntries(
          Object.entries(headers).map(([name, value]) => [headerCase(name), value]),
        );
        return { body, httpHeaders, httpStatusCode: status, referenceId };
      });
      return { compositeResponse };
    },
  }),
  defineEndpoint({
    name: "composite.batch",
    summary: "Make up to 25 separate calls.",
    method: "POST",
    path: `${DATA}/composite/batch`,
    body: z.object({
      haltOnError: flag,
      batchRequests: partsOf(z.object({ method, url: z.string(), richInput: z.unknown().optional() })),
    }),
    handle(call) {
      const { batchRequests, haltOnError } = call.body;
      let hasErrors = false;
      const results = batchRequests.map((part) => {
        const url = part.url.replace(/^\/?(?=v\d)/, "/services/data/");
        const { status, body = null } =
          haltOnError && hasErrors ? HALTED : send(call, { method: part.method, url, body: part.richInput });
        hasErrors ||= status >= 400;
        return { statusCode: status, result: body };
      });
      return { hasErrors, results };
    },
  }),
  tree,
  defineEndpoint({
    name: "composite.resources",
    summary: "List the composite resources.",
    method: "GET",
    path: `${DATA}/composite`,
    handle: ({ request }) =>
      Object.fromEntries(["tree", "batch", "sobjects"].map((name) => [name, `${request.path}/${name}`])),
  }),
];
