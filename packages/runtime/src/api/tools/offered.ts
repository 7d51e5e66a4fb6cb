import type { JsonObject } from "@orgworld/store";

/** As MCP names them. */
export interface ToolAnnotations {
  readonly readOnlyHint: boolean;
  readonly destructiveHint: boolean;
  readonly idempotentHint: boolean;
  readonly openWorldHint: boolean;
}

/** A JSON Schema with only the keywords that every model's API takes. For OpenAI's strict mode, see `toStrictSchema`. */
export type ToolInputSchema = {
  type: "object";
  properties: Record<string, object>;
  required: string[];
};

/** A tool for a model. */
export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: ToolInputSchema;
  readonly annotations: ToolAnnotations;
  /** Resolves to a JSON object, which has the key `error` if the tool failed. It rejects only when it is aborted. */
  readonly execute: (
    input?: unknown,
    options?: { readonly abortSignal?: AbortSignal | undefined },
  ) => Promise<JsonObject>;
}
