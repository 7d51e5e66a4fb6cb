import { bookMeeting, holdMeeting } from "../parts/meetings.ts";
import { atRandomTimes, chooseComponent, someCustomer } from "../parts/words.ts";
import { defineStoryline } from "../storyline.ts";
import wording from "../wording/meetings.json" with { type: "json" };

const PERSONAL = 0.12;

/** A meeting that belongs to no other story, or someone's own appointment. */
export const meeting = defineStoryline({
  name: "meeting",
  plan: (planner) => atRandomTimes(planner, planner.blueprint.sizes.meetings),
  *tell(scene) {
    const { random } = scene;
    const organiser = yield* scene.until(scene.cast("organiser"), scene.time);
    const squad = scene.squadOf(organiser);
    const minutes = random.favour("minutes", [60, 30, 45, 90]);
    const within = Math.round(random.skewed("ahead", 2, 20));
    if (!squad || random.chance("personal", PERSONAL)) {
      const event = bookMeeting(scene, {
        organiser,
        guests: [],
        summary: random.pick("title", wording.personal),
        minutes,
        within,
      });
      scene.as(organiser).updateEvent(event, { visibility: "private" });
      return scene.remember({ title: event.summary });
    }
    chooseComponent(scene, squad.components.length > 0 ? random.pick("component", squad.components) : undefined);
    scene.know({ customer: someCustomer(scene).account.name });
    const guests = Array.from({ length: random.favour("size", [3, 2, 4, 1, 5, 6]) }, (_, index) =>
      scene.cast(index, random.chance(`outsider ${index}`, 0.3) ? undefined : squad, { except: [organiser] }),
    );
    const summary = scene.write(wording.topics[squad.role]);
    const description = random.chance("agenda", 0.3) ? scene.write(wording.agendas) : undefined;
    scene.remember({ title: summary });
    yield* scene.enter("booked");
    const plan = { organiser, guests, summary, description, minutes, within, inRoom: random.chance("in a room", 0.25) };
    const held = yield* holdMeeting(scene, plan, {
      channel: random.chance("tells", 0.5) ? squad.channel : undefined,
      mayCancel: true,
    });
    yield* scene.enter(held ? "held" : "cancelled");
  },
});
