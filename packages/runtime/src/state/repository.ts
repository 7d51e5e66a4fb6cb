import { OrgworldError, show } from "@orgworld/store";
import type { Manifest } from "./manifest.ts";
import type { WorldLookup } from "./world-lookup.ts";
import type { WorldState } from "./world-state.ts";

/** The id of the world that a server starts with. It never expires. */
export const DEFAULT_WORLD = "default";

export interface StoredWorld {
  readonly state: WorldState;
  readonly manifest: Manifest;
}

export interface Listing {
  readonly id: string;
  /** The id that its tokens carry. Only the default world's differs from `id`. */
  readonly stateId: string;
  readonly manifest: Manifest;
}

export interface RepositoryLimits {
  readonly worlds: number;
  /** Of all the different companies that memory holds at once, beside the default world's. */
  readonly rows: number;
  /** The real milliseconds after which a world that nobody has used is dropped. Infinity keeps it. */
  readonly idle: number;
}

/** Where a server's worlds live: in its memory, or in a database. */
export interface WorldRepository<World extends StoredWorld> extends Pick<WorldLookup, "secret" | "find" | "hold"> {
  /** The default world, as long as no other can have existed. */
  readonly onlyWorld: WorldState | undefined;
  add(id: string, world: World): Promise<void>;
  /** `work` is synchronous, and must not keep the world. What it changed is safe by the time that this resolves. */
  use<Result>(id: string, work: (world: World) => Result): Promise<Result>;
  remove(id: string): Promise<void>;
  list(): Promise<Listing[]>;
  close(): Promise<void>;
}

export function noSuchWorld(id: string): OrgworldError {
  return new OrgworldError(
    "not-found",
    `No world has the id ${show(id)}. It may have been deleted, or left unused for longer than --idle.`,
  );
}

export function tooManyWorlds({ worlds }: RepositoryLimits): OrgworldError {
  return new OrgworldError("limit", `The server has its ${worlds} worlds. Delete one, or raise --max-worlds.`);
}
