import { atRandomTimes, chooseComponent, someCustomer } from "../parts/words.ts";
import { defineStoryline } from "../storyline.ts";
import wording from "../wording/talk.json" with { type: "json" };

const DIRECT = 0.2;
const FOR_OPERATIONS = 0.07;

/** A question about work and its answer, in a team's channel or between two people. */
export const conversation = defineStoryline({
  name: "conversation",
  plan: (planner) => atRandomTimes(planner, planner.blueprint.sizes.conversations),
  *tell(scene) {
    const { random, org } = scene;
    const asker = yield* scene.until(scene.cast("asker", undefined, { talkative: true }), scene.time);
    const squad = scene.squadOf(asker);
    const isDirect = !squad || squad.role === "operations" || random.chance("direct", DIRECT);
    const isForOperations = !isDirect && random.chance("for operations", FOR_OPERATIONS);
    const expert = scene.cast("expert", isForOperations ? "operations" : squad, {
      except: [asker],
      present: true,
      talkative: true,
    });
    const owners = chooseComponent(
      scene,
      squad && squad.components.length > 0 ? random.pick("component", squad.components) : undefined,
    );
    const owner = [asker, expert].includes(owners.lead)
      ? scene.cast("owner", owners, { except: [asker, expert] })
      : owners.lead;
    scene.know({ asker, expert, owner, customer: someCustomer(scene).account.name });
    const topic = isDirect ? "direct" : isForOperations ? "operations" : squad.role;
    const channel = isDirect
      ? scene.as(asker).openDirectMessage(expert)
      : isForOperations
        ? org.channels["it-help"]
        : squad.channel;
    scene.remember({ title: `${asker.name} and ${expert.name}` });
    yield* scene.talk(channel, random.pick("script", wording[topic]), {
      unthreaded: random.chance("unthreaded", 0.15),
    });
    yield* scene.enter("answered");
  },
});
