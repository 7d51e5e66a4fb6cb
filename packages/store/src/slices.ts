import { scheduler } from "node:timers/promises";

export interface SliceOptions<Step> {
  /** Gets what the job yielded last. */
  readonly onPause?: (step: Step) => void;
  readonly signal?: AbortSignal | undefined;
}

const SLICE_MILLISECONDS = 5;

let lastTurn: Promise<void> = Promise.resolve();
let millisecondsInSlices = 0;

/** Long jobs take turns, so that the event loop runs between any two slices. Test runners do not fake this timer. */
function nextTurn(): Promise<void> {
  return (lastTurn = lastTurn.then(() => scheduler.yield()));
}

/** How long such jobs have had this thread so far, which an agent in the same process could not use. */
export function timeInSlices(): number {
  return millisecondsInSlices;
}

function runSlice<Step, Result>(job: Iterator<Step, Result>): IteratorResult<Step, Result> {
  const start = performance.now();
  let step = job.next();
  while (!step.done && performance.now() - start < SLICE_MILLISECONDS) step = job.next();
  millisecondsInSlices += performance.now() - start;
  return step;
}

/** Runs a long job without holding up the calls that the process serves. It may pause wherever it yields. */
export async function runInSlices<Step, Result>(
  job: Iterator<Step, Result>,
  { onPause, signal }: SliceOptions<Step> = {},
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    const step = runSlice(job);
    if (step.done) return step.value;
    onPause?.(step.value);
    await nextTurn();
  }
}

/** Runs such a job to its end, for a caller that cannot wait. */
export function runAtOnce<Result>(job: Iterator<unknown, Result>): Result {
  for (let step = job.next(); ; step = job.next()) if (step.done) return step.value;
}
