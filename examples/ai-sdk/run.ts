import { runTrials } from "orgworld";
import agent from "./agent.ts";

const run = await runTrials({ agent, tasks: ["kickoff"], world: { preset: "startup" }, seeds: 2, k: 2 });
console.log(run.summary);
process.exitCode = run.outcomes.pass === run.trials ? 0 : 1;
