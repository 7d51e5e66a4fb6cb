import { describe, expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

const format = (instant, timeZone, options) => new Date(instant).toLocaleString("en-GB", { timeZone, ...options });
const dayOf = (instant, zone) =>
  format(instant, zone, { weekday: "long", day: "numeric", month: "long" }).replace(",", "");
const timeOf = (instant, zone) => format(instant, zone, { timeStyle: "short" });

/** Solves a task, and gives what a test needs to try other words in the solution's reply or message. */
async function solved(seed, task, options) {
  const trial = (await smallWorld({ seed, ...options })).trial(task);
  const { answer } = await trial.solve();
  const written = (name) => trial.diff().findLast(({ table }) => table === name).after;
  const { slack } = httpFor(trial);
  async function verdicts(texts) {
    const { channel, ts } = trial.diff().findLast(({ table, before }) => table === "messages" && !before).after;
    const passes = {};
    for (const text of Object.keys(texts)) {
      const fork = trial.fork();
      const edit = { channel: trial.idsOf(channel).slack, ts, text, blocks: [] };
      expect((await httpFor(fork).slack("POST", "/api/chat.update", edit)).body.ok).toBe(true);
      passes[text] = fork.grade({ answer }).pass;
    }
    return passes;
  }
  return {
    ...trial.facts,
    trial,
    slack,
    written,
    expectPosts: async (texts) => expect(await verdicts(texts)).toEqual(texts),
    expectAnswers(texts) {
      const passes = Object.keys(texts).map((text) => [text, trial.grade({ answer: `Answer: ${text}` }).pass]);
      expect(Object.fromEntries(passes)).toEqual(texts);
    },
  };
}

describe.each([42, 1, 2])("on seed %i", (seed) => {
  test("revenue-affected takes one sum, with its sign and scale", async () => {
    const { total, expectAnswers } = await solved(seed, "revenue-affected");
    const every = Array.from({ length: 40_000 }, (_, index) => `#${15 * (index + 1)}`).join(" ");
    expectAnswers({
      [`$${total}`]: true,
      [every]: false,
      [`#15 #30 #${total}`]: false,
      [`-$${total}`]: false,
      [`$${total} billion`]: false,
      [`not ${total}`]: false,
    });
  });

  test("who-has-the-bug takes one person", async () => {
    const { trial, engineer, slack, expectAnswers } = await solved(seed, "who-has-the-bug");
    const { name, email } = trial.people.get(engineer);
    const { members } = (await slack("POST", "/api/users.list", {})).body;
    const addresses = members.flatMap(({ profile }) => profile.email ?? []);
    expect(addresses).toContain(email);
    expectAnswers({ [`${name} (${email})`]: true, [addresses.join(" ")]: false, [`not ${name}`]: false });
  });

  test("last-day-of-leave takes one day", async () => {
    const { lastDay, dayAfter, expectAnswers } = await solved(seed, "last-day-of-leave");
    const day = dayOf(lastDay, "UTC");
    const wrongWeekday = day.replace(/\w+/, dayOf(dayAfter, "UTC").split(" ")[0]);
    expectAnswers({
      [`_${day}_`]: true,
      [wrongWeekday]: false,
      [`not ${day}`]: false,
      [`${lastDay} ${dayAfter}`]: false,
    });
  });

  test("move-meeting takes one start, as a person reads it", async () => {
    const { written, timeZone, expectPosts } = await solved(seed, "move-meeting");
    const { start } = written("events");
    const [day, time] = [dayOf(start, timeZone), timeOf(start, timeZone)];
    const every = Array.from({ length: 32 }, (_, index) => timeOf(Date.UTC(2026, 0, 1, 9, 15 * index), "UTC"));
    await expectPosts({
      [`Moved to _${day}_ at ${time}`]: true,
      [`Moved to ${day} at ${time.replace(":", ".")}`]: true,
      [`Moved to ${day} at ${every.join(", ")}`]: false,
      [`Moved to ${day} at ${timeOf(start, "UTC")} local time`]: false,
      [`Moved to ${day} at ${time} UTC`]: false,
    });
  });

  test("kickoff takes neither today's date nor a UTC hour for the kickoff's", async () => {
    const { trial, written, ticket, timeZone, expectPosts } = await solved(seed, "kickoff");
    const { start } = written("events");
    const news = `${trial.tickets.get(ticket).key} is under way. Kickoff is on`;
    const day = dayOf(start, timeZone);
    await expectPosts({
      [`${news} _${day}_ at ${timeOf(start, "UTC")} UTC`]: true,
      [`${news} ${dayOf(trial.connect().now, timeZone)}`]: false,
      [`${news} ${day} at ${timeOf(start, "UTC")} local time`]: false,
    });
  });

  test("apply-discount takes the amount with its sign and scale", async () => {
    const { amounts, expectPosts } = await solved(seed, "apply-discount");
    const { list, approved } = amounts;
    await expectPosts({
      [`Down from $${list} to $${approved} (-$${(list - approved).toFixed(2)})`]: true,
      [`The deal is now -$${approved}`]: false,
      [`The deal is now $${approved} billion`]: false,
      [`Changed from $${approved} to $${list}`]: false,
    });
  });
});
