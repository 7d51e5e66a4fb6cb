import type { Manifest, Versioned, WorldDelta, WorldRecord } from "@orgworld/runtime";
import type { Counters } from "@orgworld/store";
import { bigint, boolean, index, json, pgSchema, primaryKey, text, timestamp } from "drizzle-orm/pg-core";

// After a change here, write its migration as CONTRIBUTING.md says. The columns are `json`, because `jsonb` refuses a NUL.
export const orgworld = pgSchema("orgworld");

export const settings = orgworld.table("settings", { name: text().primaryKey(), value: text().notNull() });

/** Each company's rows are in a schema of its own, `orgworld_<id>`, with the columns that they had when they were stored. */
export const bases = orgworld.table("bases", {
  id: text().primaryKey(),
  systems: json().$type<readonly Versioned[]>().notNull(),
  counters: json().$type<Counters>().notNull(),
  usedAt: timestamp("used_at", { withTimezone: true }).notNull().defaultNow(),
});

export const worlds = orgworld.table(
  "worlds",
  {
    /** The one that its tokens carry. */
    id: text().primaryKey(),
    /** The one that the control API uses. */
    name: text().notNull().unique(),
    base: text()
      .notNull()
      .references(() => bases.id),
    manifest: json().$type<Manifest>().notNull(),
    start: json().$type<WorldRecord>().notNull(),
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
    /** A server that is behind can skip all before the last of these. */
    resets: boolean().notNull(),
    /** The versions of the systems that wrote it. */
    systems: json().$type<readonly Versioned[]>().notNull(),
    stride: json().$type<WorldDelta>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.world, table.position] })],
);
