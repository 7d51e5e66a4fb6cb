import { types } from "node:util";
import type { JournalEntry, Tx } from "@orgworld/store";
import { type Incoming, MAX_BODY_BYTES } from "../api/incoming.ts";
import { errorFor, type OAuthDialect, type SignInEndpoint } from "../api/oauth-dialect.ts";
import { type Problem, ProblemError } from "../api/problem.ts";
import type { Exchange } from "../api/protocol.ts";
import { asReply, type Reply } from "../api/reply.ts";
import type { System } from "../api/system.ts";
import { signGrant } from "../auth/credentials.ts";
import { type Credential, findCredential, OAuthRequest } from "../auth/oauth-request.ts";
import { endToken, type TokenEnding } from "../auth/revocation.ts";
import { readOnlyPast, type RereadOptions } from "../faults/data-faults.ts";
import { type Encounter, Ordeal, type Outcome } from "../faults/fault-injector.ts";
import { countAgainstLimits } from "../faults/limits.ts";
import type { TokenUse } from "../state/request-log.ts";
import type { WorldLookup } from "../state/world-lookup.ts";
import type { WorldState } from "../state/world-state.ts";
import { Performance, type Routed, routed, type Session } from "./run-endpoint.ts";

/** A reply as it is sent. */
export interface Encoded {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: string | Uint8Array | null;
}

const TOO_LARGE: Problem = { kind: "too-large", message: `A request's body may be at most ${MAX_BODY_BYTES} bytes.` };
const NO_WRITES: readonly JournalEntry[] = [];

/** The one way that a request travels: credential, world, faults, decode, handler, commit, answer. */
export class Passage {
  readonly performance: Performance;
  /** The endpoint's name, if there is one. */
  readonly operation: string | undefined;
  /** Whose credential came, even if it has ended. */
  holder: Credential | undefined;
  token: TokenUse | undefined;
  /** The credential that came, if it is none of ours. */
  foreignCredential: string | undefined;
  ordeal: Ordeal | undefined;
  /** Whether the handler ran to its end, whatever then became of its answer. */
  hasRun = false;
  writes = NO_WRITES;
  readonly #system: System;
  readonly #lookup: WorldLookup;
  readonly #route: Routed;
  readonly #signIn: SignInEndpoint | undefined;
  #scopes: readonly string[] | undefined;
  #encoded: [Reply, Encoded] | undefined;

  constructor(system: System, sent: Incoming, lookup: WorldLookup) {
    this.#system = system;
    this.#lookup = lookup;
    this.#route = routed(system, sent);
    this.#signIn = this.#route.endpoint ? undefined : system.signIn.find(({ path }) => path === sent.path);
    this.operation = (this.#route.endpoint ?? this.#signIn)?.name;
    this.performance = new Performance(system);
  }

  get #exchange(): Exchange {
    return { request: this.#route.request, endpoint: this.#route.endpoint, scopes: this.#scopes };
  }

  outcome(isTooLarge: boolean): Outcome {
    const { oauth } = this.#system;
    return this.#attempt(() =>
      this.#signIn && oauth && !isTooLarge ? this.#signInAt(this.#signIn, oauth) : this.#call(isTooLarge),
    );
  }

  /** The vendor's 503, for when the worlds cannot be reached. */
  outage(): Reply {
    const failure = { status: undefined, retryAfter: 1, limit: undefined, trace: undefined, now: 0 };
    return this.#system.faults.fail({ kind: "unavailable", ...failure }, this.#exchange);
  }

  encode(reply: Reply): Encoded {
    if (this.#encoded?.[0] === reply) return this.#encoded[1];
    const { protocol } = this.#system;
    const { status, headers, body } = protocol.finish?.(reply, this.#exchange) ?? reply;
    if (body === undefined) return { status, headers: { ...headers }, body: null };
    const isRaw = types.isUint8Array(body) || (typeof body === "string" && "content-type" in headers);
    return {
      status,
      headers: { "content-type": protocol.contentType, ...headers },
      body: isRaw ? body : JSON.stringify(body),
    };
  }

  #attempt(work: () => Outcome): Outcome {
    try {
      return work();
    } catch (error) {
      return { reply: this.performance.refusal(error, this.#exchange), isRefused: true };
    }
  }

  /** Encodes at once, so that a failure there is a refusal too and changes nothing. */
  #success(reply: Reply): Outcome {
    this.#encoded = [reply, this.encode(reply)];
    return { reply, isRefused: false };
  }

  #call(isTooLarge: boolean): Outcome {
    const system = this.#system;
    const { request, endpoint, allowed } = this.#route;
    const token = system.protocol.token(request);
    const found = findCredential(system, this.#lookup, token, "access");
    const holder =
      found && system.protocol.admits?.(request, found.person, found.state.store) !== false ? found : undefined;
    this.holder = holder;
    if (!found) this.foreignCredential = token;
    if (holder && !holder.ending) this.#scopes = holder.scopes;
    if (isTooLarge) throw new ProblemError(TOO_LARGE);
    if (!endpoint) throw new ProblemError({ kind: "unknown-route", allowed });
    if (!holder) return this.#turnAway({ kind: token === undefined ? "no-credential" : "bad-credential" });
    if (holder.ending) return this.#ended(holder, holder.ending);

    const { state, person: actor, scopes, grant } = holder;
    if (grant.issue) this.token = { serial: grant.issue.serial, state: "valid" };
    const sign: Session["sign"] = (narrow) => signGrant(this.#lookup.secret, { ...grant, scopes: narrow });
    const session = { state, actor, scopes, sign };
    if (isCalm(state)) return this.#commit(session);
    return this.#endure(holder, {
      meter: () => countAgainstLimits(state, system, { endpoint, request, actor, db: state.store }),
      run: () => this.#attempt(() => this.#commit(session)),
      reread: (how) => this.#reread(session, how),
    });
  }

  #commit(session: Session): Outcome {
    const { state, actor } = session;
    state.lastWrites = NO_WRITES;
    const outcome = state.store.commit({ actor: actor.id, source: "agent", at: state.now }, (db) =>
      this.#success(this.performance.handle(this.#route, session, db)),
    );
    this.hasRun = true;
    this.writes = state.lastWrites;
    return outcome;
  }

  #reread(session: Session, { before, pageLimit }: RereadOptions): Reply | undefined {
    const { state, actor } = session;
    try {
      const read = (db: Tx): Reply => this.performance.handle(this.#route, session, db, pageLimit);
      if (before !== undefined) return read(readOnlyPast(state, actor.id, before));
      return state.store.commit({ actor: actor.id, source: "agent", at: state.now }, read);
    } catch {
      // What the call names may not have existed then. The true answer stands.
      return undefined;
    }
  }

  #turnAway(problem: Problem): Outcome {
    const { request, endpoint } = this.#route;
    const mayLook = this.#system.protocol.servesAnonymously?.(request) ?? true;
    if (endpoint?.anonymous && mayLook) return this.#success(asReply(endpoint.anonymous(request)));
    throw new ProblemError(problem);
  }

  #ended({ grant }: Credential, ending: TokenEnding): Outcome {
    this.#scopes = undefined;
    this.token = { serial: grant.issue?.serial ?? 0, state: ending };
    return this.#turnAway({ kind: "bad-credential", ending });
  }

  #signInAt(endpoint: SignInEndpoint, dialect: OAuthDialect): Outcome {
    const { request } = this.#route;
    if (!endpoint.method.some((method) => method === request.method))
      throw new ProblemError({ kind: "unknown-route", allowed: endpoint.method });
    const oauthRequest = new OAuthRequest(this.#system, dialect, request, this.#lookup);
    const run = (): Outcome => {
      const outcome = this.#success(asReply(endpoint.handle(oauthRequest, request)));
      if (oauthRequest.issuedSerial) this.token = { serial: oauthRequest.issuedSerial, state: "issued" };
      return outcome;
    };
    this.holder = oauthRequest.caller;
    if (!this.holder || isCalm(this.holder.state)) return run();
    return this.#endure(this.holder, {
      meter: () => undefined,
      run: () => this.#attempt(run),
      reread: () => undefined,
    });
  }

  #endure(holder: Credential, steps: Pick<Encounter, "meter" | "run" | "reread">): Outcome {
    const { state, grant } = holder;
    this.ordeal = new Ordeal({
      ...steps,
      state,
      system: this.#system,
      operation: this.operation ?? "",
      exchange: this.#exchange,
      isSignIn: this.#signIn !== undefined,
      hasWritten: () => this.writes.length > 0,
      expire: (isForGood) => {
        const { oauth } = this.#system;
        if (this.#signIn && oauth) return { reply: oauth.refuse(errorFor(oauth, "refresh")), isRefused: true };
        if (isForGood) endToken(state, grant, "expired", "token");
        return this.#attempt(() => this.#ended(holder, "expired"));
      },
    });
    return this.ordeal.outcome();
  }
}

function isCalm({ conditions }: WorldState): boolean {
  return conditions.faults.length === 0 && conditions.rateLimits === false;
}
