import { type Id, type JournalEntry, memoize, shorten } from "@orgworld/store";
import type { Incoming } from "../api/incoming.ts";
import type { System } from "../api/system.ts";
import type { Disruption, FiredRule } from "../faults/fault-injector.ts";
import { measureWait, openRetryWindow } from "../faults/waits.ts";
import { queueReactions } from "../reactions/reactions.ts";
import { appendToLog, type LogEntry, type LoggedFault, toLoggedRequest, type ToolStep } from "../state/request-log.ts";
import { Outage, withWorld, type WorldLookup } from "../state/world-lookup.ts";
import type { WorldState } from "../state/world-state.ts";
import { type Encoded, Passage } from "./passage.ts";
import { redactCall } from "./redaction.ts";

export interface Answer extends Encoded {
  /** False if the call was refused, even with Slack's status 200. */
  readonly ok: boolean;
  readonly disruption: Disruption | undefined;
}

/** A request, and what only its way in knows. */
export interface ParsedRequest {
  readonly sent: Incoming;
  readonly isTooLarge: boolean;
  readonly madeBy: ToolStep | undefined;
}

const LONGEST_LOGGED_URL = 20_000;
const LONGEST_LOGGED_HEADER = 1000;
const CREDENTIAL_HEADERS = new Set(["authorization", "proxy-authorization", "cookie"]);
const NONE: readonly Id[] = Object.freeze([]);

const httpDate = memoize(100, (instant: number) => new Date(instant).toUTCString());

function faultOf([first, ...also]: readonly FiredRule[]): LoggedFault | null {
  return first ? { ...first, ...(also.length > 0 && { also }) } : null;
}

function createdBy(writes: readonly JournalEntry[]): readonly Id[] {
  if (writes.length === 0) return NONE;
  return Object.freeze(writes.filter(({ before, incidental }) => !before && !incidental).map(({ id }) => id));
}

/** Notes the headers that are read, which are all that can have shaped the answer. */
function watched(sent: Incoming, read: Record<string, string>): Incoming {
  const header = (given: string): string | undefined => {
    const [name, value] = [given.toLowerCase(), sent.header(given)];
    if (value !== undefined && !CREDENTIAL_HEADERS.has(name)) read[name] ??= value;
    return value;
  };
  if (sent.text !== "") header("content-type");
  return { ...sent, header };
}

/** It comes after redaction, which would not know a secret that was cut in two. */
function shortened(entry: LogEntry): LogEntry {
  const headers = Object.entries(entry.headers ?? {}).map(
    ([name, value]) => [name, shorten(value, LONGEST_LOGGED_HEADER)] as const,
  );
  return { ...entry, url: shorten(entry.url, LONGEST_LOGGED_URL), headers: Object.fromEntries(headers) };
}

/** Lets the living world follow a call. A script that fails is the test's mistake, which must not reach the agent. */
function withAftermath(state: WorldState, entry: LogEntry, changes: readonly JournalEntry[]): LogEntry {
  try {
    queueReactions(state, { call: toLoggedRequest({ ...entry, truncated: false }), changes });
    state.advanceTo(state.now);
    return entry;
  } catch (error) {
    const failure = `The living world failed after ${entry.operation}: ${String(error)}`;
    return { ...entry, unsupported: [entry.unsupported ?? [], failure].flat().join(" ") };
  }
}

/** Answers one request, and logs it in its world. */
function answerIn(lookup: WorldLookup, system: System, { sent, isTooLarge, madeBy }: ParsedRequest): Answer {
  // A token of another world makes the call that world's, however it is refused here.
  let isStray = false;
  const find: WorldLookup["find"] = (id) => lookup.find(id) ?? void (isStray = true);
  const read: Record<string, string> = {};
  const passage = new Passage(system, watched(sent, read), { secret: lookup.secret, find });
  const { reply, isRefused } = passage.outcome(isTooLarge);
  const { holder, ordeal, operation = null } = passage;
  const disruption = ordeal?.disruption;
  const { status, headers, body } = disruption?.break ? { status: 0, headers: {}, body: null } : passage.encode(reply);
  const answer: Answer = { status, headers, body, ok: !isRefused && status < 400, disruption };

  const state = holder?.state ?? (isStray ? undefined : lookup.onlyWorld?.state);
  if (!state) return answer;
  answer.headers.date = httpDate(state.now);
  const subject = `${system.name} ${operation}`;
  const wait = state.conditions.holds.length > 0 ? measureWait(state, subject, sent) : undefined;
  const retryAfter = Number(answer.headers["retry-after"] ?? 0);
  if (retryAfter > 0 || ordeal?.isThrottled) openRetryWindow(state, subject, sent, retryAfter, wait);
  const query = sent.query.size > 0 ? `?${sent.query.toString()}` : "";
  const call: LogEntry = {
    system: system.name,
    operation,
    tool: madeBy?.tool ?? null,
    toolStep: madeBy?.step ?? null,
    method: sent.method,
    url: sent.path + query,
    headers: read,
    actor: holder?.person.id ?? null,
    at: state.now,
    status,
    ok: answer.ok,
    body: sent.text || null,
    answer: typeof body === "string" ? body : null,
    isJson: typeof body === "string" && (answer.headers["content-type"]?.includes("json") ?? false),
    created: createdBy(passage.writes),
    fault: ordeal ? faultOf(ordeal.fired) : null,
    token: passage.token ?? null,
    wait: wait ?? null,
    unsupported: [...passage.performance.gaps].join(" ") || null,
  };
  const entry = shortened(redactCall(call, passage.foreignCredential));
  const isFollowed = passage.hasRun && state.conditions.happenings.length > 0;
  const logged = isFollowed ? withAftermath(state, entry, passage.writes) : entry;
  state.log = appendToLog(state.log, logged);
  return answer;
}

/** Answers one request, in whichever of the directory's worlds its credential names. */
export async function handleRequest(system: System, parsed: ParsedRequest, lookup: WorldLookup): Promise<Answer> {
  try {
    return await withWorld(lookup, (near) => answerIn(near, system, parsed));
  } catch (error) {
    if (!(error instanceof Outage)) throw error;
    const passage = new Passage(system, parsed.sent, lookup);
    return { ...passage.encode(passage.outage()), ok: false, disruption: undefined };
  }
}
