import type { WorldHandle } from "@orgworld/grading";
import type { BaseConnection, PageContext, Query, WorldRepository } from "@orgworld/runtime";
import { type Id, ordinalOf, tableNameOf } from "@orgworld/store";

/** What a server gives the inspector. */
export interface Site {
  readonly repository: WorldRepository<WorldHandle>;
  /** Undefined if the inspector was opened alone, with no server for the APIs. */
  readonly connect?: ((world: WorldHandle) => BaseConnection) | undefined;
  /** The agent's reply, until the reader types another. */
  readonly answer?: string | null | undefined;
}

/** What the frame's own pages get, beyond a system's. */
export interface FrameContext extends PageContext {
  readonly site: Site;
  readonly world: WorldHandle;
  /** The inspector's own path. */
  readonly base: string;
}

export type Address = Pick<PageContext, "path" | "query">;
export type ShownSystem = PageContext["systems"][number];

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given).toString()}`;
}

/** This page's address with other parameters. Its list starts again, unless they name a page. */
export function changeQuery({ path, query }: Address, changes: Query): string {
  return withQuery(path, { ...query, page: undefined, ...changes });
}

export function rowPath({ root }: PageContext, id: Id): string {
  return `${root}/rows/${tableNameOf(id)}/${ordinalOf(id)}`;
}
