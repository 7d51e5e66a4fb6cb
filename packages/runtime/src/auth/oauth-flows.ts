import { createHash } from "node:crypto";
import { people, personFor } from "@orgworld/core";
import { MINUTE } from "@orgworld/store";
import type { Incoming } from "../api/incoming.ts";
import {
  type Consent,
  errorFor,
  type GrantType,
  type IssuedTokens,
  type OAuthDialect,
  type OAuthProblem,
  secondsOf,
  type SignInEndpoint,
} from "../api/oauth-dialect.ts";
import { unsupported } from "../api/problem.ts";
import { asReply, Reply } from "../api/reply.ts";
import { mostFirings } from "../rules/trigger.ts";
import type { Stage } from "../state/world-state.ts";
import type { Issue } from "./credentials.ts";
import type { Authority, Presented } from "./oauth-request.ts";
import { end, nextSerial, spend } from "./revocation.ts";

const CODE_LIFETIME = 10 * MINUTE;
/** Scopes travel inside the code and the tokens. */
const LONGEST_SCOPES = 6000;
const CHALLENGE = /^[\w.~-]{43,128}$/;

function sha256(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}

function clientOf(authority: Authority): Presented {
  const client = authority.read(authority.parameters.client_id, "client");
  if (!client) throw authority.refusal("client");
  return client;
}

/** A connection with narrow scopes has an app that can ask for no others. */
function mayAsk({ system, dialect }: Authority, { grant }: Presented, scope: string): boolean {
  const isOfApi = system.scopes.includes(scope) || system.endpoints.some(({ scopes }) => scopes?.includes(scope));
  return isOfApi ? (grant.scopes?.includes(scope) ?? true) : dialect.isScope(scope);
}

function objectionTo(authority: Authority, client: Presented, consents: readonly Consent[]): OAuthProblem | undefined {
  const { response_type, code_challenge, code_challenge_method = "plain" } = authority.parameters;
  const scopes = consents.flatMap((consent) => consent.scopes ?? []);
  if (response_type !== "code") return "responseType";
  if (consents.length === 0 || scopes.join().length > LONGEST_SCOPES) return "scope";
  if (!scopes.every((scope) => mayAsk(authority, client, scope))) return "scope";
  const isSound = CHALLENGE.test(code_challenge ?? "") && ["plain", "S256"].includes(code_challenge_method);
  return code_challenge === undefined || isSound ? undefined : "challenge";
}

/** There is no login page: the person whose connection the client id came from agrees at once. */
function authorize(authority: Authority): Reply {
  const { dialect, parameters } = authority;
  const { redirect_uri = "", state, code_challenge, code_challenge_method } = parameters;
  const client = clientOf(authority);
  const { stage, person, grant } = client;
  if (!URL.canParse(redirect_uri)) throw authority.refusal("redirect");
  if (!dialect.admits(person, stage.store)) throw authority.refusal("login");
  const consents = dialect.consent(parameters, person, stage.store);
  const objection = objectionTo(authority, client, consents);
  const target = new URL(redirect_uri);
  if (objection) {
    const [, error, description] = errorFor(dialect, objection);
    target.searchParams.set("error", error);
    target.searchParams.set("error_description", description);
  } else {
    const serial = nextSerial(stage);
    const issue: Issue = {
      use: "code",
      family: serial,
      serial,
      era: stage.conditions.ledger.era,
      expiresAt: stage.now + CODE_LIFETIME,
      consents: consents.map((consent) => ({ ...consent, scopes: consent.scopes ?? grant.scopes })),
      redirect: sha256(redirect_uri),
      challenge: code_challenge && (code_challenge_method === "S256" ? code_challenge : sha256(code_challenge)),
    };
    target.searchParams.set("code", authority.sign({ ...grant, scopes: null, issue }));
  }
  if (state !== undefined) target.searchParams.set("state", state);
  return new Reply(302, undefined, { location: target.href });
}

/** What a grant type has established. */
interface Granted {
  readonly consents: readonly Consent[];
  readonly family?: number | undefined;
}

type Flow = (authority: Authority, client: Presented, isPublic: boolean) => Granted;

const exchangeCode: Flow = (authority, _client, isPublic) => {
  const { code, redirect_uri = "", code_verifier } = authority.parameters;
  const found = authority.live(code, "code");
  if (!found?.grant.issue) throw authority.refusal("code");
  const { consents = [], redirect, challenge, family } = found.grant.issue;
  if (isPublic && challenge === undefined) throw authority.refusal("secret");
  if (sha256(redirect_uri) !== redirect) throw authority.refusal("redirect");
  if ((code_verifier && sha256(code_verifier)) !== challenge) throw authority.refusal("verifier");
  end(found.stage, found.grant, "revoked", "token");
  return { consents, family };
};

/** Some clients refresh and retry without end, so a token that will always be refused cannot be refreshed either. */
function isHopeless({ conditions }: Stage, system: string): boolean {
  return conditions.faults.some(
    ({ rule, fired }) =>
      rule.system === system &&
      rule.kind === "expired-token" &&
      fired > 0 &&
      mostFirings(rule) === Infinity &&
      (rule.probability ?? 1) === 1,
  );
}

const refresh: Flow = (authority, _client, isPublic) => {
  const { dialect, parameters, system } = authority;
  const found = authority.live(parameters.refresh_token, "refresh");
  if (!found || isHopeless(found.stage, system.name)) throw authority.refusal("refresh");
  const { person, scopes, issue } = found.grant;
  if (isPublic && !issue?.isPublic) throw authority.refusal("secret");
  if (dialect.rotates) spend(found.stage, found.grant);
  return { consents: [{ person, scopes, isOffline: dialect.rotates }], family: issue?.family };
};

const clientCredentials: Flow = (authority, { stage, grant }, isPublic) => {
  if (isPublic) throw authority.refusal("secret");
  return { consents: [{ person: personFor(stage.store, "service").id, scopes: grant.scopes, isOffline: false }] };
};

/** A person's password is their connection's token. */
const password: Flow = (authority, _client, isPublic) => {
  if (isPublic) throw authority.refusal("secret");
  const { username = "", password: given } = authority.parameters;
  const found = authority.read(given, "access");
  const isAdmitted = found && !found.grant.issue && authority.dialect.admits(found.person, found.stage.store);
  if (!isAdmitted || username.toLowerCase() !== found.person.email) throw authority.refusal("login");
  return { consents: [{ person: found.person.id, scopes: found.grant.scopes, isOffline: false }] };
};

const FLOWS: Record<GrantType, Flow> = {
  authorization_code: exchangeCode,
  refresh_token: refresh,
  client_credentials: clientCredentials,
  password,
};

function token(authority: Authority, { origin }: Incoming): Reply {
  const { dialect, parameters, system } = authority;
  const { grant_type = "", client_secret: clientSecret } = parameters;
  if (dialect.lacks.includes(grant_type)) throw unsupported(`The grant type ${grant_type} in ${system.title}`);
  const grantType = dialect.grantTypes.find((each) => each === grant_type);
  if (!grantType) throw authority.refusal("grantType");
  const client = clientOf(authority);
  const isPublic = clientSecret === undefined && dialect.takesPublicClients;
  if (!isPublic && !authority.read(clientSecret, "secret")) throw authority.refusal("secret");

  const { stage } = client;
  const granted = FLOWS[grantType](authority, client, isPublic);
  const serial = (authority.issuedSerial = nextSerial(stage));
  const issue = { family: granted.family ?? serial, serial, era: stage.conditions.ledger.era };
  const [first, ...others] = granted.consents.map(({ person, scopes, isOffline }): IssuedTokens => {
    const sign = (own: Issue): string => authority.sign({ ...client.grant, person, scopes, issue: own });
    return {
      person: stage.store.get(people, person),
      scopes: scopes ?? system.scopes,
      accessToken: sign({ ...issue, use: "access", expiresAt: stage.now + dialect.lifetime }),
      refreshToken: isOffline ? sign({ ...issue, use: "refresh", isPublic }) : undefined,
      expiresIn: secondsOf(dialect.lifetime),
    };
  });
  if (!first) throw authority.refusal("scope");
  const answer = dialect.issued([first, ...others], {
    grantType,
    db: stage.store,
    now: stage.now,
    origin,
    clientSecret,
    signedIn: client.person,
  });
  return asReply(answer).withHeaders({ "cache-control": "no-store" });
}

function revoke(authority: Authority): object {
  if (!authority.revoke(authority.parameters.token)) throw authority.refusal("revocation");
  return {};
}

export function signInEndpoints(dialect: OAuthDialect): SignInEndpoint[] {
  const { names, paths } = dialect;
  return [
    { name: names.authorize, method: ["GET", "POST"], path: paths.authorize, handle: authorize },
    { name: names.token, method: ["POST"], path: paths.token, handle: token },
    { name: names.revoke, method: ["GET", "POST"], path: paths.revoke, handle: dialect.revoke ?? revoke },
    ...dialect.endpoints,
  ];
}
