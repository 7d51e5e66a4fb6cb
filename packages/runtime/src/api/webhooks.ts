import type { Db, JournalEntry } from "@orgworld/store";

/** Something that happened, as a vendor would tell an app. */
export interface Notice {
  readonly type: string;
  readonly payload: object;
}

/** Why a delivery counts as failed. */
export type DeliveryFailure = "timeout" | "connection" | "status";

export interface Retry {
  /** From 1. */
  readonly number: number;
  readonly reason: DeliveryFailure;
}

/** How a system calls an app back. The server package does the sending. */
export interface Webhooks {
  readonly types: readonly string[];
  /** What one commit tells the company's app. */
  noticesOf(writes: readonly JournalEntry[], db: Db): Notice[];
  /** The request that proves the URL, and the text that the app's answer must hold. */
  challenge(db: Db): { readonly payload: object; readonly expected: string };
  headersFor(body: string, signingSecret: string, retry: Retry | undefined): Record<string, string>;
  /** The real milliseconds that an app has to answer. */
  readonly timeout: number;
  /** Before each retry, on the world's clock. */
  readonly retryDelays: readonly number[];
  /** An answer with this header is not retried. */
  readonly noRetryHeader: string;
}
