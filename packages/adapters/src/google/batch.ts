import { createHash } from "node:crypto";
import { STATUS_CODES } from "node:http";
import {
  bearerToken,
  type Call,
  defineEndpoint,
  type Endpoint,
  MAX_URL_LENGTH,
  mediaTypeOf,
  parseForm,
  Reply,
  type Subrequest,
  tooLarge,
  unsupported,
} from "@orgworld/runtime";
import { spend } from "@orgworld/store";
import { batchPath, type GoogleApi } from "./api.ts";
import { badRequest, invalid } from "./errors.ts";

const MOST_PARTS = 1000;
/** The headers of a batch that its parts inherit. */
const INHERITED = ["if-match", "if-none-match"];

interface Part {
  readonly contentId: string | undefined;
  /** Absent if the part holds no HTTP request. */
  readonly request: Subrequest | undefined;
}

/** Splits at the first empty line. Clients end their lines either way. */
function splitMessage(message: string): [lines: string[], body: string] {
  const gap = /(?:^|\n)\r?\n/.exec(message);
  const head = gap ? message.slice(0, gap.index) : message;
  if (head.length > MAX_URL_LENGTH) throw tooLarge("The URL and headers of a part", MAX_URL_LENGTH, "characters");
  spend(head.length);
  return [head.replace(/\r?\n(?=[ \t])/g, "").split("\n"), gap ? message.slice(gap.index + gap[0].length) : ""];
}

function parseHeaders(lines: readonly string[]): Record<string, string> {
  const named = lines.filter((line) => line.includes(":"));
  return Object.fromEntries(
    named.map((line) => [
      line.slice(0, line.indexOf(":")).trim().toLowerCase(),
      line.slice(line.indexOf(":") + 1).trim(),
    ]),
  );
}

function readPart(text: string): Part {
  const [envelope, message] = splitMessage(text.slice(text.indexOf("\n") + 1));
  const [[line = "", ...lines], body] = splitMessage(message.trimStart());
  const [method = "", url] = line.trim().split(" ");
  const request =
    url && /^[A-Z]+$/.test(method) ? { method, url, headers: parseHeaders(lines), text: body.trim() } : undefined;
  return { contentId: parseHeaders(envelope)["content-id"], request };
}

function readParts({ request }: Call): Part[] {
  const boundary = /boundary="?([^";]+)/i.exec(request.header("content-type") ?? "")?.[1]?.trim();
  if (mediaTypeOf(request) !== "multipart/mixed" || !boundary) throw badRequest();
  const sections = `\n${request.text}`.split(`\n--${boundary}`, MOST_PARTS + 3).slice(1);
  const parts = sections.filter((section) => !section.startsWith("--") && section.trim() !== "");
  if (parts.length > MOST_PARTS) throw invalid(`A batch can hold at most ${MOST_PARTS} requests.`);
  if (parts.length === 0) throw badRequest();
  return parts.map(readPart);
}

/** A part takes the batch's query parameters and conditions, unless it has its own. */
function withInherited({ request: outer }: Call, part: Subrequest): Subrequest {
  const cut = part.url.includes("?") ? part.url.indexOf("?") : part.url.length;
  const query = new URLSearchParams(parseForm(part.url.slice(cut + 1)));
  const own = new Set(query.keys());
  for (const [name, value] of outer.query) if (!own.has(name)) query.append(name, value);
  const headers = { ...part.headers };
  for (const name of INHERITED) {
    const value = headers[name] ?? outer.header(name);
    if (value !== undefined) headers[name] = value;
  }
  return { ...part, url: `${part.url.slice(0, cut)}?${query.toString()}`, headers };
}

function writePart(contentId: string | undefined, { status, headers, body }: Reply): string {
  const json = body === undefined ? "" : JSON.stringify(body);
  return [
    "Content-Type: application/http",
    ...(contentId ? [`Content-ID: ${contentId.replace(/\r/g, "").replace(/^<?/, "$&response-")}`] : []),
    "",
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    ...(json ? ["Content-Type: application/json; charset=UTF-8"] : []),
    ...(headers.etag ? [`ETag: ${headers.etag}`] : []),
    `Content-Length: ${Buffer.byteLength(json)}`,
    "",
    json,
  ].join("\r\n");
}

function runBatch(call: Call): Reply {
  const parts = readParts(call);
  const inParts = parts.map(({ request }) => request?.headers?.authorization?.split(" ").at(-1));
  const tokens = new Set([bearerToken(call.request), ...inParts].filter(Boolean));
  if (tokens.size > 1) throw unsupported("A batch whose parts have different credentials");
  const answers = parts.map(({ contentId, request }) =>
    writePart(contentId, request ? call.send(withInherited(call, request)) : badRequest().reply),
  );
  // No text in an answer can hold a digest of all the answers.
  const boundary = `batch_${createHash("sha256").update(answers.join()).digest("hex").slice(0, 32)}`;
  const body = `${answers.map((answer) => `--${boundary}\r\n${answer}\r\n`).join("")}--${boundary}--\r\n`;
  return new Reply(200, body, { "content-type": `multipart/mixed; boundary=${boundary}` });
}

export function batchEndpoint(api: GoogleApi): Endpoint {
  return defineEndpoint({ name: "batch", hidden: true, method: "POST", path: batchPath(api), handle: runBatch });
}
