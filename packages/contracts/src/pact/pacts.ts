import type { LoggedRequest } from "@orgworld/runtime";
import { checkedOptions, isList, isRecord, type Json, keyed, matching, OrgworldError, show } from "@orgworld/store";
import { isContract, type PactRequest, type Replayed, tookEffect, toPactRequest, toReplayed } from "./calls.ts";
import { type MatchingRule, toTemplate } from "./template.ts";

export const STATE = "the earlier calls were made";

/** The state just before one call of one log. */
export interface StateParams {
  readonly log: number;
  readonly call: number;
}

interface PactResponse {
  readonly status: number;
  readonly body?: Json;
  readonly matchingRules?: { readonly body: Readonly<Record<string, MatchingRule>> };
}

interface Interaction {
  readonly description: string;
  readonly providerStates: readonly { readonly name: string; readonly params: StateParams }[];
  readonly request: PactRequest;
  readonly response: PactResponse;
}

/** A contract with one system, in version 3 of Pact's format. Plain JSON. */
export interface Pact {
  readonly consumer: { readonly name: string };
  readonly provider: { readonly name: string };
  readonly interactions: readonly Interaction[];
  readonly metadata: {
    readonly pactSpecification: { readonly version: string };
    /** The calls that the provider states count. Those to other systems are among them, because etags follow every write. */
    readonly orgworld: { readonly format: 1; readonly logs: readonly (readonly Replayed[])[] };
  };
}

/** One log, such as `world.requests()`, or a list of logs. */
export type Logs = readonly LoggedRequest[] | readonly (readonly LoggedRequest[])[];

/** How contracts are named. */
export interface PactOptions {
  /** Your agent's name in the contract and in its file's name. Defaults to `"agent"`. */
  readonly consumer?: string | undefined;
}

export const pactOptions = keyed({
  consumer: matching(/^\w[\w.-]{0,99}$/, "up to 100 letters, digits, dots, _ and -").optional(),
});

function checkLogs(where: string, given: Logs): readonly (readonly LoggedRequest[])[] {
  const logs: readonly unknown[] = isList(given) && given.every(isList) ? given : [given];
  const isCall = (call: unknown): boolean => isRecord(call) && typeof call.url === "string" && isRecord(call.headers);
  if (logs.every((log) => isList(log) && log.every(isCall))) return logs as LoggedRequest[][];
  const shown = isList(given) ? show(given) : `a value of type ${typeof given}`;
  throw new OrgworldError("misuse", `${where} takes a world's requests(), or a list of those, not ${shown}.`);
}

function toPactResponse({ status, answer }: LoggedRequest): PactResponse {
  if (typeof answer !== "object" || answer === null) return { status };
  const { body, rules } = toTemplate(answer);
  return { status, body, matchingRules: { body: rules } };
}

/** Refuses a log with a truncated call that matters: its contract would pass, and prove less than it seems to. */
function replayable(where: string, log: readonly LoggedRequest[]): LoggedRequest[] {
  const isNeeded = (call: LoggedRequest): boolean =>
    isContract({ ...call, truncated: false }) || (call.method !== "GET" && tookEffect(call));
  const cut = log.findIndex((call) => call.truncated && isNeeded(call));
  if (cut < 0) return log.filter((call) => tookEffect(call) || isContract(call));
  const problem = `the log had no room for call ${cut + 1}, ${log[cut]?.operation}, so a contract would lack it`;
  throw new OrgworldError("limit", `${where}: ${problem}. For the calls before it, pass requests().slice(0, ${cut}).`);
}

export function buildPacts(where: string, given: Logs, { consumer = "agent" }: PactOptions): Record<string, Pact> {
  const logs = checkLogs(where, given).map((log) => replayable(where, log));
  const replayed = logs.map((log) => log.map(toReplayed));
  const bySystem = new Map<string, Map<string, Interaction>>();
  for (const [log, calls] of logs.entries()) {
    for (const [call, logged] of calls.entries()) {
      if (!isContract(logged)) continue;
      const exchange = { request: toPactRequest(toReplayed(logged)), response: toPactResponse(logged) };
      const interactions = bySystem.get(logged.system) ?? new Map<string, Interaction>();
      bySystem.set(logged.system, interactions);
      const key = JSON.stringify(exchange);
      if (interactions.has(key)) continue;
      const description = `${interactions.size + 1}. ${logged.operation}`;
      interactions.set(key, { description, providerStates: [{ name: STATE, params: { log, call } }], ...exchange });
    }
  }
  const pactWith = (name: string, interactions: Iterable<Interaction>): Pact => ({
    consumer: { name: consumer },
    provider: { name },
    interactions: [...interactions],
    metadata: { pactSpecification: { version: "3.0.0" }, orgworld: { format: 1, logs: replayed } },
  });
  return Object.fromEntries([...bySystem].map(([name, interactions]) => [name, pactWith(name, interactions.values())]));
}

/** Turns the calls that an agent made into a consumer contract for each system that it used, by the system's name. */
export function toPacts(logs: Logs, options: PactOptions = {}): Record<string, Pact> {
  return buildPacts("toPacts", logs, checkedOptions("toPacts", pactOptions, options));
}
