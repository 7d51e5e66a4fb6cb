import type { WorldState } from "./world-state.ts";

/** Exchanges the hosts of links, between those in a world's rows and those that its clients know. */
export interface LinkTranslation {
  readonly toShown: (text: string) => string;
  readonly toStored: (text: string) => string;
}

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
  /** Whether a client that polls moves the clock to the next delayed reaction. Stock clients have no other way to wait. */
  readonly endsWaits?: boolean | undefined;
  readonly links?: LinkTranslation | undefined;
}

export interface OnlyWorld {
  readonly state: WorldState;
  /** What an MCP client gets when it registers itself. */
  readonly mcpClient: string;
}

/** The database that holds the worlds cannot be reached. What the work changed may or may not have been stored. */
export class Outage extends Error {
  override readonly name: string = "Outage";
}

/** Runs synchronous work on the world with this id, wherever that is kept. The work gets undefined if there is none. */
export function withWorld<Result>(
  lookup: WorldLookup,
  id: string | undefined,
  work: (state: WorldState | undefined) => Result,
): Result | Promise<Result> {
  if (id === undefined) return work(undefined);
  return lookup.hold ? lookup.hold(id, work) : work(lookup.find(id));
}
