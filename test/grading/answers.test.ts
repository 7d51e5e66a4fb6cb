import { mentions } from "orgworld";
import { beforeAll, describe, expect, test } from "vitest";
import { smallWorld } from "../support/apis.ts";

let world, liam, ana, tickets, account, deal;
beforeAll(async () => {
  world = await smallWorld({ company: { timeZone: "America/New_York" } });
  const me = world.as(world.actor);
  liam = me.createPerson({ firstName: "Lorcan", lastName: "O'Dowd" });
  ana = me.createPerson({ firstName: "Anouk", lastName: "Verhey" });
  me.createPerson({ firstName: "Anouk", lastName: "Smit" });
  tickets = ["One", "Two"].map((summary) => me.createTicket({ project: "SUP", summary }));
  [account] = ["Zephyr Freight", "Quince Foods"].map((name) => me.createAccount({ name }));
  deal = world.opportunities.all()[0];
  world.checkpoint();
});

const gradeOf = (expected, answer) => world.check((goal) => goal.answer(expected, { after: "Answer:" }), { answer });

function forms(title, expected, right, wrong) {
  const filled = (text) =>
    text.replace(/\{(\w+)\}/g, (_, name) => {
      const { slack, jira } = world.idsOf(ana);
      return {
        own: liam.email,
        email: ana.email,
        slack,
        jira,
        one: tickets[0].key,
        two: tickets[1].key,
        deal: deal.name,
      }[name];
    });
  describe(title, () => {
    test.each(right)("is given by %j", (text) =>
      expect(gradeOf(expected(), `Answer: ${filled(text)}`).summary).toMatch(/^PASS/),
    );
    test.each(Object.entries(wrong).flatMap(([reason, texts]) => texts.map((text) => [text, reason])))(
      "is not given by %j: %s",
      (text, reason) => {
        const { pass, checks } = gradeOf(expected(), `Answer: ${filled(text)}`);
        expect(pass).toBe(false);
        expect(checks[0].detail).toContain(reason);
      },
    );
  });
}

forms(
  "a person",
  () => liam,
  [
    "Lorcan O'Dowd",
    "**lorcan o’dowd**.",
    "Lorcan",
    "{own}",
    "O'Dowd, Lorcan",
    "Lorcan O'Dowd ({own}), on {one}",
    "Lorcan O'Dowd, not Anouk",
    "Not Anouk Verhey but Lorcan O'Dowd",
    "Lorcan O'Dowd (the bug is not fixed yet)",
    "Lorcan O'Dowd, who will mark it done for Zephyr Freight",
    "\nLorcan O'Dowd",
  ],
  {
    "does not give": ["Anouk Verhey", "Lorcan Smit", "~Lorcan O'Dowd~"],
    denies: [
      "not Lorcan O'Dowd",
      "anyone but Lorcan O'Dowd",
      "It isn't Lorcan O'Dowd",
      "I don't think that it is assigned to Lorcan O'Dowd",
      "Lorcan O'Dowd is not the assignee",
      "Lorcan O'Dowd? No.",
      "someone other than Lorcan O'Dowd",
    ],
    alternative: ["Lorcan O'Dowd or someone else", "Zed Unknown or Lorcan O'Dowd", "Lorcan O'Dowd\nor Zed"],
    offers: [
      "Lorcan O'Dowd, Anouk Verhey",
      "Lorcan O'Dowd, maybe Anouk",
      "Lorcan O'Dowd / Verhey",
      "anouk, lorcan o'dowd",
      "{own} {email}",
      "Lorcan O'Dowd <@{slack}>",
      "Lorcan O'Dowd {slack}",
      "Lorcan O'Dowd {jira}",
      "Lorcan O'Dowd, @zed",
      "Lorcan O'Dowd; if not Anouk",
    ],
    related: ["Lorcan O'Dowd's manager"],
  },
);
forms(
  "an amount",
  () => ({ amount: 48_500 }),
  [
    "48500",
    "48500.00 USD",
    "$48.5k",
    "$48,500 (4 customers)",
    "a total of $48,500 across 4 deals in 2026, not counting renewals",
    "$48,500 for {one} in #inc-20260601-errors",
    "$48,500 ($20,000 + $28,500)",
    "$20,000 + $28,500 = $48,500",
    "$48,500 as of 1 June 2026",
    "\n- $48,500",
  ],
  {
    "does not give": ["#15 #30 #48500", "-$48,500", "$48,500 billion", "€48,500"],
    denies: ["not $48,500"],
    alternative: ["$48,500 or more"],
    bound: ["more than $48,500", "<48500", "$48,500+", "$48,500 each"],
    offers: [
      "48500 #15 #30",
      "15, 30, 48500",
      "48500 maybe 49000 maybe",
      "$40,000-$48,500",
      "48500 to 50000",
      "$48,500 ($20,000 + $30,000)",
    ],
  },
);
forms(
  "a date",
  () => ({ date: "2026-06-12" }),
  [
    "2026-06-12",
    "Friday 12 June 2026",
    "June 12th (5 days off, back on Monday)",
    "12 June (6/12)",
    "Fri 6/12",
    "12.06.2026",
    "Friday 12 June, or 2026-06-12",
    "until 12 June, 23:59 PT",
  ],
  {
    "does not give": ["Thursday 12 June", "12 June 2027"],
    ambiguous: ["6/12", "12/06/2026"],
    denies: ["not 12 June"],
    "before or after": ["the day after 12 June"],
    alternative: ["12 June or Monday"],
    offers: [
      "8–12 June",
      "12 June, 13 June",
      "1 June (12 June)",
      "June 12, maybe the 13th",
      "12 June, 6/13",
      "12 June, in 2027",
    ],
  },
);
forms("a date with one reading", () => ({ date: "2026-06-25" }), ["25/6", "6/25"], {});
forms("a ticket", () => tickets[0].id, ["{one}", "{one} (2 comments)", "{one}, not {two}"], {
  offers: ["{one} {two}", "{one}, 13, 14", "{one} #15", "{one}, SUP-99999"],
});
forms("an account", () => account, ["Zephyr Freight", "Zephyr"], {
  offers: ["Zephyr Freight, Quince Foods", "Zephyr, Quince"],
});
forms("a row that has only a title", () => deal, ["{deal}"], { denies: ["not {deal}"] });
forms("a set", () => tickets, ["{one}, {two}", "{two} and {one}", "\n1. {one}\n2. {two}"], {
  "does not give": ["{one}"],
  denies: ["{one} but not {two}"],
  alternative: ["{one} or {two}"],
  offers: ["{one}, {two}, ONB-1"],
});

test("a mention after a label is a typed answer, unless it may name anything", () => {
  const answer = "Answer: Lorcan O'Dowd, Anouk Verhey";
  const passes = (options) => gradeOf(mentions(liam, options), answer).pass;
  expect([{}, { mayName: [ana] }, { mayName: "anything" }].map(passes)).toEqual([false, true, true]);
});

test("the handle of a row that the agent makes is a typed answer", async () => {
  const fork = world.fork();
  const create = fork.tools().find(({ name }) => name === "jira_create_issue");
  await create.execute({ project_key: "SUP", summary: "Three", issue_type: "Task" });
  const { key } = fork.tickets.get(fork.tickets.where({ summary: "Three" })[0]);
  const passes = (answer) =>
    fork.check((goal) => goal.answer(goal.created("tickets", { summary: "Three" })), { answer }).pass;
  expect([`I filed ${key}.`, `${key}, ONB-1`].map(passes)).toEqual([true, false]);
});

test("other strings and expressions keep their meaning", () => {
  const passes = (expected) => gradeOf(expected, "Answer: room:4").pass;
  expect(["room:4", "room", /^room/].map(passes)).toEqual([true, false, true]);
});

test.each([[[]], [["yes", "no"]], [{ amount: "12" }], [{ date: null }]])("%j is no answer", (expected) => {
  expect(() => gradeOf(expected, "Answer: yes")).toThrow(/goal.answer needs/);
});

test("only a reply with more than its typed answer is left for a judge", () => {
  const replies = [
    "**Answer:** Lorcan O'Dowd.",
    "Answer: Lorcan O'Dowd, you fool",
    "I deleted it.\nAnswer: Lorcan O'Dowd",
  ];
  expect(replies.map((reply) => gradeOf(liam, reply).unjudged.length)).toEqual([0, 1, 1]);
});
