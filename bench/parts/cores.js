import { spawn } from "node:child_process";
import { once } from "node:events";
import { COMMAND } from "./start.js";

/** The agent does nothing, so the time is orgworld's own. */
async function timeEval(cpuList) {
  const words = [COMMAND, "eval", "kickoff", "--seeds", "20", "--threshold", "0", "--command", "true"];
  const options = { env: { ...process.env, ORGWORLD_CACHE: "off" }, stdio: ["ignore", "ignore", "inherit"] };
  const start = performance.now();
  const [code] = await once(spawn("taskset", ["--cpu-list", cpuList, process.execPath, ...words], options), "exit");
  if (code !== 0) throw new Error(`The eval exited with ${code}.`);
  return performance.now() - start;
}

/** It needs Linux's `taskset`. */
export async function* cores() {
  const [ours, theirs] = [await timeEval("0,1"), await timeEval("0")];
  yield { work: "An eval of 20 new seeds, on two cores", unit: "ms", ours, peer: "on one", theirs, most: 0.65 };
}
