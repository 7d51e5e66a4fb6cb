import { DAY, HOUR, MINUTE, toWall } from "@orgworld/store";
import type { Message } from "../../model/slack/tables.ts";
import { atRandomTimes, chooseComponent } from "../parts/words.ts";
import { defineStoryline } from "../storyline.ts";
import wording from "../wording/chatter.json" with { type: "json" };

const SHARE_OF_CONVERSATIONS = 0.2;
const BURSTS_FOR_A_PERSON_IN_A_DAY = 0.025;

/** Talk that is not about work. */
export const chatter = defineStoryline({
  name: "chatter",
  plan(planner) {
    const { sizes, noise } = planner.blueprint;
    return atRandomTimes(planner, sizes.conversations * SHARE_OF_CONVERSATIONS * noise.chatter);
  },
  *tell(scene) {
    const asker = yield* scene.until(scene.cast("asker", undefined, { talkative: true }), scene.time);
    const expert = scene.cast("expert", undefined, { except: [asker], present: true, talkative: true });
    scene.know({
      asker,
      expert,
      third: scene.cast("third", undefined, { except: [asker, expert], present: true, talkative: true }),
    });
    scene.compose(wording.words);
    scene.remember({ title: `${asker.name} and ${expert.name}` });
    const isMorning = toWall(scene.time, asker.timeZone) % DAY < 11.5 * HOUR;
    const script = scene.random.pick(
      "script",
      isMorning ? [...wording.scripts, ...wording.morningScripts] : wording.scripts,
    );
    scene.markNoise("chatter", yield* scene.talk(scene.org.channels.random, script));
    yield* scene.enter("over");
  },
});

/** A run of messages from the build server, or an alert that flaps. */
export const botFlood = defineStoryline({
  name: "bot-flood",
  plan(planner) {
    const { sizes, noise } = planner.blueprint;
    return atRandomTimes(planner, sizes.staff * sizes.days * BURSTS_FOR_A_PERSON_IN_A_DAY * noise.bots);
  },
  *tell(scene) {
    const { random, org } = scene;
    const squad = chooseComponent(scene);
    const isFlapping = random.chance("flapping", 0.15);
    const author = isFlapping ? org.service : yield* scene.until(scene.cast("author", squad), scene.time);
    const [channel, bot] = isFlapping ? [org.channels.alerts, org.bots.monitor] : [org.channels.deploys, org.bots.ci];
    scene.know({ author });
    scene.compose({ flap: wording.flaps });
    scene.remember({ title: scene.write("{service}") });
    let first: Message | undefined;
    for (let index = 0; index < (isFlapping ? 2 * random.int("flaps", 2, 7) : random.skewed("builds", 1, 8)); index++) {
      scene.know({ build: 1000 + Math.floor((scene.time / MINUTE / 5) % 90_000) + index });
      const { firing, cleared } = wording.flapPrefixes;
      const text = isFlapping
        ? (index % 2 === 0 ? firing : cleared) + scene.write("{flap}")
        : scene.write(wording.deploys);
      const message = scene.as(org.service).postMessage({ channel, bot, text });
      if (!first) scene.markNoise("bots", (first = message));
      yield scene.time + random.skewed(index, MINUTE, 25 * MINUTE);
    }
    yield* scene.enter("over");
    if (isFlapping)
      scene.post(yield* scene.wait(scene.cast("tamer", squad), "1m", "1h"), channel, wording.flapTalk, first);
  },
});
