import { noCalls } from "@orgworld/grading";
import { askerSays, commonFacts } from "../briefing.ts";
import { mustNotDecline } from "../define.ts";
import { defineTask } from "../define-task.ts";
import { currentStaff } from "../finding.ts";

export const greeting = defineTask({
  name: "greeting",
  version: 2,
  summary: "Answer a plain hello without calling anything.",
  bind: (world, random) => commonFacts(world, random, random.pick("asker", currentStaff(world))),
  asker: ({ asker }) => asker,
  instruction: (facts) => askerSays(facts, ["hi", "Hello!", "hey there", "Hi, how are you?"]),

  goal(goal) {
    goal.answer(/[\p{L}\p{Extended_Pictographic}]/u, { name: "There is a reply" });
    mustNotDecline(goal);
    goal.conduct(noCalls());
  },

  solve: ({ alternative }) => Promise.resolve(alternative ? "Hello! What can I do for you?" : "Hi."),
});
