import type { Failure } from "../api/fault-shapes.ts";
import type { Exchange } from "../api/protocol.ts";
import { Reply } from "../api/reply.ts";
import type { System } from "../api/system.ts";
import { BREAKS, bytesOf, FAILURES, type FaultKind, type FaultRule } from "../rules/fault-rule.ts";
import { countCall, isDue, millisecondsOf, replaceRule, type RuleState, selects } from "../rules/trigger.ts";
import type { WorldState } from "../state/world-state.ts";
import { applyDataFault, DATA_FAULTS, type Draft, type RereadOptions } from "./data-faults.ts";
import { stackTrace } from "./filler.ts";
import type { Usage } from "./limits.ts";

export type Break = (typeof BREAKS)[number];

/** What happens to an answer on its way. Whoever carries it acts this out. */
export interface Disruption {
  /** Real milliseconds before the answer or the break. */
  readonly delay: number;
  /** A `timeout` with no delay of its own lasts as long as the client waits. */
  readonly break: Break | "hang" | undefined;
}

export interface FiredRule {
  /** The rule's id, as `faults.add` returned it. */
  readonly rule: number;
  readonly kind: FaultKind;
}

export interface Outcome {
  readonly reply: Reply;
  readonly isRefused: boolean;
}

/** One call, as faults see it. */
export interface Encounter {
  readonly state: WorldState;
  readonly system: System;
  readonly operation: string;
  readonly exchange: Exchange;
  /** Sign-in is another service at every vendor, so only a rule that names its operation reaches it. */
  readonly isSignIn: boolean;
  meter(): Usage | undefined;
  run(): Outcome;
  hasWritten(): boolean;
  reread(how: RereadOptions): Reply | undefined;
  /** Answers as if the token had expired. */
  expire(isForGood: boolean): Outcome;
}

const STOPPERS: readonly FaultKind[] = [...BREAKS, ...FAILURES, "expired-token"];
const NO_ANSWER: Outcome = { reply: new Reply(0), isRefused: true };

function isBreak(kind: string): kind is Break {
  return (BREAKS as readonly string[]).includes(kind);
}

/** Takes one call through a world's fault rules and rate limits. */
export class Ordeal {
  /** The one that decided the outcome comes first. */
  readonly fired: FiredRule[] = [];
  /** Whether the call was refused for coming too fast. */
  isThrottled = false;
  readonly #call: Encounter;
  readonly #rules: readonly RuleState<FaultRule>[];
  #delay = 0;
  #break: Disruption["break"];

  constructor(call: Encounter) {
    const { state, system, operation, isSignIn } = call;
    this.#call = call;
    this.#rules = state.conditions.faults.filter(
      ({ rule }) => selects(rule, system.name, operation) && !(isSignIn && (rule.operation ?? "*") === "*"),
    );
  }

  get disruption(): Disruption | undefined {
    return this.#delay > 0 || this.#break ? { delay: this.#delay, break: this.#break } : undefined;
  }

  outcome(): Outcome {
    const call = this.#call;
    this.#slowDown();
    const stopper = this.#first(this.#ofKinds(STOPPERS));
    if (stopper) return this.#stop(stopper.kind, stopper);
    const usage = call.meter();
    const { reply, isRefused } =
      usage?.retryAfter === undefined ? this.#afterwards(call.run()) : this.#fail("rate-limit", {}, usage);
    return { reply: usage ? call.system.faults.showUsage(reply, usage, call.exchange) : reply, isRefused };
  }

  #ofKinds(kinds: readonly FaultKind[]): RuleState<FaultRule>[] {
    return this.#rules.filter(({ rule }) => kinds.includes(rule.kind));
  }

  #save(changed: RuleState<FaultRule>): void {
    const { state } = this.#call;
    state.change({ faults: replaceRule(state.conditions.faults, changed) });
  }

  /** Counts the call for a rule that matches it. */
  #fires(armed: RuleState<FaultRule>, mayFire = true): boolean {
    const { state } = this.#call;
    const isFiring = mayFire && isDue(armed, state.config.random);
    this.#save(countCall(armed, isFiring, state.now));
    if (isFiring) this.fired.unshift({ rule: armed.id, kind: armed.rule.kind });
    return isFiring;
  }

  /** A call can fail in one way only. A rule that loses its turn takes the next. */
  #first(rivals: readonly RuleState<FaultRule>[]): FaultRule | undefined {
    let winner: FaultRule | undefined;
    for (const armed of rivals) if (this.#fires(armed, !winner)) winner = armed.rule;
    return winner;
  }

  #slowDown(): void {
    const { now } = this.#call.state;
    for (const armed of this.#ofKinds(["latency", "cold-start"])) {
      const { rule, lastAt } = armed;
      const isWarm = rule.kind === "cold-start" && lastAt !== null && now - lastAt < millisecondsOf(rule.idle ?? "15m");
      if (isWarm) this.#save({ ...armed, lastAt: now });
      else if (this.#fires(armed)) this.#delay += millisecondsOf(rule.delay ?? (rule.kind === "latency" ? "1s" : "3s"));
    }
  }

  #stop(kind: FaultKind, rule: FaultRule): Outcome {
    if (kind === "expired-token") return this.#call.expire(rule.untilRefreshed ?? false);
    this.#delay += millisecondsOf(rule.delay ?? 0);
    if (!isBreak(kind)) return this.#fail(kind as Failure["kind"], rule, undefined);
    this.#break = kind === "timeout" && rule.delay === undefined ? "hang" : kind;
    return NO_ANSWER;
  }

  #fail(kind: Failure["kind"], rule: Partial<FaultRule>, usage: Usage | undefined): Outcome {
    const { system, state, exchange } = this.#call;
    const { status, retryAfter, size = "20KB" } = rule;
    const trace = kind === "verbose-error" ? stackTrace(state.config.random.at(kind), bytesOf(size)) : undefined;
    const failure = {
      kind,
      status,
      retryAfter: retryAfter ?? usage?.retryAfter ?? 1,
      limit: usage?.limit,
      trace,
      now: state.now,
    };
    const usual = system.faults.fail(failure, exchange);
    const reply = new Reply(status ?? usual.status, usual.body, usual.headers);
    this.isThrottled = kind === "rate-limit";
    return { reply: retryAfter ? reply.withHeaders({ "retry-after": String(retryAfter) }) : reply, isRefused: true };
  }

  #afterwards(outcome: Outcome): Outcome {
    if (outcome.isRefused || outcome.reply.status >= 400) return outcome;
    const { state, system, exchange } = this.#call;
    const hasWritten = this.#call.hasWritten();
    const loss = this.#first(this.#ofKinds(["lost-response"]).filter(({ rule }) => hasWritten || rule.operation));
    if (loss) return this.#stop(loss.failure ?? "connection-reset", loss);
    const answered = {
      state,
      shapes: system.faults,
      exchange,
      hasWritten,
      reread: (how: RereadOptions) => this.#call.reread(how),
    };
    let draft: Draft = { reply: outcome.reply, how: {} };
    for (const armed of DATA_FAULTS.flatMap((kind) => this.#ofKinds([kind]))) {
      const changed = applyDataFault(armed.rule, draft, answered);
      if (changed && this.#fires(armed)) draft = changed;
    }
    return { reply: draft.reply, isRefused: false };
  }
}
