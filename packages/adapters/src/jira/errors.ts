import { Refusal } from "@orgworld/runtime";

export function jiraError(status: number, ...messages: string[]): Refusal {
  return new Refusal(status, { errorMessages: messages, errors: {} });
}

/** One message for each bad field, all in one answer. */
export function fieldErrors(errors: Readonly<Record<string, string>>, status = 400, messages: string[] = []): Refusal {
  return new Refusal(status, { errorMessages: messages, errors });
}

/** What the framework answers before a request reaches Jira itself. */
export function frameworkError(status: number, title: string, detail: string, instance: string): Refusal {
  const body = { type: "about:blank", title, status, detail, instance };
  return new Refusal(status, body, { "content-type": "application/problem+json" });
}

export function noSuchIssue(): Refusal {
  return jiraError(404, "Issue does not exist or you do not have permission to see it.");
}

export function noSuchProject(key: string): Refusal {
  return jiraError(404, `No project could be found with ${/^\d+$/.test(key) ? "id" : "key"} '${key}'.`);
}

export function invalidPayload(): Refusal {
  return jiraError(400, "Invalid request payload. Refer to the REST API documentation and try again.");
}

/** The value, or else a 404 in these words. */
export function found<Value>(value: Value | undefined, message: string): Value {
  if (value === undefined) throw jiraError(404, message);
  return value;
}

/** Why one field's value is refused. `general` also goes among the answer's messages. */
class FieldError extends Error {
  readonly general: string | undefined;

  constructor(message: string, general?: string) {
    super(message);
    this.general = general;
  }
}

export function rejectField(message: string, general?: string): never {
  throw new FieldError(message, general);
}

/** The rest of a request is not read after this many. */
const MOST_FIELD_ERRORS = 100;

/** Gathers the errors in a request's fields, so that one answer names them all. */
export class FieldErrors {
  readonly #errors = new Map<string, string>();
  readonly #messages: string[] = [];
  #count = 0;

  add(field: string, message: string): void {
    if (!this.#errors.has(field)) this.#errors.set(field, message);
    if (++this.#count >= MOST_FIELD_ERRORS) this.refuseIfAny();
  }

  check<Value>(field: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      this.add(field, error.message);
      if (error.general !== undefined) this.#messages.push(error.general);
      return undefined;
    }
  }

  refuseIfAny(): void {
    if (this.#errors.size > 0) throw fieldErrors(Object.fromEntries(this.#errors), 400, this.#messages);
  }
}

/** Reads one field, and refuses the call if it is invalid. */
export function readField<Value>(field: string, read: () => Value): Value {
  const errors = new FieldErrors();
  const value = errors.check(field, read);
  errors.refuseIfAny();
  return value as Value;
}
