import { createHash } from "node:crypto";
import { fullSalesforceId } from "@orgworld/core";
import { DAY } from "@orgworld/store";
import { badRequest } from "./errors.ts";
import type { Org } from "./objects/org.ts";

const LIFETIME = 2 * DAY;

/** A result that is longer than one batch. It fixes the rows, so that writes between batches skip and repeat none. */
export interface Cursor {
  readonly soql: string;
  readonly withDeleted: boolean;
  readonly ids: readonly string[];
  readonly batchSize: number;
  readonly openedAt: number;
  /** Salesforce's id of the user. */
  readonly user: string;
}

/** A locator is a digest of its cursor, so the same query gives the same one on every run. */
export function openCursor(org: Org, cursor: Cursor): string {
  const digest = createHash("sha256").update(JSON.stringify(cursor)).digest("base64");
  const locator = fullSalesforceId(`0r8xx${digest.replace(/[^A-Za-z0-9]/g, "").slice(0, 10)}`) ?? "";
  org.notes.set(locator, { ...cursor });
  return locator;
}

/** Reads the last part of a `nextRecordsUrl`. */
export function readLocator(org: Org, place: string): { cursor: Cursor; start: number } {
  const [, locator = "", start] = /^(\w{18})-(\d{1,9})$/.exec(place) ?? [];
  const cursor = org.notes.get(locator) as Cursor | undefined;
  const age = org.db.at - (cursor?.openedAt ?? 0);
  if (cursor?.user === org.idOf(org.user) && age >= 0 && age <= LIFETIME && Number(start) < cursor.ids.length) {
    return { cursor, start: Number(start) };
  }
  throw badRequest("INVALID_QUERY_LOCATOR", "invalid query locator");
}
