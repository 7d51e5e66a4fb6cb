import { EARLY, TRIALS } from "../children/memory.js";
import { child } from "../measure.js";

const FLAT = {
  "in process": ["inProcess"],
  "each on a socket": ["onSocket"],
  "through the control API": ["controlled"],
  "through the control API, with `--proxy`": ["controlled", "--proxy"],
  "left to `--idle`, with `--proxy`": ["controlled", "--proxy", "--idle", "10s", "--max-worlds", String(TRIALS)],
};
/** A run returns each trial's grade, so it keeps that much. */
const RUNS = { "`runTrials`": ["run"], "`orgworld eval`": ["evaluate"] };

async function heapsOf([method, ...flags]) {
  const process_ = child("memory");
  const heaps = await process_[method](...flags);
  // That command ends its own process.
  if (method !== "evaluate") await process_.stop();
  return heaps;
}

export async function* memory() {
  const [first, last] = [EARLY, TRIALS].map((count) => count.toLocaleString("en-US"));
  for (const [name, way] of Object.entries(FLAT)) {
    const [theirs, ours] = (await heapsOf(way)).map((bytes) => bytes / 1e6);
    yield {
      work: `The heap after ${last} trials ${name}`,
      unit: "MB",
      ours,
      peer: `after ${first}`,
      theirs,
      most: 1.05,
    };
  }
  for (const [name, way] of Object.entries(RUNS)) {
    const [early, late, fileSize] = await heapsOf(way);
    const ours = (late - early) / (TRIALS - EARLY) / 1000;
    yield {
      work: `What ${name} keeps of a failed trial`,
      unit: "kB",
      ours,
      peer: "in its file",
      theirs: fileSize / TRIALS / 1000,
    };
  }
}
