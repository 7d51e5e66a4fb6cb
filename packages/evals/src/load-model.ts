import { setTimeout as sleep } from "node:timers/promises";
import type { Model } from "@orgworld/grading";
import { OrgworldError, shorten } from "@orgworld/store";
import { z } from "zod";
import { identifyAgent } from "./agent-identity.ts";
import { importFunction } from "./load-agent.ts";
import { digestOf } from "./plan.ts";
import { messageOf } from "./result.ts";
import { findSecrets, redact } from "./secrets.ts";

/** A model as a command line names it. */
export interface ModelSource {
  /** The flag, such as `--judge`. The model's name comes from the same with `-model`. */
  readonly flag: string;
  /** A module's path, or the URL of an OpenAI-compatible endpoint. */
  readonly location: string;
  readonly name: string | undefined;
  /** The environment variable that holds an endpoint's key. */
  readonly keyVariable: string;
}

/** The pauses before the second and the third try, in milliseconds. */
const PAUSES = [500, 2000];
const LONGEST_PAUSE = 30_000;
const LONGEST_QUOTE = 300;

const choice = z.object({
  message: z.object({ content: z.string().nullable() }),
  finish_reason: z.unknown().optional(),
});
const completion = z.object({ choices: z.tuple([choice], z.unknown()) });

/** What tells a loaded model from others, since the text of its function does not. */
const identities = new WeakMap<Model, unknown>();

/** A digest that changes with the model, so that the verdicts of two are not mixed. */
export function identifyModel(model: Model): string {
  return digestOf(identities.get(model) ?? String(model));
}

function completionsUrl({ flag, location, keyVariable }: ModelSource): URL {
  const url = URL.canParse(location) ? new URL(location) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw new OrgworldError(
      "invalid-option",
      `${flag} must be a module's path, or a URL such as http://127.0.0.1:8080/v1.`,
    );
  if (url.username || url.password)
    throw new OrgworldError("invalid-option", `${flag} must have no credentials in its URL. Set ${keyVariable}.`);
  url.pathname = url.pathname.replace(/(?:\/chat\/completions)?\/*$/, "/chat/completions");
  return url;
}

/** Empty if the body holds no whole answer, which the caller then treats like any other malformed one. */
function contentOf(body: string): string {
  try {
    const [{ message, finish_reason: reason }] = completion.parse(JSON.parse(body)).choices;
    return reason === "length" ? "" : (message.content ?? "");
  } catch {
    return "";
  }
}

/** The answer, or else why there is none. `retryAfter` is set, in milliseconds, if another try may help. */
type Attempt = { readonly content: string } | { readonly problem: string; readonly retryAfter?: number };

async function post(url: URL, request: RequestInit, hideKey: (text: string) => string): Promise<Attempt> {
  try {
    // A redirect would take the key and the texts to a place that the user did not name.
    const response = await fetch(url, { ...request, method: "POST", redirect: "manual" });
    const { ok, status, headers } = response;
    const body = hideKey(await response.text());
    if (ok) return { content: contentOf(body) };
    if (status < 400) return { problem: `answered with a redirect (${status}), which is not followed.` };
    const problem = `answered ${status}: ${shorten(body, LONGEST_QUOTE)}`;
    if (status !== 429 && status < 500) return { problem };
    return { problem, retryAfter: Number(headers.get("retry-after")) * 1000 || 0 };
  } catch (error) {
    request.signal?.throwIfAborted();
    return { problem: `did not answer: ${hideKey(messageOf((error as Error).cause ?? error))}`, retryAfter: 0 };
  }
}

function endpointModel(url: URL, { name, keyVariable }: ModelSource): Model {
  const key = process.env[keyVariable]?.trim() ?? "";
  if (/[^ -~]/.test(key))
    throw new OrgworldError("invalid-option", `${keyVariable} holds a character that cannot be sent in a header.`);
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  // An error may quote the key, which by then may have been taken out of the environment.
  const secrets = findSecrets({ [keyVariable]: key });
  return async (messages, { signal }) => {
    const request = { headers, signal, body: JSON.stringify({ model: name, messages }) };
    for (let tries = 0; ; tries++) {
      const attempt = await post(url, request, (text) => redact(text, secrets));
      if ("content" in attempt) return attempt.content;
      const pause = PAUSES[tries];
      if (attempt.retryAfter === undefined || pause === undefined)
        throw new Error(`${url.origin}${url.pathname} ${attempt.problem}`);
      await sleep(Math.min(Math.max(pause, attempt.retryAfter), LONGEST_PAUSE), undefined, { signal });
    }
  };
}

/** Checks the source and reads its key, but does not call the model. */
export async function loadModel(source: ModelSource): Promise<Model> {
  const { flag, location, name } = source;
  if (location === "" || location.includes("://")) {
    const url = completionsUrl(source);
    const model = endpointModel(url, source);
    identities.set(model, [url.origin, url.pathname, name]);
    return model;
  }
  if (name !== undefined)
    throw new OrgworldError("invalid-option", `${flag}-model is for an endpoint, and ${flag} names a module.`);
  const model = await importFunction<Model>(location, "a model", "async (messages, { signal }) => …");
  identities.set(model, identifyAgent({ module: location }));
  return model;
}
