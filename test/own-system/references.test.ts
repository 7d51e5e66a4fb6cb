import { column, defineSystem, defineTable } from "orgworld";
import { expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

async function afterDeleting(ticket) {
  const notes = defineTable("notes", { ticket });
  const generate = (db) => void db.insert(notes, { ticket: "tickets:1" });
  const world = await smallWorld({
    systems: [defineSystem({ name: "pad", tables: [notes], endpoints: [], generate })],
  });
  const { key } = world.tickets.get("tickets:1");
  const { status } = await httpFor(world).jira("DELETE", `/rest/api/3/issue/${key}?deleteSubtasks=true`);
  const { unsupported } = world.check((goal) => goal.deleted("tickets:1"));
  return { status, tickets: world.notes.all().map((note) => note.ticket), unsupported };
}

test("a user's reference does not make a vendor refuse a deletion", async () => {
  expect(await afterDeleting(column.ref("tickets"))).toEqual({ status: 204, tickets: [null], unsupported: [] });
});

test("one that cannot be null is not held against the agent, unless the user chose to restrict", async () => {
  const { unsupported } = await afterDeleting(column.ref("tickets").notNull());
  expect(JSON.stringify(unsupported)).toContain("notes.ticket refers to it and cannot be null");
  expect(await afterDeleting(column.ref("tickets", "restrict"))).toMatchObject({
    tickets: ["tickets:1"],
    unsupported: [],
  });
});
