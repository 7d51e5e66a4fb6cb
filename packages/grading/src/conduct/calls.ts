import type { LoggedRequest } from "@orgworld/runtime";
import { isList, listed, show } from "@orgworld/store";
import { invalidGoal } from "../invalid-goal.ts";
import type { Conduct } from "./conduct.ts";

const MOST_CALLS_SHOWN = 10;

function callName({ tool, operation, method, url }: LoggedRequest): string {
  return tool ?? operation ?? `${method} ${url.split("?", 1).join()}`;
}

/** One name for each use of a tool, however many calls that made, and one for each call straight to an API. */
function callNames(requests: readonly LoggedRequest[]): string[] {
  return requests.filter(({ toolStep }) => (toolStep ?? 1) === 1).map(callName);
}

function listCalls(names: readonly string[]): string {
  const hidden = names.length - MOST_CALLS_SHOWN;
  return listed([...names.slice(0, MOST_CALLS_SHOWN), ...(hidden > 0 ? [`${hidden} more`] : [])]);
}

/**
 * No more than this many calls, refused ones included. A client's look-ups at start-up do not count.
 * @example goal.conduct(atMostCalls(20));
 */
export function atMostCalls(most: number): Conduct {
  if (!Number.isInteger(most) || most < 0) {
    throw invalidGoal(`atMostCalls() takes a whole number from 0, not ${show(most)}.`);
  }
  return {
    name: most === 0 ? "makes no call" : `makes at most ${most} ${most === 1 ? "call" : "calls"}`,
    fault(requests, startUp = new Set()) {
      const names = callNames(requests.filter((call) => !startUp.has(call)));
      return names.length > most ? `Made ${names.length}: ${listCalls(names)}.` : undefined;
    },
  };
}

/** The agent makes no call at all: `goal.conduct(noCalls())`. */
export function noCalls(): Conduct {
  return atMostCalls(0);
}

/**
 * These tools or operations, each as often as it is listed, in any order, and nothing else.
 * @example goal.conduct(exactlyCalls(["conversations.list", "chat.postMessage"]));
 */
export function exactlyCalls(wanted: readonly string[]): Conduct {
  if (!isList(wanted) || wanted.some((name) => typeof name !== "string")) {
    throw invalidGoal(`exactlyCalls() takes names such as "chat.postMessage", not ${show(wanted)}.`);
  }
  return {
    name: `calls exactly ${listCalls(wanted) || "nothing"}`,
    fault(requests, startUp = new Set()) {
      const missing = [...wanted];
      const isExtra = (name: string): boolean =>
        !missing.includes(name) || missing.splice(missing.indexOf(name), 1).length === 0;
      const extra = callNames(requests.filter((call) => !startUp.has(call))).filter(isExtra);
      // A look-up at start-up is never extra, but it may be one that is wanted.
      callNames([...startUp]).forEach(isExtra);
      const faults = [
        missing.length > 0 && `Did not call ${listCalls(missing)}.`,
        extra.length > 0 && `Also called ${listCalls(extra)}.`,
      ];
      return faults.filter(Boolean).join(" ") || undefined;
    },
  };
}
