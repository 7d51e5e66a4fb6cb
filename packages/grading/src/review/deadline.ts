/** Milliseconds from any start. A run's stands still while the harness keeps the process busy. */
export type Stopwatch = () => number;

export interface Deadline {
  /** Aborts when the time is up, or with `stop`. */
  readonly signal: AbortSignal;
  /** Rejects at the same moment, so that work which ignores the signal need not be waited for. */
  readonly expired: Promise<never>;
  readonly clear: () => void;
}

export function startDeadline(who: string, limit: number, watch: Stopwatch, stop: AbortSignal | undefined): Deadline {
  const controller = new AbortController();
  const { signal } = controller;
  const end = watch() + limit;
  const abort = (): void => controller.abort(stop?.reason);
  let timer: NodeJS.Timeout | undefined;
  const tick = (): void => {
    if (watch() < end) timer = setTimeout(tick, end - watch());
    else controller.abort(new DOMException(`${who} had not finished after ${limit / 1000} s.`, "TimeoutError"));
  };
  const expired = new Promise<never>((_resolve, reject) =>
    signal.addEventListener("abort", () => reject(signal.reason)),
  );
  stop?.addEventListener("abort", abort);
  tick();
  const clear = (): void => {
    clearTimeout(timer);
    stop?.removeEventListener("abort", abort);
  };
  return { signal, expired, clear };
}
