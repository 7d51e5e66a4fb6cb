import type { Failure, Refusal } from "@orgworld/runtime";
import type { GoogleApi } from "./api.ts";
import { googleError } from "./errors.ts";

const RATE_LIMIT = { domain: "usageLimits", reason: "rateLimitExceeded" };

/** An injected failure in Google's words. */
export function injectedError({ service }: GoogleApi, { kind, status, limit, trace }: Failure): Refusal {
  if (kind === "unavailable") {
    const cause = { reason: "backendError", message: "The service is currently unavailable." };
    return googleError(status ?? 503, cause, { status: "UNAVAILABLE" });
  }
  if (kind !== "rate-limit")
    return googleError(status ?? 500, { reason: "backendError", message: trace ?? "Backend Error" });
  if (!limit) return googleError(status ?? 429, { ...RATE_LIMIT, message: "Rate Limit Exceeded" });
  const message = `Quota exceeded for quota metric 'Queries' and limit '${limit.reason}' of service '${service}'.`;
  return googleError(403, { ...RATE_LIMIT, message }, { status: "PERMISSION_DENIED" });
}
