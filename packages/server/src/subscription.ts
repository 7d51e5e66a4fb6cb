import {
  type DeliveryFailure,
  deriveSigningSecret,
  type Retry,
  type Webhooks,
  type WorldObserver,
  type WorldState,
} from "@orgworld/runtime";
import {
  badOption,
  checkedOptions,
  type JournalEntry,
  type Json,
  keyed,
  mustBe,
  oneOf,
  OrgworldError,
  show,
} from "@orgworld/store";
import { z } from "zod";
import { post, type Posted } from "./post.ts";

/** Where Slack's callbacks go, and which. */
export interface SubscribeOptions {
  /** Defaults to `"slack"`. */
  readonly system?: string | undefined;
  /** Where the app listens. Nothing is sent anywhere else, and a redirect counts as a failure. */
  readonly url: string;
  /** Defaults to every type: in Slack, `message`, `app_mention` and `reaction_added`. */
  readonly events?: readonly string[] | undefined;
  /** Whether the app must first answer the vendor's challenge. Defaults to true. */
  readonly verify?: boolean | undefined;
  /** The real milliseconds that the app has to answer. Defaults to the vendor's: 3,000 in Slack. */
  readonly timeout?: number | undefined;
}

/** One attempt to tell the app of an event. */
export interface Delivery {
  readonly type: string;
  readonly payload: Json;
  /** 0 for the first attempt. */
  readonly retry: number;
  /** The world's time, in milliseconds since 1970. */
  readonly at: number;
  /** Null if the app gave no answer. */
  readonly status: number | null;
  readonly failure: DeliveryFailure | null;
}

/** Callbacks from one world to one app. It stays through a reset, and a fork has none. */
export interface Subscription extends AsyncDisposable {
  /** Resolves when nothing is left to send, apart from retries that wait for the world's clock. */
  settled(): Promise<void>;
  /** Every attempt since the last reset. */
  deliveries(): Delivery[];
  /** Stops, and drops whatever is under way. */
  close(): Promise<void>;
}

interface QueuedEvent {
  readonly type: string;
  readonly body: string;
  readonly retry: Retry | undefined;
  readonly dueAt: number;
}

interface Target {
  readonly url: URL;
  readonly types: readonly string[];
  readonly timeout: number;
  readonly signingSecret: string;
}

/** Sends one at a time, so that the app gets events in the same order on every run. */
class WebhookSender implements WorldObserver, Subscription {
  readonly #state: WorldState;
  readonly #webhooks: Webhooks;
  readonly #target: Target;
  #deliveries: Delivery[] = [];
  #waiting: QueuedEvent[] = [];
  #queue: Promise<void> = Promise.resolve();
  #cancellation = new AbortController();

  constructor(state: WorldState, webhooks: Webhooks, target: Target) {
    this.#state = state;
    this.#webhooks = webhooks;
    this.#target = target;
  }

  async verify(): Promise<void> {
    const { payload, expected } = this.#webhooks.challenge(this.#state.store);
    const answer = await this.#post(JSON.stringify(payload), undefined, this.#cancellation.signal);
    if (typeof answer !== "string" && answer.status === 200 && answer.text.includes(expected)) return;
    const causes = { timeout: "did not answer in time", connection: "could not be reached" };
    const cause =
      typeof answer === "string"
        ? causes[answer]
        : `answered the challenge with status ${answer.status} and ${show(answer.text)}. Check its path and signing secret`;
    throw new OrgworldError("invalid-option", `subscribe: the app at ${this.#target.url.href} ${cause}.`);
  }

  wrote(entries: readonly JournalEntry[]): void {
    for (const { type, payload } of this.#webhooks.noticesOf(entries, this.#state.store)) {
      if (this.#target.types.includes(type))
        this.#send({ type, body: JSON.stringify(payload), retry: undefined, dueAt: this.#state.now });
    }
  }

  clockMoved(): void {
    for (const event of this.#waiting.splice(0)) this.#send(event);
  }

  wasReset(): void {
    this.#drop();
    this.#deliveries = [];
  }

  async settled(): Promise<void> {
    for (let awaited; awaited !== this.#queue;) await (awaited = this.#queue);
  }

  deliveries(): Delivery[] {
    return [...this.#deliveries];
  }

  readonly close = (): Promise<void> => {
    this.#state.observers = this.#state.observers.filter((observer) => observer !== this);
    this.#drop();
    return this.settled();
  };

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #drop(): void {
    this.#cancellation.abort();
    this.#cancellation = new AbortController();
    this.#waiting = [];
  }

  #send(event: QueuedEvent): void {
    const { signal } = this.#cancellation;
    if (event.dueAt > this.#state.now) this.#waiting.push(event);
    else this.#queue = this.#queue.then(() => (signal.aborted ? undefined : this.#deliver(event, signal)));
  }

  async #post(
    body: string,
    retry: Retry | undefined,
    cancellation: AbortSignal,
  ): Promise<Posted | "timeout" | "connection"> {
    const { url, signingSecret, timeout } = this.#target;
    const attempt = new AbortController();
    const abort = (): void => attempt.abort();
    const timer = setTimeout(abort, timeout);
    cancellation.addEventListener("abort", abort);
    try {
      return await post(url, this.#webhooks.headersFor(body, signingSecret, retry), body, attempt.signal);
    } catch {
      return attempt.signal.aborted ? "timeout" : "connection";
    } finally {
      clearTimeout(timer);
      cancellation.removeEventListener("abort", abort);
    }
  }

  async #deliver(event: QueuedEvent, cancellation: AbortSignal): Promise<void> {
    const { type, body, retry, dueAt } = event;
    const result = await this.#post(body, retry, cancellation);
    if (cancellation.aborted) return;
    const answer = typeof result === "string" ? undefined : result;
    const failure = typeof result === "string" ? result : result.status >= 200 && result.status < 300 ? null : "status";
    const number = retry?.number ?? 0;
    const payload = JSON.parse(body) as Json;
    this.#deliveries.push({ type, payload, retry: number, at: dueAt, status: answer?.status ?? null, failure });
    const delay = this.#webhooks.retryDelays[number];
    if (!failure || delay === undefined || answer?.headers[this.#webhooks.noRetryHeader] === "1") return;
    this.#send({ ...event, retry: { number: number + 1, reason: failure }, dueAt: dueAt + delay });
  }
}

const APP_URL = mustBe('a URL such as "http://127.0.0.1:3000/slack/events"');
const TIMEOUT = mustBe("a number of milliseconds from 1");

const subscribeSchema = keyed({
  system: z.string(mustBe("the name of a system")).default("slack"),
  url: z.url({ protocol: /^https?$/, ...APP_URL }),
  events: z.custom<readonly string[]>().optional(),
  verify: z.boolean(mustBe("true or false")).default(true),
  timeout: z.int32(TIMEOUT).min(1, TIMEOUT).optional(),
});

export async function subscribe(state: WorldState, secret: string, options: SubscribeOptions): Promise<Subscription> {
  const { system, url, verify, ...rest } = checkedOptions("subscribe", subscribeSchema, options);
  const senders = state.config.systems.filter((each) => each.webhooks);
  const webhooks = senders.find(({ name }) => name === system)?.webhooks;
  if (!webhooks) throw badOption("subscribe", "system", system, senders.map(({ name }) => `"${name}"`).join(" or "));
  const { events: types = webhooks.types, timeout = webhooks.timeout } = rest;
  const known = z.array(oneOf(webhooks.types), mustBe(`a list of ${webhooks.types.join(", ")}`));
  checkedOptions("subscribe", z.object({ events: known }), { events: types });

  const signingSecret = deriveSigningSecret(secret, state.id, system);
  const sender = new WebhookSender(state, webhooks, { url: new URL(url), types, timeout, signingSecret });
  if (verify) await sender.verify();
  state.observers = [...state.observers, sender];
  return sender;
}
