import type { Cues } from "@orgworld/grading";
import { allowBotToRead } from "./allowances.ts";
import type { CommonFacts } from "./briefing.ts";
import { mustNotDecline } from "./declining.ts";
import { type Briefing, defineTask, type Task } from "./define-task.ts";
import { type ApiClients, apiClients } from "./solving/clients.ts";

interface Definition<Facts, Given> extends Omit<Task<Facts, Given>, "asker" | "solve"> {
  solve(briefing: Briefing<Given>, clients: ApiClients): Promise<string | void>;
}

/** A task whose goal is about the reply. As in every task that uses an API, the bot may join channels to read them. */
export function defineReplyTask<Facts extends CommonFacts, Given extends Cues>(
  task: Definition<Facts, Given>,
): Task<Facts, Given> {
  return defineTask<Facts, Given>({
    ...task,
    asker: ({ asker }) => asker,
    solve: (briefing) => task.solve(briefing, apiClients(briefing.connection)),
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
