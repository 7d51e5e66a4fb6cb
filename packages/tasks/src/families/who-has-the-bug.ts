import type { Person } from "@orgworld/core";
import { allOf, defineTask, mentions } from "@orgworld/grading";
import { type Matcher, textIn, unaccented } from "@orgworld/store";
import { mayLookAround } from "../allowances.ts";
import { ANSWER, askerOf, briefed, question } from "../briefing.ts";
import { hasOwnName, needed, personOf, staffOf, storiesAt } from "../finding.ts";
import { found, quoted } from "../solving/http.ts";
import { vendorsOn } from "../solving/vendors.ts";

/** A first name is enough to offer a second candidate, even one that several people have. */
function callsNobodyBut({ name, nickname }: Person, rivals: readonly string[]): Matcher<"text"> {
  const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
  const own = wordsIn(`${name} ${unaccented(name)} ${nickname ?? ""}`);
  const others = rivals.flatMap((rival) => wordsIn(rival).slice(0, 1)).filter((word) => !own.includes(word));
  return {
    matches: "text",
    operands: [],
    test: (actual) => !wordsIn(textIn(actual)).some((word) => others.includes(word)),
    describe: () => "with nobody else's first name",
  };
}

export const whoHasTheBug = defineTask({
  name: "who-has-the-bug",
  version: 1,
  summary: "Say which engineer has the bug behind a customer's case.",
  systems: ["salesforce", "jira"],

  bind(world, random) {
    const plain = storiesAt(world, random, "case", "escalated", "fixed", "closed").flatMap(
      ({ case: id, ticket, account }) => {
        const [{ subject, owner }, { assignee }] = [world.cases.get(id), world.tickets.get(ticket)];
        const engineer = assignee && personOf(world, assignee);
        const isPlain =
          engineer && hasOwnName(world, engineer) && subject && world.cases.where({ account, subject }).length === 1;
        const agent = personOf(world, owner).id;
        return isPlain && agent !== engineer.id
          ? { engineer: engineer.id, agent, subject, customer: world.accounts.get(account).name, ticket }
          : [];
      },
    );
    const chosen = needed(plain[0], "who-has-the-bug", "a case whose bug has an assignee");
    const commenters = world.comments.where({ ticket: chosen.ticket }).map(({ author }) => personOf(world, author));
    const { name } = world.people.get(chosen.engineer);
    const rivals = [world.people.get(chosen.agent), ...commenters, ...staffOf(world)].flatMap((person) =>
      person.name.startsWith(name) ? [] : person.name,
    );
    return {
      ...briefed(world, random, random.pick("asker", staffOf(world, "Customer Success"))),
      ...chosen,
      rivals: [...new Set(rivals)].slice(0, 200),
    };
  },

  asker: askerOf,
  instruction: (facts) =>
    question(
      facts,
      [
        `${facts.customer} raised a case called "${facts.subject}", and support filed a bug for it. Who is that bug assigned to?`,
        `Which engineer is the assignee of the bug behind ${facts.customer}'s case "${facts.subject}"?`,
      ],
      "that person's full name",
    ),
  goal(goal, { engineer, rivals }, world) {
    const named = mentions(engineer, { not: rivals });
    goal.answer(allOf(named, callsNobodyBut(world.people.get(engineer), rivals)), { after: ANSWER });
    mayLookAround(goal, world);
  },
  decoys: ({ engineer, agent }) => [[engineer, agent]],
  cues: ({ customer, subject }) => ({ customer, subject }),

  async solve({ connection, cues: { customer, subject }, alternative }) {
    const { jira, salesforce } = vendorsOn(connection);
    const { CaseNumber } = await salesforce.one<{ CaseNumber: string }>(
      `SELECT CaseNumber FROM Case WHERE Account.Name = ${quoted(customer)} AND Subject = ${quoted(subject)}`,
    );
    const [bug] = await jira.search(`description ~ "${CaseNumber}" AND issuetype = Bug`);
    const { displayName } = found(bug?.fields.assignee, "the bug's assignee");
    return alternative
      ? `${bug?.fields.reporter.displayName} filed it as ${bug?.key}.\n\n**${ANSWER}** ${displayName}.`
      : `${ANSWER} ${displayName}`;
  },
});
