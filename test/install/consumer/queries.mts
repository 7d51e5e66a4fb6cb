import { eq, openSql, schema } from "orgworld/sql";
import { world } from "./imported.mjs";

const db = await openSql(world);
export const keys: { key: string }[] = await db.select().from(schema.tickets).where(eq(schema.tickets.status, "Done"));
export const billed: { cents: number }[] = await db.select().from(db.tables.invoices);
