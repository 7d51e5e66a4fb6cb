import { column, defineStoryline, defineTable, defineTask } from "orgworld";
import { expect, test } from "vitest";
import { smallWorld } from "../support/apis.ts";

const name = column.text();
const task = { name: "a-task", version: 1, summary: "", bind() {}, asker() {}, instruction() {}, goal() {} };
const refusal = (code, cause) => expect.objectContaining({ code, message: expect.stringMatching(cause) });

test.each([
  [() => defineTable("Pets", { name }), /"name" is "Pets", but must be camelCase/],
  [() => defineTable("pets", { id: name }), /"columns.id".* every table has an "id" already/],
  [() => defineTable("pets", { first_name: name }), /"columns.first_name".* must be camelCase/],
  [() => defineTable("pets", { name: "text" }), /"columns.name" is "text", but must be a column/],
  [() => defineTable("pets", { name }, { unique: ["name"] }), /"unique\[0\]" is "name", but must be a list/],
  [() => defineTable("pets", { name }, { minted: ["nme"] }), /no column is called "nme". Did you mean "name"/],
  [() => defineTable("pets", { name }, { gone: true }), /"gone" is true, but must be a function/],
  [() => defineTask({ ...task, version: 0 }), /defineTask\("a-task"\).*"version" is 0, but must be a whole number/],
  [() => defineTask({ ...task, goal: undefined }), /"goal" is missing, but must be a function/],
  [() => defineStoryline({ name: "move", count: 1, plan() {}, *tell() {} }), /"plan" is a function.*"count"/],
])("a wrong definition is refused with its cause: %#", (define, cause) => {
  expect(define).toThrow(refusal("invalid-definition", cause));
});

test.each([
  [() => defineTable("pets", { name }, { nown: "pet" }), /Did you mean "noun"/],
  [() => defineTask({ ...task, goal: undefined, goals() {} }), /Did you mean "goal"/],
  [(world) => world.as("service", { when: "-1d" }), /as\(\): unknown option "when"/],
  [(world) => world.check((goal) => goal.created("messages", {}, { counts: 2 })), /Did you mean "count"/],
  [(world) => world.check((goal) => goal.answer("Hi", { after: 1 })), /"after" is 1, but must be a label/],
  [(world) => world.check((goal) => goal.answer("Hi"), { answer: 1 }), /"answer" is 1, but must be the agent's reply/],
])("a wrong option is refused with its cause: %#", async (use, cause) => {
  const world = await smallWorld();
  expect(() => use(world)).toThrow(refusal("invalid-option", cause));
});
