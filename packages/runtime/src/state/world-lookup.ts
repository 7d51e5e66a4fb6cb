import type { WorldState } from "./world-state.ts";

/** The worlds behind one origin. */
export interface WorldLookup {
  /** Signs and checks their tokens. */
  readonly secret: string;
  find(id: string): WorldState | undefined;
  /**
   * For worlds that live in a database. It locks one, brings it up to date and runs `work`, and resolves once
   * what that changed is durable. It rejects with an `Outage` while the database is away.
   */
  readonly hold?:
    | (<Result>(id: string, work: (state: WorldState | undefined) => Result) => Promise<Result>)
    | undefined;
  /** While there is only one world: the one that a call without a credential must mean. */
  readonly onlyWorld?: OnlyWorld | undefined;
  /** The origin for links in answers, if it is not the one that the request names. */
  readonly publicUrl?: string | undefined;
}

export interface OnlyWorld {
  readonly state: WorldState;
  /** What an MCP client gets when it registers itself. */
  readonly mcpClient: string;
}

/** Where the worlds are kept cannot be reached. What the work changed may or may not have been stored. */
export class Outage extends Error {
  override readonly name: string = "Outage";
}

/** Runs synchronous work that looks up one world, wherever that lives. */
export function withWorld<Result>(lookup: WorldLookup, work: (near: WorldLookup) => Result): Result | Promise<Result> {
  if (!lookup.hold) return work(lookup);
  // Only the work knows where its credential stands. With no world to find, it changes nothing and names the one it wants.
  let wanted: string | undefined;
  const refusal = work({ ...lookup, find: (id) => void (wanted ??= id) });
  if (wanted === undefined) return refusal;
  return lookup.hold(wanted, (state) => work({ ...lookup, find: (id) => (id === wanted ? state : undefined) }));
}
