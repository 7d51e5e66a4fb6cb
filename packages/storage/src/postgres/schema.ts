import { bigint, boolean, index, json, pgSchema, primaryKey, text, timestamp } from "drizzle-orm/pg-core";
import type { StoredDelta, StoredManifest, StoredRecord } from "../stored-world.ts";

// After a change here, write its migration as CONTRIBUTING.md says. The columns are `json`, because `jsonb` refuses a NUL.
export const orgworld = pgSchema("orgworld");

export const settings = orgworld.table("settings", { name: text().primaryKey(), value: text().notNull() });

/** Each company's rows are in a schema of its own, `orgworld_<id>`, with the columns that they had when they were stored. */
export const bases = orgworld.table("bases", {
  id: text().primaryKey(),
  systems: json().$type<StoredManifest["systems"]>().notNull(),
  counters: json().$type<StoredRecord["counters"]>().notNull(),
  usedAt: timestamp("used_at", { withTimezone: true }).notNull().defaultNow(),
});

export const worlds = orgworld.table(
  "worlds",
  {
    /** The id that its tokens carry. */
    id: text().primaryKey(),
    /** The id that the control API uses, such as `default`. */
    name: text().notNull().unique(),
    base: text()
      .notNull()
      .references(() => bases.id),
    manifest: json().$type<StoredManifest>().notNull(),
    start: json().$type<StoredRecord>().notNull(),
    usedAt: timestamp("used_at", { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index().on(table.base)],
);

/** Only ever appended to. */
export const changes = orgworld.table(
  "changes",
  {
    world: text()
      .notNull()
      .references(() => worlds.id, { onDelete: "cascade" }),
    position: bigint({ mode: "number" }).notNull(),
    /** It starts with a reset, so a server that is behind can skip the changes before it. */
    resets: boolean().notNull(),
    /** The versions of the systems that wrote it. */
    systems: json().$type<StoredManifest["systems"]>().notNull(),
    delta: json().$type<StoredDelta>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.world, table.position] })],
);
