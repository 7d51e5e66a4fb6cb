import { type SlackUser, slackUsers } from "@orgworld/core";
import { type Call, defineEndpoint, type Endpoint, requireScope } from "@orgworld/runtime";
import { recordOf } from "@orgworld/store";
import { z } from "zod";
import type { Arguments } from "./arguments.ts";
import { slackError } from "./errors.ts";

export const API_PATH = "/api";

export interface MethodCall<Args = unknown> extends Call {
  readonly args: Args;
  /** Whose token it is. */
  readonly user: SlackUser;
}

export interface MethodTraits {
  /** The token needs any one of these. */
  readonly scopes?: readonly string[];
  /** Whether it reads a JSON body. The others ignore one, and then miss their arguments. */
  readonly takesJson?: boolean;
  readonly refusesBots?: boolean;
}

interface Method<Shape extends z.ZodRawShape> extends MethodTraits {
  readonly name: string;
  readonly args: Shape;
  /** Returns the answer without its `ok`. */
  handle(call: MethodCall<Arguments<Shape>>): object | void;
  anonymous?: Endpoint["anonymous"];
}

const traits = new WeakMap<Endpoint, MethodTraits>();

/** Undefined for an endpoint that is no Web API method, such as the target of an upload. */
export function traitsOf(endpoint: Endpoint): MethodTraits | undefined {
  return traits.get(endpoint);
}

/** Every method takes GET and POST, and ignores arguments that it does not know. */
export function defineMethod<Shape extends z.ZodRawShape>(method: Method<Shape>): Endpoint {
  const endpoint = defineEndpoint({
    name: method.name,
    method: ["GET", "POST"],
    path: `${API_PATH}/${method.name}`,
    // A bot is refused for being one, whatever its scopes, so there the scopes are checked second.
    scopes: method.refusesBots ? undefined : method.scopes,
    body: z.object(method.args),
    anonymous: method.anonymous,
    handle(call) {
      const user = recordOf(call.db, slackUsers, call.actor);
      if (user.deactivated) throw slackError(user.role === "bot" ? "account_inactive" : "token_revoked");
      if (method.refusesBots && user.role === "bot") throw slackError("not_allowed_token_type");
      requireScope(call.scopes, method.scopes ?? []);
      return Object.assign({ ok: true }, method.handle(Object.assign({ args: call.body, user }, call)));
    },
  });
  traits.set(endpoint, method);
  return endpoint;
}
