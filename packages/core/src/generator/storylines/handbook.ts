import { DAY } from "@orgworld/store";
import { defineStoryline } from "../storyline.ts";
import wording from "../wording/company.json" with { type: "json" };

/** The written policies, which the other storylines follow and tasks rely on. */
export const handbook = defineStoryline({
  name: "handbook",
  plan: ({ historyStart }) => [{ at: historyStart - 300 * DAY, input: 0 }],
  *tell(scene) {
    const { projects, statuses, heads, channels } = scene.org;
    const { onboarding, incidents, operations } = projects;
    scene.know({
      onboarding: onboarding.key,
      incidents: incidents.key,
      operations: operations.key,
      started: statuses.started,
    });
    scene.remember({ title: "Handbook" });
    for (const policy of wording.policies) {
      const author = scene.as(yield* scene.wait(heads.operations, "1h", "15d"));
      author.pinMessage(author.postMessage({ channel: channels.handbook, text: scene.write(policy) }));
    }
    yield* scene.enter("written");
  },
});
