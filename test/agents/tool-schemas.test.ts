import { Ajv } from "ajv";
import { defineEndpoint, defineSystem, defineTool, toStrictSchema } from "orgworld";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { smallWorld } from "../support/apis.ts";
import { overHttp } from "../support/mcp.ts";
import { kickoffWith, userOf } from "../support/tools.ts";

const tree = z.object({
  name: z.string(),
  get children() {
    return z.array(tree).optional();
  },
});
const nested = (levels, inner, wrap) => (levels === 0 ? inner : wrap({ in: nested(levels - 1, inner, wrap) }));

/** For each kind of input: its schema, what a model sends, and what the tool gets if that differs. */
const KINDS = {
  record: [z.record(z.string(), z.int()), '{"a": 1}', { a: 1 }],
  loose: [z.looseObject({ a: z.int() }), '{"a": 1, "b": 2}', { a: 1, b: 2 }],
  empty: [z.object({}), "{}", {}],
  tuple: [z.tuple([z.string(), z.int()]), '["a", 1]', ["a", 1]],
  both: [z.intersection(z.object({ a: z.int() }), z.record(z.string(), z.int())), '{"a": 1}', { a: 1 }],
  shapes: [
    z.discriminatedUnion("is", [z.object({ is: z.literal("a") }), z.object({ is: z.literal("b") })]),
    '{"is": "b"}',
    { is: "b" },
  ],
  oneOrMany: [z.union([z.string(), z.array(z.string())]), "[draft] plan"],
  scalars: [z.union([z.string(), z.int()]).nullable().describe("An id"), 7],
  anything: [z.unknown(), "12"],
  anythings: [z.array(z.any()), [1, true, '{"a": null}'], [1, true, { a: null }]],
  text: [
    z
      .string()
      .min(1)
      .regex(/^(?!x)/),
    '{"stays": "text"}',
  ],
  email: [z.email(), "a@example.com"],
  link: [z.url(), "https://example.com/"],
  step: [z.number().positive().multipleOf(5).default(5), 10],
  level: [z.literal([1, 2]), 2],
  fixed: [z.literal("only"), "only"],
  blank: [z.enum(["", "a"]), ""],
  many: [z.enum(Array.from({ length: 1001 }, (_, index) => `v${index}`)), "v7"],
  due: [z.string().nullable(), null],
  rows: [z.array(z.object({ a: z.int(), b: z.int().optional() })), [{ a: 1, b: null }], [{ a: 1 }]],
  tree: [tree, { name: "a", children: ['{"name": "b"}'] }, { name: "a", children: [{ name: "b" }] }],
  named: [z.object({ a: z.int() }).meta({ id: "Named" }), { a: 1 }],
  deep: [nested(12, z.int(), z.object), nested(8, JSON.stringify(nested(4, 1, Object)), Object), nested(12, 1, Object)],
};

const ownTools = Object.entries(KINDS).map(([name, [schema]]) =>
  defineTool({
    name: `own_${name}`,
    description: "Echoes.",
    input: z.object({ it: schema }),
    run: async (input) => input,
  }),
);
const update = defineEndpoint({
  name: "update",
  method: "PATCH",
  path: "/notes/:id",
  query: z.object({ "filter[status]": z.string().optional(), size: z.coerce.number().default(5) }),
  body: z.object({
    title: z.string().optional(),
    due: z.string().nullish(),
    tags: z.record(z.string(), z.int()).optional(),
  }),
  handle: ({ query, body }) => ({ query, body }),
});
const company = await smallWorld({
  systems: [
    defineSystem({ name: "own", endpoints: [], tools: ownTools }),
    defineSystem({ name: "notes", endpoints: [update] }),
  ],
});
const tools = company.tools();
const use = userOf(tools);
const fitsStrict = (name, input) =>
  new Ajv().validate(toStrictSchema(tools.find((tool) => tool.name === name).inputSchema), input);

const count = z.number().optional();
const shared = { description: z.string().optional(), minimum: count, maximum: count, minItems: count, maxItems: count };
const hasItsParts = ({ type, items, properties }) =>
  (type === "array") === !!items && (type === "object") === !!properties;

/** Gemini's `Schema` is a closed message with one type, enums of strings, no empty object, and nothing beside `anyOf`. */
const gemini = z.lazy(() =>
  z.union([
    z.strictObject({ anyOf: z.array(gemini).min(2) }),
    z
      .strictObject({
        ...shared,
        type: z.enum(["string", "number", "integer", "boolean", "array", "object"]),
        nullable: z.boolean().optional(),
        enum: z.array(z.string().min(1)).optional(),
        items: gemini.optional(),
        properties: z.record(z.string().regex(/^[\w.-]{1,64}$/), gemini).optional(),
        required: z.array(z.string()).optional(),
      })
      .refine(hasItsParts)
      .refine((schema) => !schema.enum || schema.type === "string")
      .refine(({ properties, required = [] }) => required.every((name) => name in properties))
      .refine(({ properties }) => !properties || Object.keys(properties).length > 0),
  ]),
);

/** OpenAI's strict mode wants closed objects whose properties are all required, ten levels deep at most. */
const openAi = (levels) =>
  z.lazy(() =>
    z.union([
      z.strictObject({ anyOf: z.array(openAi(levels)) }),
      z
        .strictObject({
          ...shared,
          type: z.enum(["string", "number", "integer", "boolean", "null", ...(levels > 0 ? ["array", "object"] : [])]),
          enum: z.array(z.string()).max(1000).optional(),
          items: openAi(levels - 1).optional(),
          properties: z.record(z.string(), openAi(levels - 1)).optional(),
          required: z.array(z.string()).optional(),
          additionalProperties: z.literal(false).optional(),
        })
        .refine(hasItsParts)
        .refine(({ properties, additionalProperties }) => !properties || additionalProperties === false)
        .refine(({ properties = {}, required = [] }) => Object.keys(properties).join() === required.join()),
    ]),
  );

test("every tool's schema keeps Gemini's rules, and its strict form OpenAI's", () => {
  const strictMode = openAi(10);
  for (const { name, inputSchema } of tools) {
    if (Object.keys(inputSchema.properties).length > 0)
      expect(gemini.safeParse(inputSchema).error, name).toBeUndefined();
    else expect(inputSchema).toEqual({ type: "object", properties: {}, required: [] });
    expect(strictMode.safeParse(toStrictSchema(inputSchema)).error, name).toBeUndefined();
  }
});

test.each(Object.entries(KINDS))(
  "a user's input of the kind %s arrives whole",
  async (kind, [, sent, meant = sent]) => {
    expect(fitsStrict(`own_${kind}`, { it: sent })).toBe(true);
    expect(await use(`own_${kind}`, { it: sent })).toEqual({ it: meant });
    expect(await use(`own_${kind}`, { it: meant })).toEqual({ it: meant });
  },
);

test("what a schema cannot say is in the description, and still applies", async () => {
  const shown = (name) => tools.find((tool) => tool.name === name).inputSchema.properties.it.description;
  expect(shown("own_level")).toContain('"enum":[1,2]');
  expect(shown("own_shapes")).toMatch(/JSON text.*"const":"b"/s);
  expect((await use("own_level", { it: 3 })).error).toContain("it: Invalid option");
  expect((await use("own_record", { it: '{"a": "x"}' })).error).toContain("it.a: ");
  expect((await use("own_record", { it: "{a: 1}" })).error).toContain("The input it is not valid JSON.");
  expect((await use("own_anything", { it: "[".repeat(5000) + "]".repeat(5000) })).error).toContain("levels deep");
});

test("in strict mode, an endpoint's tool can leave a field out, clear it or set it", async () => {
  const nothing = { id: "1", filter_status_: null, size: null, title: null, due: "(leave out)", tags: null };
  const something = { ...nothing, filter_status_: "open", due: null, tags: '{"a": 1}' };
  expect([nothing, something].map((input) => fitsStrict("notes_update", input))).toEqual([true, true]);
  expect(await use("notes_update", nothing)).toEqual({ query: { size: 5 }, body: {} });
  expect(await use("notes_update", something)).toEqual({
    query: { "filter[status]": "open", size: 5 },
    body: { due: null, tags: { a: 1 } },
  });
  expect((await use("notes_update", { id: "1", "filter[status]": "done" })).query["filter[status]"]).toBe("done");
});

/** As a model in strict mode must write it. */
function writtenStrictly(value, schema) {
  const { type, properties, items } = schema.anyOf?.[0] ?? schema;
  if (value === undefined) return null;
  if (items) return value.map((each) => writtenStrictly(each, items));
  if (!properties) return type === "string" && typeof value === "object" ? JSON.stringify(value) : value;
  return Object.fromEntries(Object.entries(properties).map(([key, each]) => [key, writtenStrictly(value[key], each)]));
}

test("the kickoff passes over MCP with inputs that fit the strict schemas", async () => {
  const trial = company.trial("kickoff");
  const { mcp, close } = await trial.serve();
  onTestFinished(close);
  const { client, use: call } = await overHttp({ ...mcp, url: `${mcp.url}?schemas=strict` });
  const listed = (await client.listTools()).tools;
  expect(listed.map((tool) => tool.inputSchema)).toEqual(tools.map((tool) => toStrictSchema(tool.inputSchema)));
  const answer = await kickoffWith((name, input) => {
    const written = writtenStrictly(input, listed.find((tool) => tool.name === name).inputSchema);
    expect(fitsStrict(name, written), name).toBe(true);
    return call(name, written);
  }, trial.instruction);
  expect(trial.grade({ answer }).pass).toBe(true);
  await expect(overHttp({ ...mcp, url: `${mcp.url}?schemas=stricter` })).rejects.toThrow("The only value");
});
