import { DAY, HOUR, isWeekend, type Span, spokenDay, toWall } from "@orgworld/store";
import { localDate } from "../parts/words.ts";
import type { Personnel } from "../setup/personnel.ts";
import type { Employee } from "../setup/roster.ts";
import { defineStoryline, type Storyline } from "../storyline.ts";
import staffing from "../wording/staffing.json" with { type: "json" };

const wording = staffing.leave;

interface Leave {
  readonly employee: Employee;
  readonly span: Span;
}

function inWords({ start, end }: Span, timeZone: string): { span: string; back: string } {
  const first = spokenDay(toWall(start, timeZone));
  const last = spokenDay(toWall(end - HOUR, timeZone));
  let back = toWall(end, timeZone);
  while (isWeekend(back)) back += DAY;
  return { span: first === last ? `on ${first}` : `from ${first} to ${last}`, back: spokenDay(back) };
}

/** Time off, with its calendar entry, its cover and its Slack status. */
export function leaveStoryline(personnel: Personnel): Storyline<Leave> {
  return defineStoryline({
    name: "leave",
    plan: () =>
      personnel.roster.employees.flatMap((employee) =>
        employee.absences.map((span, index) => ({
          at: span.start - employee.random.at("notice").int(index, 14, 19) * DAY,
          input: { employee, span },
        })),
      ),
    *tell(scene, { employee, span }: Leave) {
      const { random, org } = scene;
      const away = personnel.findPerson(employee);
      if (!away) return;
      yield* scene.until(away, scene.time);
      if (scene.time >= span.start) return;
      const squad = scene.squadOf(away);
      const channel = squad?.channel ?? org.channels.general;
      const present = scene
        .staff(squad)
        .filter((other) => other !== away && !scene.isAway(other, span.start) && !scene.isAway(other, span.end - HOUR));
      const staying = present.filter((other) => personnel.staff.current(other, span.end + 30 * DAY) === other);
      const [cover = scene.cast("cover", squad?.role, { except: [away] }), peer] = random.sample("cover", staying);
      const event = scene
        .as(away)
        .createEvent({ ...span, summary: random.favour("title", wording.titles), eventType: "outOfOffice" });
      const words = inWords(span, away.timeZone);
      scene.know({ away, cover, ...words });
      scene.remember({ span: words.span });
      const days = { firstDay: localDate(span.start, away), lastDay: localDate(span.end - HOUR, away) };
      scene.remember({
        title: `${away.name} away`,
        person: away.id,
        cover: cover.id,
        event: event.id,
        channel: channel.id,
        ...days,
      });

      if (peer && scene.isNoisy("corrections", "cover", 0.12)) {
        scene.know({ peer });
        const notice = scene.post(away, channel, wording.wrongNotice);
        const correction = scene.post(yield* scene.wait(away, "1h", "1d"), channel, wording.correction, notice);
        scene.markNoise("corrections", notice, { original: correction, field: "text" });
      } else yield* scene.talk(channel, random.pick("notice", wording.notice));
      yield* scene.enter("announced");

      yield span.start - 7 * HOUR;
      const status = { statusText: scene.write(wording.status), statusEmoji: ":palm_tree:", statusExpiresAt: span.end };
      scene.as(away).updateSlackUser(away, status);
      yield* scene.enter("away");
      yield span.end;
      scene.as(away).updateSlackUser(away, { statusText: "", statusEmoji: "", statusExpiresAt: null });
      yield* scene.enter("back");
      if (span.end - span.start > 3 * DAY) scene.post(yield* scene.wait(away, "1m", "2m"), channel, wording.back);
    },
  });
}
