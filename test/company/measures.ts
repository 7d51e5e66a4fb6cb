import { isWeekend, timeOfDay, toWall } from "@orgworld/store";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
const descending = (left, right) => right - left;

function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()].sort(descending);
}

/** A text without its names, keys and numbers, and without the case and punctuation that only voices change. */
function masker({ people, accounts, components }) {
  const names = new Set(
    [...people, ...accounts, ...components].flatMap(({ name, nickname }) =>
      `${name} ${nickname ?? ""}`.toLowerCase().split(" "),
    ),
  );
  return (text) =>
    (
      text
        .toLowerCase()
        .replace(/<[^>]*>|\b[a-z]+-\d+|\d+/g, "0")
        .match(/[\p{L}\d']+/gu) ?? []
    )
      .map((word) => (names.has(word) ? "0" : word))
      .join(" ")
      .replace(/0( 0)+/g, "0");
}

function chatMeasures(world, state) {
  const personOf = new Map(state.slackUsers.map(({ id, person }) => [id, person && world.people.get(person)]));
  const typed = state.messages.filter(({ subtype }) => subtype === null);
  const byStaff = typed.filter(({ author }) => personOf.get(author)?.kind === "staff");
  const isInHours = ({ author, createdAt }) => {
    const { timeZone, workStarts, workEnds } = personOf.get(author);
    const wall = toWall(createdAt, timeZone);
    return !isWeekend(wall) && timeOfDay(wall) >= workStarts && timeOfDay(wall) < workEnds;
  };
  const busiest = tally(byStaff.map(({ author }) => author)).slice(
    0,
    Math.floor(world.people.where({ kind: "staff" }).length / 10),
  );
  const long = typed.map(({ text }) => text).filter((text) => text.split(/\s+/).length > 5);
  const latest = new Map();
  const delays = byStaff.flatMap(({ id, thread, createdAt }) => {
    const earlier = latest.get(thread);
    latest.set(thread ?? id, createdAt);
    return earlier === undefined ? [] : createdAt - earlier;
  });
  return {
    inWorkingHours: mean(byStaff.map(isInHours)),
    byBusiestTenth: (mean(busiest) * busiest.length) / byStaff.length,
    distinct: new Set(long).size / long.length,
    commonestPattern: tally(long.map(masker(state)))[0] / long.length,
    repliesWithinFiveMinutes: mean(delays.map((delay) => delay <= 5 * MINUTE)),
  };
}

function jiraMeasures({ tickets, comments, ticketChanges, ticketLinkEnds }) {
  const items = ticketChanges.flatMap((change) => change.items.map((item) => ({ ...item, ticket: change.ticket })));
  const reopened = new Set(
    items.filter(({ field, to }) => field === "resolution" && to === null).map(({ ticket }) => ticket),
  );
  const points = tickets.flatMap(({ storyPoints }) => storyPoints ?? []).sort(descending);
  return {
    commentsForATicket: comments.length / tickets.length,
    changesForATicket: items.length / tickets.length,
    linksForATicket: ticketLinkEnds.length / tickets.length,
    bugsReopened: mean(tickets.filter(({ type }) => type === "Bug").map(({ id }) => reopened.has(id))),
    medianPoints: points[Math.floor(points.length / 2)],
  };
}

function meetingMeasures(world) {
  const end = Date.parse(world.clock.now());
  const month = { start: end - 28 * DAY, end };
  const away = new Set(
    world.events
      .where((event) => event.eventType === "outOfOffice" && event.end > month.start && event.start < end)
      .map(({ organizer }) => world.calendarUsers.get(organizer).person),
  );
  const present = world.people.where(
    ({ id, kind, team, leftAt, joinedAt }) =>
      kind === "staff" && team && !leftAt && joinedAt < month.start && !away.has(id),
  );
  const hours = (people) =>
    mean(people.map((person) => world.busyTimes(person, month).reduce((sum, span) => sum + span.end - span.start, 0))) /
    HOUR /
    4;
  return {
    meetingHours: hours(present),
    meetingHoursOfEngineers: hours(present.filter(({ team }) => world.teams.get(team).department === "Engineering")),
  };
}

function dealMeasures(world) {
  const closed = world.opportunities.where({ closed: true });
  const fresh = closed.filter(({ type }) => type === "New Customer");
  return {
    dealsWon: mean(closed.map(({ stage }) => stage === "Closed Won")),
    monthsOfADeal: mean(fresh.map(({ closeDate, createdAt }) => (Date.parse(closeDate) - createdAt) / DAY / 30.4)),
  };
}

export function measuresOf(world) {
  const state = world.state();
  return {
    rows: Object.values(state).flat().length,
    ...chatMeasures(world, state),
    ...jiraMeasures(state),
    ...meetingMeasures(world),
    ...dealMeasures(world),
  };
}

/** For `saas`. `docs/company.md` gives the published figure behind each band. */
export const BANDS = {
  rows: [30_000, 60_000],
  inWorkingHours: [0.85, 0.99],
  byBusiestTenth: [0.3, 0.6],
  distinct: [0.7, 1],
  commonestPattern: [0, 0.01],
  repliesWithinFiveMinutes: [0.35, 0.65],
  commentsForATicket: [2, 5],
  changesForATicket: [7, 18],
  linksForATicket: [0.2, 0.8],
  bugsReopened: [0.02, 0.12],
  medianPoints: [3, 5],
  meetingHours: [9, 19],
  meetingHoursOfEngineers: [7, 15],
  dealsWon: [0.12, 0.3],
  monthsOfADeal: [4, 8],
};

export function outOfBand(world) {
  return Object.entries(measuresOf(world)).filter(
    ([name, value]) => !(value >= BANDS[name][0] && value <= BANDS[name][1]),
  );
}
