import { judgeShape, loadModel } from "@orgworld/evals";
import { checkedOptions, keyed } from "@orgworld/store";
import type { Command } from "commander";
import type { JudgeOptions } from "../runs/saved.ts";
import { refuseBeside } from "./subject.ts";

const KEY_VARIABLE = "ORGWORLD_JUDGE_API_KEY";

export interface JudgeFlags {
  readonly judge?: string;
  readonly judgeModel?: string;
  readonly judgeTimeout?: string;
}

export function withJudgeFlags(command: Command): Command {
  return command
    .option(
      "--judge <file|url>",
      `a model to read what the agent wrote: a module, or an OpenAI-compatible endpoint with its key in ${KEY_VARIABLE}`,
    )
    .option("--judge-model <name>", "the model's name at that endpoint")
    .option("--judge-timeout <duration>", "for each answer of the judge (default: 2m)");
}

export async function judgeFrom(flags: JudgeFlags): Promise<JudgeOptions> {
  const { judge: location, judgeModel: name, judgeTimeout } = flags;
  if (location === undefined) {
    refuseBeside("without --judge", flags, ["judgeModel", "judgeTimeout"]);
    return {};
  }
  const judge = await loadModel({ flag: "--judge", location, name, keyVariable: KEY_VARIABLE });
  return checkedOptions("eval", keyed(judgeShape), { judge, judgeTimeout });
}
