import { createHash } from "node:crypto";
import type { Ticket } from "@orgworld/core";
import { decodeCursor, encodeCursor } from "@orgworld/runtime";
import { WEEK } from "@orgworld/store";
import { z } from "zod";
import { jiraError } from "./errors.ts";
import type { Plan } from "./jql/compile.ts";
import { sortHits, type SortKeys } from "./jql/run.ts";
import type { Site } from "./site.ts";

export interface TokenPage {
  readonly tickets: readonly Ticket[];
  readonly nextPageToken: string | undefined;
  readonly isLast: boolean;
}

/** When the token was issued, and the sort keys of the last item before the page. */
const PAYLOAD = z.tuple([z.number(), z.array(z.union([z.string(), z.number(), z.null()])).min(1)]);

function digest(listing: string): string {
  return createHash("sha256").update(listing).digest("hex").slice(0, 16);
}

export function encodePageToken({ now }: Site, listing: string, place: SortKeys): string {
  return encodeCursor(digest(listing), [now, place]);
}

/** A token lasts seven days, and only for the listing that gave it. */
export function readPageToken({ now }: Site, listing: string, token: string | null | undefined): SortKeys | undefined {
  if (!token) return undefined;
  const [issued = 0, place] = decodeCursor(digest(listing), token, PAYLOAD) ?? [];
  if (place && now - issued <= WEEK) return place;
  throw jiraError(400, "The provided next page token is invalid or expired.");
}

/** A page starts after the sort keys of the last issue read, not at an offset, so edits between pages skip nothing. */
export function tokenPage(
  site: Site,
  listing: string,
  plan: Plan,
  found: readonly Ticket[],
  after: SortKeys | undefined,
  size: number,
): TokenPage {
  const left = sortHits(plan, found, size + 1, after);
  const last = left.length > size ? left[size - 1] : undefined;
  return {
    tickets: left.slice(0, size).map(({ ticket }) => ticket),
    nextPageToken: last && encodePageToken(site, listing, last.place),
    isLast: !last,
  };
}
