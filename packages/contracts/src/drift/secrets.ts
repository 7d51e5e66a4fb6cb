import { frozenJson, isRecord, type Json, mapStrings } from "@orgworld/store";

const HIDDEN = "[credential]";
/** Anything shorter is no credential, and would match parts of ordinary words. */
const SHORTEST = 8;

/**
 * A JSON object or list, without any credential that it echoes. Every answer enters through here, so nothing
 * later can show one. Undefined for other text, which is never quoted.
 */
export function parseAnswer(text: string, secrets: readonly string[]): Json | undefined {
  let value: Json | undefined;
  try {
    value = frozenJson(JSON.parse(text));
  } catch {
    return undefined;
  }
  if (typeof value !== "object" || value === null) return undefined;
  const forms = secrets
    .filter(({ length }) => length >= SHORTEST)
    .flatMap((secret) => [secret, new URLSearchParams({ _: secret }).toString().slice(2)]);
  const hide = (each: string): string => forms.reduce((rest, form) => rest.replaceAll(form, HIDDEN), each);
  return mapStrings(value, hide, hide) as Json;
}

/** Why an answer is a refusal, or undefined if it is none. Of the answer, only a short code such as `invalid_auth` is quoted. */
export function describeRefusal(status: number, answer: Json | undefined): string | undefined {
  if (status >= 300 && status < 400) return `status ${status}, a redirect, which is never followed`;
  if (status !== 200) return `status ${status}`;
  if (answer === undefined) return "the answer is not a JSON object or list";
  if (!isRecord(answer) || answer.ok !== false) return undefined;
  return typeof answer.error === "string" && /^[a-z_]{1,40}$/.test(answer.error) ? answer.error : "refused";
}
