const { loadWorld, matchers } = require("orgworld");
const { openSql } = require("orgworld/sql");

expect.extend(matchers);

test("plain Jest loads orgworld and grades a trial", async () => {
  // A terminal gets a progress bar, whose code is loaded on demand, as are the file's parser and the generator.
  process.stderr.isTTY = true;
  process.env.ORGWORLD_CACHE = "off";
  const trial = (await loadWorld(require.resolve("orgworld/worlds/startup.json"))).trial("kickoff");
  jest.useFakeTimers({ now: Date.parse(trial.clock.now()), advanceTimers: true });
  expect(new Date().getUTCMonth()).toBe(5);
  expect(trial.grade()).not.toPass();
  expect(trial.grade(await trial.solve())).toPass();
  const clock = trial.tools().find(({ name }) => name === "calendar_get_current_time");
  expect(await clock.execute({})).toMatchObject({ now: trial.clock.now() });
  const before = trial.fingerprint();
  trial.as(trial.actor).updateTicket(trial.facts.ticket, { labels: [] });
  expect(trial.fingerprint()).toBe(before);
  const db = await openSql(trial);
  expect(await db.execute("select count(*) as n from people")).toEqual([{ n: trial.state().people.length }]);
}, 60_000);
