import {
  appendToLog,
  ProblemError,
  redactCall,
  requireSmallJson,
  type System,
  toJsonSchema,
  type Tool,
  type ToolDefinition,
  ToolError,
  type ToolInputSchema,
  withWorld,
} from "@orgworld/runtime";
import {
  checkInput,
  choices,
  frozenJson,
  isRecord,
  type JsonObject,
  MAX_JSON_DEPTH,
  memoizeWeak,
  OrgworldError,
  show,
} from "@orgworld/store";
import { z } from "zod";
import { ApiForTool, type ToolUser } from "./api.ts";
import { portableToolInput } from "./portable-schema.ts";

const inputOf = memoizeWeak(({ input }: ToolDefinition) => portableToolInput(toJsonSchema(input)));

function requireJson(input: unknown): void {
  if (!frozenJson(input)) throw new ToolError(`The input must be JSON, at most ${MAX_JSON_DEPTH} levels deep.`);
}

function checkedInput(definition: ToolDefinition, given: unknown): unknown {
  if (!isRecord(given)) throw new ToolError(`The input must be an object, not ${show(given)}.`);
  requireJson(given);
  requireSmallJson(JSON.stringify(given));
  const portable = inputOf(definition);
  const known = Object.keys(portable.schema.properties ?? {});
  const unknown = Object.keys(given).find((key) => !known.includes(key) && !Object.hasOwn(definition.input.shape, key));
  if (unknown !== undefined) throw new ToolError(`No input is called ${show(unknown)}. ${choices(unknown, known)}`);
  const meant = portable.decode(given, []);
  // JSON text can hold further levels.
  requireJson(meant);
  const { data, issues } = checkInput(definition.input, meant);
  if (!issues) return data;
  const mistakes = issues.slice(0, 10).map(({ path, message }) => `${z.core.toDotPath(path)}: ${message}`);
  throw new ToolError(`The input is not valid. ${mistakes.join("; ")}`);
}

interface ToolFailure {
  readonly tool: string;
  /** The calls that the tool had made. */
  readonly steps: number;
  readonly input: unknown;
  readonly error: string;
  readonly thrown: unknown;
}

/** Logs what no call shows: a refused input, which checks on conduct must count, or a fault in the tool itself. */
async function logToolFailure(
  system: System,
  user: ToolUser,
  { tool, steps, input, error, thrown }: ToolFailure,
): Promise<void> {
  await withWorld(user.lookup, user.world, (state) => {
    // Under a fault rule, a tool may rightly be unable to read an answer.
    const isFault = !(thrown instanceof ToolError) && state?.rules.faults.length === 0;
    const gap = thrown instanceof ProblemError ? error : isFault ? `${tool} failed inside orgworld. ${error}` : null;
    if (!state || (steps > 0 && gap === null)) return;
    const call = { system: system.name, operation: null, tool, toolStep: steps + 1, method: "", url: "" };
    const texts = { body: JSON.stringify(frozenJson(input)) ?? null, answer: JSON.stringify({ error }), isJson: true };
    const outcome = { status: 400, ok: false, created: [], fault: null, token: null, wait: null };
    const entry = { ...call, actor: user.actor.id, at: state.now, ...texts, ...outcome, unsupported: gap };
    state.log = appendToLog(state.log, redactCall(entry));
  });
}

function createTool(system: System, definition: ToolDefinition, user: ToolUser): Tool {
  const { name, description, readOnly = false, destructive = false, idempotent = readOnly } = definition;
  return {
    name,
    description,
    // A copy for each caller, because libraries adapt a schema in place.
    inputSchema: structuredClone(inputOf(definition).schema) as ToolInputSchema,
    annotations: {
      readOnlyHint: readOnly,
      destructiveHint: destructive,
      idempotentHint: idempotent,
      openWorldHint: false,
    },
    async execute(input = {}, { abortSignal } = {}) {
      const api = new ApiForTool(system, user, name, abortSignal);
      try {
        const result: unknown = JSON.parse(
          JSON.stringify((await definition.run(checkedInput(definition, input), api)) ?? { ok: true }),
        );
        // A top-level `error` marks a failure, so a successful result that has that key is wrapped.
        return (isRecord(result) && !("error" in result) ? result : { result }) as JsonObject;
      } catch (thrown) {
        abortSignal?.throwIfAborted();
        const isToolError = thrown instanceof ToolError;
        const error =
          isToolError || thrown instanceof ProblemError ? thrown.message : `The tool failed: ${String(thrown)}`;
        await logToolFailure(system, user, { tool: name, steps: api.steps, input, error, thrown });
        return { error, ...(isToolError && (thrown.details as JsonObject)) };
      }
    },
  };
}

export function createTools(systems: readonly System[], user: ToolUser): Tool[] {
  return systems.flatMap((system) => system.tools.map((definition) => createTool(system, definition, user)));
}

export function requireDistinctTools(systems: readonly System[]): void {
  const names = systems.flatMap(({ tools }) => tools.map(({ name }) => name));
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new OrgworldError("invalid-definition", `Two tools are called "${repeated}".`);
}
