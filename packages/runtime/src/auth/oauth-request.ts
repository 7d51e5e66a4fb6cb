import { people, type Person } from "@orgworld/core";
import { isRecord } from "@orgworld/store";
import { basicCredentials, bearerToken, type Incoming, jsonBody, mediaTypeOf } from "../api/incoming.ts";
import { errorFor, type OAuthDialect, type OAuthProblem } from "../api/oauth-dialect.ts";
import { Refusal } from "../api/reply.ts";
import type { System } from "../api/system.ts";
import type { WorldLookup } from "../state/world-lookup.ts";
import type { WorldState } from "../state/world-state.ts";
import { type Grant, type Issue, readGrant, signGrant } from "./credentials.ts";
import { endToken, type TokenEnding, tokenEnding } from "./revocation.ts";

/** A token of this world's, good or not. */
export interface Credential {
  readonly state: WorldState;
  readonly grant: Grant;
  readonly person: Person;
  readonly scopes: readonly string[];
  readonly ending: TokenEnding | undefined;
}

/** Undefined for a token that is forged, for another system or use, or of a world that is not here. */
export function findCredential(
  system: System,
  lookup: WorldLookup,
  token: string | undefined,
  use: Issue["use"] | "any",
): Credential | undefined {
  const grant = token === undefined ? undefined : readGrant(lookup.secret, token);
  const state = grant?.system === system.name ? lookup.find(grant.world) : undefined;
  // A reset can remove the person, if a test added them after the checkpoint.
  if (!grant || !state?.store.row(grant.person)) return undefined;
  if (use !== "any" && (grant.issue?.use ?? "access") !== use) return undefined;
  const person = state.store.get(people, grant.person);
  return { state, grant, person, scopes: grant.scopes ?? system.scopes, ending: tokenEnding(state, grant) };
}

function bodyFields(request: Incoming, takesJson: boolean): [string, unknown][] {
  if (request.form) return request.form.map(({ name, bytes }) => [name, Buffer.from(bytes).toString()]);
  if (mediaTypeOf(request) !== "application/json") return [...new URLSearchParams(request.text)];
  const body = takesJson ? jsonBody(request) : undefined;
  return isRecord(body) ? Object.entries(body) : [];
}

function parametersIn(request: Incoming, { takesJson, defaults }: OAuthDialect): Partial<Record<string, string>> {
  const basic = basicCredentials(request);
  const client: [string, unknown][] = Object.entries({ client_id: basic?.user, client_secret: basic?.password });
  const given = [...request.query, ...bodyFields(request, takesJson), ...client];
  const texts = given.filter((entry): entry is [string, string] => typeof entry[1] === "string" && entry[1] !== "");
  return { ...defaults, ...Object.fromEntries(texts) };
}

/** One request to a system's sign-in service. */
export class OAuthRequest {
  readonly system: System;
  readonly dialect: OAuthDialect;
  /** From the query, the body and Basic authentication. */
  readonly parameters: Readonly<Partial<Record<string, string>>>;
  /** There is no session, so whichever client id or token came names the world. */
  readonly caller: Credential | undefined;
  /** The serial of the access token that this request was given, if any. */
  issuedSerial: number | undefined;
  readonly #lookup: WorldLookup;

  constructor(system: System, dialect: OAuthDialect, request: Incoming, lookup: WorldLookup) {
    this.system = system;
    this.dialect = dialect;
    this.#lookup = lookup;
    this.parameters = parametersIn(request, dialect);
    const { client_id, token, access_token } = this.parameters;
    this.caller = [client_id, token, access_token, bearerToken(request)].flatMap(
      (each) => findCredential(system, lookup, each, "any") ?? [],
    )[0];
  }

  /** Undefined too for a token of another world than the caller's. */
  read(token: string | undefined, use: Issue["use"]): Credential | undefined {
    const found = findCredential(this.system, this.#lookup, token, use);
    return found?.state === this.caller?.state ? found : undefined;
  }

  /** Like `read`, for a token that is still good and whose person may still sign in. */
  live(token: string | undefined, use: Issue["use"]): Credential | undefined {
    const found = this.read(token, use);
    return found && !found.ending && this.dialect.admits(found.person, found.state.store) ? found : undefined;
  }

  sign(grant: Grant): string {
    return signGrant(this.#lookup.secret, grant);
  }

  refusal(problem: OAuthProblem): Refusal {
    const { status, body, headers } = this.dialect.refuse(errorFor(this.dialect, problem));
    return new Refusal(status, body, headers);
  }

  /** Whether there was such a token to revoke. */
  revoke(token: string | undefined): boolean {
    for (const use of ["access", "refresh"] as const) {
      const found = this.read(token, use);
      if (!found || found.ending === "revoked") continue;
      endToken(found.state, found.grant, "revoked", this.dialect.endsFamily.includes(use) ? "family" : "token");
      return true;
    }
    return false;
  }
}
