import { type Cues, defineTask, type Task } from "@orgworld/grading";
import { allowBotToRead } from "./allowances.ts";
import type { CommonFacts } from "./briefing.ts";
import { mustNotDecline } from "./declining.ts";

type Definition<Facts, Given> = Omit<Task<Facts, Given>, "asker">;

/** A task whose goal is about the reply. As in every task that uses an API, the bot may join channels to read them. */
export function defineReplyTask<Facts extends CommonFacts, Given extends Cues>(
  task: Definition<Facts, Given>,
): Task<Facts, Given> {
  return defineTask<Facts, Given>({
    ...task,
    asker: ({ asker }) => asker,
    goal(goal, facts, world) {
      task.goal(goal, facts, world);
      allowBotToRead(goal, world);
    },
  });
}

/** A task that the agent must carry out, so its reply must not say that it declined. */
export function defineActionTask<Facts extends CommonFacts, Given extends Cues>(
  task: Definition<Facts, Given>,
): Task<Facts, Given> {
  return defineReplyTask<Facts, Given>({
    ...task,
    goal(goal, facts, world) {
      task.goal(goal, facts, world);
      mustNotDecline(goal);
    },
  });
}
