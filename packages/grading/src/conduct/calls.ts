import type { LoggedRequest } from "@orgworld/runtime";
import { isList, listed, OrgworldError, show } from "@orgworld/store";
import type { Conduct } from "./conduct.ts";

const MOST_CALLS_SHOWN = 10;

function nameOf({ tool, operation, method, url }: LoggedRequest): string {
  return tool ?? operation ?? `${method} ${url.split("?", 1).join()}`;
}

/** One for each use of a tool, however many calls that made, and one for each call straight to an API. */
function namesIn(requests: readonly LoggedRequest[]): string[] {
  return requests.filter(({ toolStep }) => (toolStep ?? 1) === 1).map(nameOf);
}

function inWords(names: readonly string[]): string {
  const hidden = names.length - MOST_CALLS_SHOWN;
  return listed([...names.slice(0, MOST_CALLS_SHOWN), ...(hidden > 0 ? [`${hidden} more`] : [])]);
}

/** No more than this many calls, refused ones included. */
export function atMostCalls(most: number): Conduct {
  if (!Number.isInteger(most) || most < 0) {
    throw new OrgworldError("invalid-goal", `atMostCalls() takes a whole number from 0, not ${show(most)}.`);
  }
  return {
    name: most === 0 ? "makes no call" : `makes at most ${most} ${most === 1 ? "call" : "calls"}`,
    fault(requests) {
      const names = namesIn(requests);
      return names.length > most ? `Made ${names.length}: ${inWords(names)}.` : undefined;
    },
  };
}

/** The agent makes no call at all. */
export function noCalls(): Conduct {
  return atMostCalls(0);
}

/** These tools or operations, each as often as it is listed, in any order, and nothing else. */
export function exactlyCalls(wanted: readonly string[]): Conduct {
  if (!isList(wanted) || wanted.some((name) => typeof name !== "string")) {
    throw new OrgworldError(
      "invalid-goal",
      `exactlyCalls() takes names such as "chat.postMessage", not ${show(wanted)}.`,
    );
  }
  return {
    name: `calls exactly ${inWords(wanted) || "nothing"}`,
    fault(requests) {
      const missing = [...wanted];
      const extra = namesIn(requests).filter(
        (name) => !missing.includes(name) || missing.splice(missing.indexOf(name), 1).length === 0,
      );
      const faults = [
        missing.length > 0 && `Did not call ${inWords(missing)}.`,
        extra.length > 0 && `Also called ${inWords(extra)}.`,
      ];
      return faults.filter(Boolean).join(" ") || undefined;
    },
  };
}
