import { types } from "node:util";
import type { JournalEntry, Tx } from "@orgworld/store";
import { type Incoming, MAX_BODY_BYTES } from "../api/incoming.ts";
import { errorFor, type OAuthDialect, type SignInEndpoint } from "../api/oauth-dialect.ts";
import { type Problem, ProblemError } from "../api/problem.ts";
import type { Exchange } from "../api/protocol.ts";
import { asReply, type Reply } from "../api/reply.ts";
import type { System } from "../api/system.ts";
import { signGrant } from "../auth/credentials.ts";
import { Authority, type Presented, presented } from "../auth/oauth-request.ts";
import { end, type Ending } from "../auth/revocation.ts";
import { pastOf, type Rereading } from "../faults/data-faults.ts";
import { type Encounter, Ordeal, type Outcome } from "../faults/fault-injector.ts";
import { meter } from "../faults/limits.ts";
import type { TokenUse } from "../state/request-log.ts";
import type { Directory } from "../state/world-lookup.ts";
import type { Stage } from "../state/world-state.ts";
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
  holder: Presented | undefined;
  token: TokenUse | undefined;
  /** The credential that came, if it is none of ours. */
  foreignCredential: string | undefined;
  ordeal: Ordeal | undefined;
  /** Whether the handler ran to its end, whatever then became of its answer. */
  hasRun = false;
  writes = NO_WRITES;
  readonly #system: System;
  readonly #directory: Directory;
  readonly #route: Routed;
  readonly #signIn: SignInEndpoint | undefined;
  #scopes: readonly string[] | undefined;
  #encoded: [Reply, Encoded] | undefined;

  constructor(system: System, sent: Incoming, directory: Directory) {
    this.#system = system;
    this.#directory = directory;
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
    const found = presented(system, this.#directory, token, "access");
    const holder =
      found && system.protocol.admits?.(request, found.person, found.stage.store) !== false ? found : undefined;
    this.holder = holder;
    if (!found) this.foreignCredential = token;
    if (holder && !holder.ending) this.#scopes = holder.scopes;
    if (isTooLarge) throw new ProblemError(TOO_LARGE);
    if (!endpoint) throw new ProblemError({ kind: "unknown-route", allowed });
    if (!holder) return this.#turnAway({ kind: token === undefined ? "no-credential" : "bad-credential" });
    if (holder.ending) return this.#ended(holder, holder.ending);

    const { stage, person: actor, scopes, grant } = holder;
    if (grant.issue) this.token = { serial: grant.issue.serial, state: "valid" };
    const sign: Session["sign"] = (narrow) => signGrant(this.#directory.secret, { ...grant, scopes: narrow });
    const session = { stage, actor, scopes, sign };
    if (isCalm(stage)) return this.#commit(session);
    return this.#endure(holder, {
      meter: () => meter(stage, system, { endpoint, request, actor, db: stage.store }),
      run: () => this.#attempt(() => this.#commit(session)),
      reread: (how) => this.#reread(session, how),
    });
  }

  #commit(session: Session): Outcome {
    const { stage, actor } = session;
    stage.lastWrites = NO_WRITES;
    const outcome = stage.store.commit({ actor: actor.id, source: "agent", at: stage.now }, (db) =>
      this.#success(this.performance.handle(this.#route, session, db)),
    );
    this.hasRun = true;
    this.writes = stage.lastWrites;
    return outcome;
  }

  #reread(session: Session, { before, pageLimit }: Rereading): Reply | undefined {
    const { stage, actor } = session;
    try {
      const read = (db: Tx): Reply => this.performance.handle(this.#route, session, db, pageLimit);
      if (before !== undefined) return read(pastOf(stage, actor.id, before));
      return stage.store.commit({ actor: actor.id, source: "agent", at: stage.now }, read);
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

  #ended({ grant }: Presented, ending: Ending): Outcome {
    this.#scopes = undefined;
    this.token = { serial: grant.issue?.serial ?? 0, state: ending };
    return this.#turnAway({ kind: "bad-credential", ending });
  }

  #signInAt(endpoint: SignInEndpoint, dialect: OAuthDialect): Outcome {
    const { request } = this.#route;
    if (!endpoint.method.some((method) => method === request.method))
      throw new ProblemError({ kind: "unknown-route", allowed: endpoint.method });
    const authority = new Authority(this.#system, dialect, request, this.#directory);
    const run = (): Outcome => {
      const outcome = this.#success(asReply(endpoint.handle(authority, request)));
      if (authority.issuedSerial) this.token = { serial: authority.issuedSerial, state: "issued" };
      return outcome;
    };
    this.holder = authority.caller;
    if (!this.holder || isCalm(this.holder.stage)) return run();
    return this.#endure(this.holder, {
      meter: () => undefined,
      run: () => this.#attempt(run),
      reread: () => undefined,
    });
  }

  #endure(holder: Presented, steps: Pick<Encounter, "meter" | "run" | "reread">): Outcome {
    const { stage, grant } = holder;
    this.ordeal = new Ordeal({
      ...steps,
      stage,
      system: this.#system,
      operation: this.operation ?? "",
      exchange: this.#exchange,
      isSignIn: this.#signIn !== undefined,
      hasWritten: () => this.writes.length > 0,
      expire: (isForGood) => {
        const { oauth } = this.#system;
        if (this.#signIn && oauth) return { reply: oauth.refuse(errorFor(oauth, "refresh")), isRefused: true };
        if (isForGood) end(stage, grant, "expired", "token");
        return this.#attempt(() => this.#ended(holder, "expired"));
      },
    });
    return this.ordeal.outcome();
  }
}

function isCalm({ conditions }: Stage): boolean {
  return conditions.faults.length === 0 && conditions.rateLimits === false;
}
