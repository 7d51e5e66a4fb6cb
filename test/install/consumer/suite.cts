// `orgworld/vitest` is an ES module, and must share its types with the CommonJS `orgworld`.
import { column, createWorld, defineSystem, defineTable, type Trial, type World } from "orgworld";
import { worldTest } from "orgworld/vitest";

const billing = defineSystem({
  name: "billing",
  tables: [defineTable("invoices", { cents: column.integer() })],
  endpoints: [],
});
const count = (world: World): number => world.tickets.all().length;
const ask = (trial: Trial<unknown, typeof billing>): string => trial.instruction;

worldTest(createWorld())("a plain world", ({ world }) => count(world));
worldTest({ systems: [billing] })("options", ({ world }) => world.invoices.all().length);
worldTest(createWorld({ systems: [billing] }))(
  "a world",
  ({ world }) => world.invoices.all().length + ask(world.trial("kickoff")),
);
