import { randomBytes } from "node:crypto";
import { fileURLToPath } from "node:url";
import { OrgworldError } from "@orgworld/store";
import { eq } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import { connect, databaseError, requireUtf8 } from "./client.ts";
import { settings } from "./schema.ts";

/** The build copies the folder beside the bundle. */
const MIGRATIONS = {
  migrationsFolder: fileURLToPath(new URL("migrations", import.meta.url)),
  migrationsSchema: "orgworld",
  migrationsTable: "migrations",
};

/** Brings the schema up to date, and gives the secret with which all its servers sign. */
export async function prepareDatabase(url: string): Promise<string> {
  const client = await connect(url);
  try {
    const { rows: encodings } = await client.query<{ server_encoding: string }>("SHOW server_encoding");
    requireUtf8(encodings[0]?.server_encoding);
    // Servers may start together. The lock ends with the connection.
    await client.query("SELECT pg_advisory_lock(hashtext('orgworld migrations'))");
    const db = drizzle(client);
    await migrate(db, MIGRATIONS);
    const { rowCount } = await client.query("SELECT FROM orgworld.migrations");
    if ((rowCount ?? 0) > readMigrationFiles(MIGRATIONS).length)
      throw new OrgworldError("database", "A newer orgworld has migrated this database. Upgrade orgworld.");
    await db
      .insert(settings)
      .values({ name: "secret", value: randomBytes(32).toString("hex") })
      .onConflictDoNothing();
    const [secret] = await db.select().from(settings).where(eq(settings.name, "secret"));
    return (secret as { value: string }).value;
  } catch (error) {
    throw databaseError(error);
  } finally {
    await client.end();
  }
}
