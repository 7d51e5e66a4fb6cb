import { DAY, HOUR, slug, WEEK } from "@orgworld/store";
import { occurrencesOf } from "../../model/calendar/occurrences.ts";
import type { CalendarEvent } from "../../model/calendar/tables.ts";
import { ROLES } from "../../spec/description.ts";
import type { Squad } from "../organisation.ts";
import { startOneToOne, startSeries } from "../parts/rituals.ts";
import { knowDayAndTime } from "../parts/words.ts";
import { defineStoryline, type Scene, type Steps } from "../storyline.ts";
import wording from "../wording/meetings.json" with { type: "json" };

/** Thursday's last slot is kept for the all-hands. */
const SLOTS = [1, 2, 3, 4, 5]
  .flatMap((weekday) => [10.5, 13, 14.5].map((hour) => ({ weekday, hour })))
  .toSpliced(11, 1);
const LARGEST_ALL_HANDS = 150;

function* skipOrMoveMeetings(scene: Scene, { lead, channel }: Squad, series: CalendarEvent): Steps {
  for (let week = 0; ; week++) {
    const organiser = yield* scene.until(lead, scene.time + WEEK);
    const [next] = occurrencesOf(scene.db, series, { start: scene.time + HOUR, end: scene.time + 3 * DAY });
    if (!next || next.id !== series.id || !scene.isNoisy("meetingChurn", week, 0.3)) continue;
    const isSkipped = scene.random.at(week).chance("skipped", 0.6);
    const changed = scene
      .as(organiser)
      .updateEvent(next, isSkipped ? { status: "cancelled" } : { start: next.start + HOUR });
    scene.markNoise("meetingChurn", changed, { field: isSkipped ? "status" : "start" });
    scene.know({ meeting: series.summary });
    knowDayAndTime(scene, changed.start, organiser);
    scene.post(organiser, channel, isSkipped ? wording.skipped : wording.shifted);
  }
}

function startCompanyMeetings(scene: Scene): void {
  const { chief, heads } = scene.org;
  const everyone = scene.staff();
  const leadership = { summary: wording.leadership, guests: ROLES.map((role) => heads[role]), weekday: 1, hour: 9 };
  startSeries(scene, { organiser: chief, minutes: 60, every: "week", ...leadership });
  if (everyone.length > LARGEST_ALL_HANDS) return;
  startSeries(scene, {
    organiser: chief,
    guests: everyone,
    summary: wording.allHands,
    minutes: 60,
    every: "fortnight",
    weekday: 4,
    hour: 14.5,
  });
}

/** One team's recurring meetings and its user group, or else the whole company's meetings. */
export const rituals = defineStoryline({
  name: "rituals",
  plan: ({ org, historyStart }) => [undefined, ...org.squads].map((input) => ({ at: historyStart - 12 * DAY, input })),
  *tell(scene, squad: Squad | undefined) {
    yield* scene.until(squad?.lead ?? scene.org.chief, scene.time);
    scene.remember({ title: `${squad?.team.name ?? "Company"} rituals` });
    yield* scene.enter("running");
    if (!squad) return startCompanyMeetings(scene);
    const { lead, team, role } = squad;
    const members = scene.staff(squad);
    const reports = members.filter((member) => member !== lead);
    const group = scene.as(lead).createUserGroup({ name: team.name, handle: slug(team.name), members });
    scene.know({ team: team.name });
    const slots = scene.random.sample("slots", SLOTS);
    const usual = [
      { title: wording.weekly, minutes: 60, every: "week" },
      ...(reports.length > 0 ? wording.rituals[role] : []),
    ];
    const [weekly] = usual.map(({ title, minutes, every }, index) => {
      const slot = every === "day" ? { weekday: 1, hour: 10 } : (slots[index] ?? { weekday: 1, hour: 13 });
      return startSeries(scene, {
        organiser: lead,
        guests: reports,
        summary: scene.write(title),
        minutes,
        every,
        ...slot,
      });
    });
    reports.forEach((report, place) => startOneToOne(scene, squad, report, place));
    scene.remember({ team: team.id, lead: lead.id, channel: squad.channel.id, weekly: weekly?.id, group: group.id });
    if (weekly && reports.length > 0) yield* skipOrMoveMeetings(scene, squad, weekly);
  },
});
