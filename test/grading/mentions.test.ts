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
        .replace("KEY", things.ticket.key)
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
  ],
  ["2:30 am", "02:30", "4:30", "14:35", "2pm", "2026-06-08T14:30:00Z"],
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
    "€48.500,00",
    "$48,500, after 15% off 40 seats in 2026",
    "0.0485 million",
  ],
  ["$48,000", "$485,000", "$148,500", "48,500.50", "$48,500 or $50,000", "$48k"],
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
  ["KEY", "`KEY`", "https://x.example/browse/KEY", "KEY, in #inc-20260601-errors, on UTF-8"],
  ["KEY0", "XKEY", "KEY and ONB-1", "KEY or SUP-99999"],
);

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
