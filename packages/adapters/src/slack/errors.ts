import { Refusal } from "@orgworld/runtime";

/** Slack refuses with status 200, so clients that only look at the status carry on. */
export function slackError(error: string, details: object = {}): Refusal {
  // `api.test` echoes the caller's own words as the error, and they need not fit in a header.
  const headers: Record<string, string> = /^\w{1,100}$/.test(error) ? { "x-slack-failure": error } : {};
  return new Refusal(200, { ok: false, error, ...details }, headers);
}

/** An error whose reasons are listed in `response_metadata`. */
export function explainedError(error: string, reasons: readonly string[], details: object = {}): Refusal {
  const messages = reasons.map((reason) => `[ERROR] ${reason}`);
  return slackError(error, { ...details, response_metadata: { messages } });
}

export function invalidArgument(name: string, reason: string): Refusal {
  return explainedError("invalid_arguments", [`${reason} [json-pointer:/${name}]`]);
}

/** The fields by which an answer carries a warning. */
export function warningFields(warning: string | undefined): object | undefined {
  return warning === undefined ? undefined : { warning, response_metadata: { warnings: [warning] } };
}
