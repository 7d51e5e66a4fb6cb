import { scheduler } from "node:timers/promises";

const SLICE_MILLISECONDS = 5;

let lastTurn: Promise<void> = Promise.resolve();

/** Long jobs take turns, so that the event loop runs between any two slices. Test runners do not fake this timer. */
function nextTurn(): Promise<void> {
  return (lastTurn = lastTurn.then(() => scheduler.yield()));
}

/** Runs a long job without holding up the calls that the process serves. It may pause wherever it yields. */
export async function runInSlices<Step, Result>(
  job: Iterator<Step, Result>,
  onPause?: (step: Step) => void,
): Promise<Result> {
  let start = performance.now();
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value;
    if (performance.now() - start < SLICE_MILLISECONDS) continue;
    onPause?.(step.value);
    await nextTurn();
    start = performance.now();
  }
}

/** Runs such a job to its end, for a caller that cannot wait. */
export function runAtOnce<Result>(job: Iterator<unknown, Result>): Result {
  for (let step = job.next(); ; step = job.next()) if (step.done) return step.value;
}
