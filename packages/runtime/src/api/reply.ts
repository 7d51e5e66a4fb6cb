import { editableCopy } from "@orgworld/store";

/** An answer with a status or headers of its own. A handler that returns plain JSON answers 200 with it. */
export class Reply {
  readonly status: number;
  /** JSON, bytes, or nothing. With a `content-type` header, a string is sent as it is. */
  readonly body: unknown;
  /** Names are in lower case. */
  readonly headers: Readonly<Record<string, string>>;

  constructor(status: number, body?: unknown, headers: Readonly<Record<string, string>> = {}) {
    this.status = status;
    this.body = body;
    this.headers = headers;
  }

  withHeaders(headers: Readonly<Record<string, string>>): Reply {
    return new Reply(this.status, this.body, Object.assign({}, this.headers, headers));
  }
}

export function asReply(result: unknown): Reply {
  return result instanceof Reply ? result : new Reply(result === undefined ? 204 : 200, result);
}

/** For one handler's reply that another handler gets. */
export function editableReply({ status, body, headers }: Reply): Reply {
  return new Reply(status, editableCopy(body), headers);
}

/** Thrown to refuse a call. Whatever the handler wrote before is undone. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
  readonly reply: Reply;

  constructor(status: number, body?: unknown, headers?: Readonly<Record<string, string>>) {
    super(`Refused with status ${status}`);
    this.reply = new Reply(status, body, headers);
  }
}
