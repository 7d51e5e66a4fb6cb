import { SingleBar } from "cli-progress";

export interface Progress {
  /** From 0 to 1, with any words to stand after the bar. */
  readonly report: (share: number, note?: string) => void;
  readonly stop: () => void;
}

const STEPS = 1000;

/** A bar on standard error, which shows only on a terminal and is gone when it stops. */
export function showProgress(title: string): Progress {
  const bar = new SingleBar({
    format: `${title} {bar} {percentage}% {note}`,
    stream: process.stderr,
    clearOnComplete: true,
    synchronousUpdate: true,
    linewrap: true,
  });
  bar.start(STEPS, 0, { note: "" });
  return { report: (share, note = "") => bar.update(Math.round(share * STEPS), { note }), stop: () => bar.stop() };
}
