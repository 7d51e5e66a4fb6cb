import { mentions } from "orgworld";
import { beforeAll, describe, expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

let world, things;
beforeAll(async () => {
  world = await smallWorld({ company: { timeZone: "America/New_York" } });
  const me = world.as(world.actor);
  things = {
    person: me.createPerson({ firstName: "Wilhelmína", lastName: "O'Dowd", nickname: "Mina" }),
    twin: [1, 2].map((index) => me.createPerson({ firstName: "Quillon", lastName: `Twin${index}` }))[0],
    account: me.createAccount({ name: "Zephyr & Vane Freight" }),
    channel: me.createChannel({ name: "proj-zephyr" }),
    case: me.createCase({}),
    ticket: me.createTicket({ project: "SUP", summary: "One" }),
  };
  world.checkpoint();
});

const says = (subject, answer, options) =>
  world.check((goal) => goal.answer(mentions(subject, options)), { answer }).pass;

function forms(title, subject, right, wrong) {
  describe(title, () => {
    const filled = (text) =>
      text
        .replaceAll("KEY", things.ticket.key)
        .replace("CASE", things.case.number)
        .replace("USER", world.idsOf(things.person).slack);
    test.each(right)("is found in %j", (text) => expect(says(subject(), filled(text))).toBe(true));
    test.each(wrong)("is not given by %j", (text) => expect(says(subject(), filled(text))).toBe(false));
  });
}

forms(
  "a date",
  () => ({ date: "2026-06-08" }),
  [
    "2026-06-08",
    "Monday 8 June",
    "June 8th, 2026 at 9:30",
    "the 8th of June",
    "Jun. 8",
    "8-Jun",
    "6/8/2026",
    "08/06/26",
    "8.6.2026",
    "6/8",
    "2026-06-09T01:00:00Z",
    "<!date^1780927200^{date}|then>",
    "On June 8 (today is June 1)",
    "June 8 - 10:00",
    "_Monday 8 June_",
    "*Mon*, __8 June__",
    "8&nbsp;Ju\u200bne",
    "8 June (Monday)",
    "June 8, 30 minutes",
    "June 8, 10-11am",
    "Don't miss 8 June",
    "8 June, not 9 June",
    "~9 June~ 8 June",
    "Moved from Tuesday to Monday 8 June",
    "8 June; 3 may be late, and 1/2 is done",
  ],
  [
    "Monday",
    "June 18",
    "28 June",
    "June 8, 2027",
    "June 8 or June 9",
    "June 8-12",
    "8 to 12 June",
    "2026-06-08T01:00:00Z",
    "June 2026",
    "in June 8:30",
    "Tuesday 8 June",
    "Tue, June 8th",
    "8 June (Friday)",
    "tomorrow, 8 June",
    "It is not on 8 June",
    "It won't be on Monday 8 June",
    "9 or 8 June",
    "6, 7, 8 June",
    "June 8, 9 or 10",
    "6/9 6/10 6/8",
    "8 June or 6/9",
    "8 June or 1 June",
    "6.8.2026",
    "~8 June~",
  ],
);
forms(
  "a time",
  () => ({ time: "2026-06-08T14:30" }),
  [
    "14:30",
    "2:30 PM",
    "at 2:30 ET",
    "2.30pm",
    "14h30",
    "2:30-3:30 p.m.",
    "14:30–15:30",
    "2026-06-08T18:30:00Z",
    "2026-06-08T14:30",
    "14.30",
    "2026-06-08 14:30-15:30",
    "2026-06-08T14:30:00-04:00 to 2026-06-08T15:30:00-04:00",
    "from 14:30 to 15:30",
    "between 2:30 and 3:30pm",
    "Starts 14:30, ends at 15:30",
    "14:30 EST",
    "14:30 (America/New_York)",
    "14:30 New York time (UTC-04:00)",
    "14:30 ET / 19:30 London / 11:30 PT",
    "14:30-15:30 (18:30-19:30 UTC)",
    "14:30 (19:30 for the London office)",
    "London: 19:30, New York: 14:30",
    "18:30 GMT",
    "20:30 CET",
    "20:30 UTC+2",
    "7:30pm London time",
    "18:30 on 8 June (UTC)",
    "14:30 in Lisbon",
    "14:30, Pacific Freight confirmed",
    "14:30 EDT (UTC-4) to 15:30",
    "14:30 (until 15:30)",
    "14:30, Sofia will host",
    "14:30 for 1h30, about release 2.15",
    "14:30, not 15:30",
  ],
  [
    "2:30 am",
    "02:30",
    "4:30",
    "14:35",
    "2pm",
    "2026-06-08T14:30:00Z",
    "18:30",
    "18:30 local time",
    "18:30 ET",
    "14:30 UTC",
    "UTC 14:30",
    "14:30 UTC+2",
    "14:30 (Europe/London)",
    "2:30pm Pacific Time",
    "14:30 London",
    "14:30-15:30 UTC",
    "14:30 on Monday 8 June, Tokyo time",
    "14:30. All times are UTC",
    "13:30–14:30",
    "from 13:30 to 14:30",
    "1:30-2:30pm",
    "14:30 or 15:30",
    "2 or 2:30pm",
    "13.30 14.00 14.30",
    "14:30 ET (14:30 UTC)",
    "not at 14:30",
    "$14.30",
  ],
);
forms(
  "a full hour",
  () => ({ time: "2026-06-08T10:00" }),
  ["10 o'clock", "10 o’clock", "at 10.", "10-11am", "10am-1pm", "10-1pm", "10.00", "10 in the morning"],
  ["10", "10-11pm", "9-10am", "10 o'clock in the evening", "at 10 sites", "ONB-10 - 11am"],
);
forms(
  "an amount",
  () => ({ amount: 48_500 }),
  [
    "$48,500",
    "48500",
    "48,500.00 USD",
    "USD48500",
    "$48.5k",
    "48 500",
    "$48.500,00",
    "US$48,500",
    "Total - $48,500",
    "- $48,500",
    "Total—$48,500",
    "Total:48500",
    "4850000 cents",
    "48.5 thousand dollars",
    "$48,500 for 1,200 seats",
    "$48,500, not $50,000",
    "~$48,500",
    "$48,500, after 15% off 40 seats in 2026",
    "0.0485 million",
  ],
  [
    "$48,000",
    "$485,000",
    "$148,500",
    "48,500.50",
    "$48,500 or $50,000",
    "$48k",
    "-$48,500",
    "$-48,500",
    "−48500",
    "− $48,500",
    "minus $48,500",
    "$48,500 billion",
    "$48,500bn",
    "48500 trillion",
    "48,500 hundred",
    "$48,500M",
    "48500 cents",
    "48,500%",
    "€48.500,00",
    "£48,500",
    "EUR 48500",
    "48,500 yen",
    "C$48,500",
    "$48,500 CAD",
    "48,500 (in euros)",
    "47000 48500 49000",
    "$48,500 or 49000",
    "$40,000-48,500",
    "#48500",
    "It won't be $48,500",
  ],
);
forms(
  "a person",
  () => things.person,
  [
    "Wilhelmína O'Dowd",
    "wilhelmina o’dowd",
    "O'Dowd, Wilhelmína",
    "Mina O'Dowd",
    "Ask Mina.",
    "<@USER>",
    "**Wilhelmína** has it",
  ],
  ["Minata", "Mina Harker", "the stamina", "O'Dowd"],
);
forms("a person whose first name is shared", () => things.twin, ["Quillon Twin1"], ["Quillon", "Quillon Twin2"]);
forms(
  "an account",
  () => things.account,
  ["Zephyr and Vane Freight", "zephyr & vane freight's", "Zephyr & Vane signed"],
  ["Zephyr", "Vane Freight"],
);
forms("a channel", () => things.channel, ["see #proj-zephyr."], ["#proj-zephyr-old", "proj-zephyr"]);
forms("a case", () => things.case, ["case CASE", "#CASE"], ["CASE9", "CASE and 00001001"]);
forms(
  "a ticket",
  () => things.ticket,
  [
    "KEY",
    "`KEY`",
    "https://x.example/browse/KEY",
    "KEY, in #inc-20260601-errors, on UTF-8",
    "_KEY_",
    "KEY is not blocked",
    "not only KEY",
    "KEY, not ONB-1",
    "~ONB-1~ KEY",
    "Blocked or not\nKEY moved",
    "[KEY](https://x.example/browse/KEY)",
  ],
  [
    "KEY0",
    "XKEY",
    "KEY and ONB-1",
    "KEY or SUP-99999",
    "not KEY",
    "It isn't ticket KEY",
    "not <https://x.example/browse/KEY|KEY>",
    "neither ONB-1 nor KEY",
    "~KEY~",
    "~~KEY~~",
    "<https://x.example/browse/ONB-1|KEY>",
    "[ONB-1](https://x.example/browse/KEY)",
  ],
);

test("a name inside a longer name is the longer one", () => {
  const fork = world.fork();
  const [short] = ["Quince Foods", "Quince Foods Europe"].map((name) => fork.as(fork.actor).createAccount({ name }));
  fork.checkpoint();
  const passes = (answer) => fork.check((goal) => goal.answer(mentions(short)), { answer }).pass;
  expect(["Quince Foods", "Quince Foods Europe"].map(passes)).toEqual([true, false]);
});

const NEW = "2026-06-08T14:30";
test.each([
  ["Moved from Wednesday 3 June at 10:00 to Monday 8 June at 14:30", true],
  ["Wed 3 June 10:00–11:00 → Mon 8 June 14:30–15:30", true],
  ["Now 8 June from 14:30 to 15:30 (was 3 June, 10:00)", true],
  ["8 June: moved from 10:00 to 14:30", true],
  ["8 June at 14:30 instead of 3 June at 10:00", true],
  ["Tuesday 9 June 04:30 Sydney time", true],
  ["Moved from 8 June at 14:30 to 3 June at 10:00", false],
  ["8 June 14:30 -> 3 June 10:00", false],
  ["3 June at 10:00 instead of 8 June at 14:30", false],
  ["8 June: moved from 14:30 to 10:00", false],
  ["8 June, 10:00–14:30", false],
  ["8 June at 10:00", false],
  ["It stays on 3 June at 10:00; 8 June 14:30 did not work", false],
])("a move told as %j passes: %s", (text, pass) => {
  expect(says([{ date: NEW }, { time: NEW }], text, { mayName: [{ date: "2026-06-03T10:00" }] })).toBe(pass);
});

test("both ends of a range may be required", () => {
  expect(says([{ time: NEW }, { time: "2026-06-08T15:30" }], "14:30–15:30")).toBe(true);
});

test.each([
  ["is booked", true],
  ["is on Monday", true],
  ["moved to In Progress today", true],
  ["is booked for today", false],
  ["is on the 8th at 2:30", true],
  ["moved today. Kickoff: Monday 8 June, 14:30–15:30", true],
  ["is on 8 June, to be live by 3 August", true],
  ["is on 8 June at 14:30. Send notes by 17:00", true],
  ["is booked, for version 2.15. Happy Friday!", true],
  ["is on 1 June", false],
  ["is today", false],
  ["is tomorrow at 14:30", false],
  ["is on Tuesday", false],
  ["is on the 9th", false],
  ["is on 6/9", false],
  ["is on Monday 15 June", false],
  ["is on 15 June at 14:30, on Monday", false],
  ["is not on 8 June", false],
  ["is on 8 June or 9 June", false],
  ["is on Monday or Tuesday", false],
  ["is on one of 8 June, 9 June and 10 June", false],
  ["is at 18:30", false],
  ["is at 10.15", false],
  ["is at 13:30–14:30", false],
  ["is at 18:30 ET (18:30 UTC)", false],
])("with a date and a time that may be left out, %j passes: %s", (text, pass) => {
  expect(says("it", `It ${text}`, { ifAny: [{ date: NEW }, { time: NEW }] })).toBe(pass);
});

test("what Slack's blocks or Jira's marks strike through is not stated", async () => {
  const fork = world.fork();
  const { slack, jira } = httpFor(fork);
  const parts = (strike) => [
    { type: "text", text: "ONB-1 ", ...strike },
    { type: "text", text: things.ticket.key },
  ];
  const section = { type: "rich_text_section", elements: parts({ style: { strike: true } }) };
  await slack("POST", "/api/chat.postMessage", {
    channel: "#general",
    blocks: [{ type: "rich_text", elements: [section] }],
  });
  const content = [{ type: "paragraph", content: parts({ marks: [{ type: "strike" }] }) }];
  await jira("POST", "/rest/api/3/issue/ONB-1/comment", { body: { type: "doc", version: 1, content } });
  const passes = (text) =>
    fork
      .check((goal) => [goal.created("messages", { text }), goal.created("comments", { body: text })])
      .checks.map(({ pass }) => pass);
  expect(passes(mentions(things.ticket))).toEqual([true, true]);
  expect(passes(mentions(fork.tickets.get("ONB-1"), { mayName: "anything" }))).toEqual([false, false]);
});

test("others may be let through, or ruled out", () => {
  const text = `${things.ticket.key} follows ONB-1, says Mina`;
  expect(says(things.ticket, text, { mayName: [world.tickets.get("ONB-1")] })).toBe(true);
  expect(says(things.ticket, text, { mayName: "anything" })).toBe(true);
  expect(says(things.ticket, text, { mayName: "anything", not: [things.person] })).toBe(false);
});

test("facts are found in Slack's blocks and in Jira's mentions, links and dates", async () => {
  const fork = world.fork();
  const { slack, jira } = httpFor(fork);
  const ids = fork.idsOf(things.person);
  const link = `https://x.example/browse/${things.ticket.key}`;
  const elements = [
    { type: "user", user_id: ids.slack },
    { type: "link", url: link, text: "this" },
    { type: "text", text: " by 8 June" },
  ];
  await slack("POST", "/api/chat.postMessage", {
    channel: "#general",
    blocks: [{ type: "rich_text", elements: [{ type: "rich_text_section", elements }] }],
  });
  const content = [
    { type: "mention", attrs: { id: ids.jira } },
    { type: "text", text: " this ", marks: [{ type: "link", attrs: { href: link } }] },
    { type: "date", attrs: { timestamp: String(Date.parse("2026-06-08")) } },
  ];
  await jira("POST", "/rest/api/3/issue/ONB-1/comment", {
    body: { type: "doc", version: 1, content: [{ type: "paragraph", content }] },
  });

  const facts = mentions([things.person, things.ticket, { date: "2026-06-08" }]);
  expect(
    fork.check((goal) => [goal.created("messages", { text: facts }), goal.created("comments", { body: facts })])
      .summary,
  ).toMatch(/^PASS/);
});

test("an amount can be in another currency than dollars", () => {
  const inEuros = (text) => says({ amount: 48_500, currency: "EUR" }, text);
  expect(["€48.500,00", "48,500 euros", "48500", "$48,500"].map(inEuros)).toEqual([true, true, true, false]);
});
