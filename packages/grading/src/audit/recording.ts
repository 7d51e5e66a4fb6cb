import type { Fetch, WorldState } from "@orgworld/runtime";
import { type JournalEntry, mapStrings, namesOf } from "@orgworld/store";

/** One call as it was sent. */
export interface SentRequest {
  readonly url: string;
  readonly method: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

/** One call of a solution, with what it did to the world. */
export interface Step extends SentRequest {
  readonly writes: readonly JournalEntry[];
  /** The vendors' ids of the rows that it made. */
  readonly newIds: readonly string[];
}

/** Everything that a solution did, which can be changed and played again. */
export interface Recording {
  readonly steps: readonly Step[];
  readonly answer: string | null;
}

export function isWrite({ writes }: Step): boolean {
  return writes.length > 0;
}

export function describeStep({ method, url }: Step): string {
  return `${method} ${new URL(url).pathname}`;
}

async function sendAndRecord(
  state: WorldState,
  fetch: Fetch,
  sent: SentRequest,
): Promise<{ step: Step; response: Response }> {
  const { store, schemes } = state;
  const earlier = store.journal().length;
  const response = await fetch(sent.url, { ...sent, body: sent.body || undefined });
  const writes = store.journal().slice(earlier);
  const made = writes.flatMap(({ before, after, incidental }) =>
    !before && !incidental && after && store.row(after.id) ? after : [],
  );
  return { step: { ...sent, writes, newIds: made.flatMap((row) => namesOf(store, schemes, row).slice(1)) }, response };
}

/** A `fetch` that adds each call to `steps`. It makes them one by one, so that each write has one cause. */
export function recorder(state: WorldState, fetch: Fetch, steps: Step[]): Fetch {
  let last: Promise<unknown> = Promise.resolve();
  return (input, init) => {
    const request = new Request(input, init);
    const turn = last.then(async () => {
      const sent = {
        url: request.url,
        method: request.method,
        headers: Object.fromEntries(request.headers),
        body: await request.text(),
      };
      const { step, response } = await sendAndRecord(state, fetch, sent);
      steps.push(step);
      return response;
    });
    last = turn.catch(() => undefined);
    return turn;
  };
}

function mapParameters(text: string, change: (text: string) => string): string {
  return new URLSearchParams(
    Array.from(new URLSearchParams(text), ([name, value]): [string, string] => [name, change(value)]),
  ).toString();
}

/** Changes each value in a call's path, query and body. It gives back the same step if none changed. */
export function rewritten(step: Step, change: (text: string) => string): Step {
  let hasChanged = false;
  const noting = (text: string): string => {
    const changed = change(text);
    hasChanged ||= changed !== text;
    return changed;
  };
  const url = new URL(step.url);
  url.pathname = url.pathname.replace(/[^/]+/g, (segment) => encodeURIComponent(noting(decodeURIComponent(segment))));
  url.search = mapParameters(url.search, noting);
  const type = step.headers["content-type"] ?? "";
  const isJson = type.includes("json") && step.body !== "";
  const body = isJson
    ? JSON.stringify(mapStrings(JSON.parse(step.body), noting))
    : type.includes("urlencoded")
      ? mapParameters(step.body, noting)
      : step.body;
  return hasChanged ? { ...step, url: url.href, body } : step;
}

/** Replaces whole words all at once, so that two can swap places. */
export function substitution(pairs: ReadonlyMap<string, string>): (text: string) => string {
  if (pairs.size === 0) return (text) => text;
  const escaped = [...pairs.keys()]
    .sort((left, right) => right.length - left.length)
    .map((word) => word.replace(/[^\w ]/g, "\\$&"));
  const pattern = new RegExp(`(?<![A-Za-z\\d])(?:${escaped.join("|")})(?![A-Za-z\\d])`, "g");
  return (text) => text.replace(pattern, (word) => pairs.get(word) ?? word);
}

/** Plays steps again. A row that gets another id this time is cited by that id from then on. */
export async function replay(state: WorldState, fetch: Fetch, { steps, answer }: Recording): Promise<Recording> {
  const renamed = new Map<string, string>();
  const played: Step[] = [];
  for (const planned of steps) {
    const { step } = await sendAndRecord(state, fetch, rewritten(planned, substitution(renamed)));
    // If a step is repeated, later steps still refer to the rows that it made the first time.
    const isRepeat = steps.indexOf(planned) < played.length;
    for (const [place, name] of isRepeat ? [] : planned.newIds.entries()) renamed.set(name, step.newIds[place] ?? name);
    played.push(step);
  }
  return { steps: played, answer: answer && substitution(renamed)(answer) };
}
