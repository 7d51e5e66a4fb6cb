/**
 * A language model: it takes a conversation and resolves to its answer. orgworld has no model of its own.
 * @example
 * const judge: Model = async (messages, { signal }) =>
 *   (await generateText({ model, messages, abortSignal: signal })).text;
 */
export type Model = (
  messages: { role: "system" | "user" | "assistant"; content: string }[],
  options: { signal: AbortSignal },
) => Promise<string>;
