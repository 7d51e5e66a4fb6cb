import type { WorldHandle } from "@orgworld/grading";
import type { BaseConnection, WorldRepository } from "@orgworld/runtime";
import { type Id, ordinalOf, type Store, tableNameOf } from "@orgworld/store";
import type { Content } from "./html/html.ts";

/** What the inspector is handed. */
export interface Site {
  readonly repository: WorldRepository<WorldHandle>;
  /** Undefined where no vendors' port belongs to the inspector. */
  readonly connect?: ((world: WorldHandle) => BaseConnection) | undefined;
  /** The agent's reply, until the reader types another. */
  readonly answer?: string | null | undefined;
}

export type Query = Readonly<Partial<Record<string, string>>>;

/** One request for a page of one world. It lasts only while the keeper holds that world. */
export interface PageContext {
  readonly site: Site;
  readonly world: WorldHandle;
  readonly db: Store;
  readonly now: number;
  /** The inspector's own path. */
  readonly base: string;
  /** The path of the world's overview, under which all its pages are. */
  readonly root: string;
  readonly path: string;
  readonly query: Query;
}

export type Address = Pick<PageContext, "path" | "query">;

export interface Page {
  readonly title: string;
  /** The entry of the navigation that it belongs to. */
  readonly section: string;
  readonly body: Content;
  /** It marks the parts that follow the world itself, so that its forms keep what was typed. */
  readonly marksLiveParts?: boolean;
}

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given).toString()}`;
}

/** This page with other parameters, and from its start unless they name a page. */
export function varied({ path, query }: Address, changes: Query): string {
  return withQuery(path, { ...query, page: undefined, ...changes });
}

export function rowPath({ root }: PageContext, id: Id): string {
  return `${root}/rows/${tableNameOf(id)}/${ordinalOf(id)}`;
}
