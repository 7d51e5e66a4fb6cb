import type { Stage } from "./world-state.ts";

/** The worlds behind one origin. */
export interface Directory {
  /** Signs and checks their tokens. */
  readonly secret: string;
  find(id: string): Stage | undefined;
  /**
   * For worlds that live in a database. It locks one, brings it up to date and runs `work`, and resolves once
   * what that changed is durable. It rejects with an `Outage` while the database is away.
   */
  readonly hold?: (<Result>(id: string, work: (stage: Stage | undefined) => Result) => Promise<Result>) | undefined;
  /** While there is only one world: the one that a call without a credential must mean. */
  readonly sole?: SoleWorld | undefined;
  /** The origin for links in answers, if it is not the one that the request names. */
  readonly publicUrl?: string | undefined;
}

export interface SoleWorld {
  readonly stage: Stage;
  /** What an MCP client gets when it registers itself. */
  readonly mcpClient: string;
}

/** Where the worlds are kept cannot be reached. What the work changed may or may not have been stored. */
export class Outage extends Error {
  override readonly name: string = "Outage";
}

/** Runs synchronous work that looks up one world, wherever that lives. */
export function within<Result>(directory: Directory, work: (near: Directory) => Result): Result | Promise<Result> {
  if (!directory.hold) return work(directory);
  // Only the work knows where its credential stands. With no world to find, it changes nothing and names the one it wants.
  let wanted: string | undefined;
  const refusal = work({ ...directory, find: (id) => void (wanted ??= id) });
  if (wanted === undefined) return refusal;
  return directory.hold(wanted, (stage) => work({ ...directory, find: (id) => (id === wanted ? stage : undefined) }));
}
