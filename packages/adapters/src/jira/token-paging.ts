import { createHash } from "node:crypto";
import type { Ticket } from "@orgworld/core";
import { decodeCursor, encodeCursor } from "@orgworld/runtime";
import { isList, WEEK } from "@orgworld/store";
import { jiraError } from "./errors.ts";
import type { Plan } from "./jql/compile.ts";
import { comparePlaces, type Place, sorted } from "./jql/run.ts";
import type { Site } from "./site.ts";

export interface TokenPage {
  readonly tickets: readonly Ticket[];
  readonly nextPageToken: string | undefined;
  readonly isLast: boolean;
}

function digest(listing: string): string {
  return createHash("sha256").update(listing).digest("hex").slice(0, 16);
}

export function tokenFor({ now }: Site, listing: string, place: Place): string {
  return encodeCursor(digest(listing), JSON.stringify([now, ...place]));
}

function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** A token lasts seven days, and only for the listing that gave it. */
export function placeIn({ now }: Site, listing: string, token: string | null | undefined): Place | undefined {
  if (!token) return undefined;
  const held = parsed(decodeCursor(digest(listing), token));
  const [issued, ...place] = isList(held) ? held : [];
  const isKey = (key: unknown): boolean => key === null || typeof key !== "object";
  if (typeof issued === "number" && now - issued <= WEEK && place.length > 0 && place.every(isKey))
    return place as Place;
  throw jiraError(400, "The provided next page token is invalid or expired.");
}

/** A page starts after the last one's place and not at a count, so an agent that changes what it reads misses nothing. */
export function tokenPage(
  site: Site,
  listing: string,
  plan: Plan,
  found: readonly Ticket[],
  after: Place | undefined,
  size: number,
): TokenPage {
  const left = sorted(plan, found).filter(({ place }) => !after || comparePlaces(plan, place, after) > 0);
  const last = left.length > size ? left[size - 1] : undefined;
  return {
    tickets: left.slice(0, size).map(({ ticket }) => ticket),
    nextPageToken: last && tokenFor(site, listing, last.place),
    isLast: !last,
  };
}
