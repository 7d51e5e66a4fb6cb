import type { Person } from "@orgworld/core";
import { allOf, mentions } from "@orgworld/grading";
import { type Matcher, textIn, unaccented } from "@orgworld/store";
import { ANSWER, commonFacts, question } from "../briefing.ts";
import { defineReplyTask } from "../define.ts";
import { currentStaff, hasUniqueName, missing, storiesInState } from "../finding.ts";
import { matcherFrom } from "../matchers.ts";
import { notFound, quoted } from "../solving/http.ts";

/** Refuses an answer with another person's first name, because that alone offers a second candidate. */
function namesNobodyBut({ name, nickname }: Person, rivals: readonly string[]): Matcher<"any"> {
  const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
  const own = wordsIn(`${name} ${unaccented(name)} ${nickname ?? ""}`);
  const others = rivals.flatMap((rival) => wordsIn(rival).slice(0, 1)).filter((word) => !own.includes(word));
  return matcherFrom(
    "with nobody else's first name",
    (actual) => !wordsIn(textIn(actual)).some((word) => others.includes(word)),
  );
}

export const whoHasTheBug = defineReplyTask({
  name: "who-has-the-bug",
  version: 1,
  summary: "Say which engineer has the bug behind a customer's case.",
  systems: ["salesforce", "jira"],

  bind(world, random) {
    const plain = storiesInState(world, random, "case", "escalated", "fixed", "closed").flatMap(
      ({ case: id, ticket, account }) => {
        const { subject, owner } = world.cases.get(id);
        const { assignee } = world.tickets.get(ticket);
        const engineer = assignee && world.people.get(assignee);
        const isUnambiguous =
          engineer && hasUniqueName(world, engineer) && subject && world.cases.where({ account, subject }).length === 1;
        const agent = world.people.get(owner).id;
        return isUnambiguous && agent !== engineer.id
          ? { engineer: engineer.id, agent, subject, customer: world.accounts.get(account).name, ticket }
          : [];
      },
    );
    const chosen = plain[0] ?? missing("a case whose bug has an assignee");
    const commenters = world.comments.where({ ticket: chosen.ticket }).map(({ author }) => world.people.get(author));
    const { name } = world.people.get(chosen.engineer);
    const rivals = [world.people.get(chosen.agent), ...commenters, ...currentStaff(world)].flatMap((person) =>
      person.name.startsWith(name) ? [] : person.name,
    );
    return {
      ...commonFacts(world, random, random.pick("asker", currentStaff(world, "Customer Success"))),
      ...chosen,
      rivals: [...new Set(rivals)].slice(0, 200),
    };
  },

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
    goal.answer(allOf(named, namesNobodyBut(world.people.get(engineer), rivals)), { after: ANSWER });
  },
  decoys: ({ engineer, agent }) => [[engineer, agent]],
  cues: ({ customer, subject }) => ({ customer, subject }),

  async solve({ cues: { customer, subject }, alternative }, { jira, salesforce }) {
    const { CaseNumber } = await salesforce.one<{ CaseNumber: string }>(
      `SELECT CaseNumber FROM Case WHERE Account.Name = ${quoted(customer)} AND Subject = ${quoted(subject)}`,
    );
    const [bug] = await jira.search(`description ~ "${CaseNumber}" AND issuetype = Bug`);
    const { displayName } = bug?.fields.assignee ?? notFound("the bug's assignee");
    return alternative
      ? `${bug?.fields.reporter.displayName} filed it as ${bug?.key}.\n\n**${ANSWER}** ${displayName}.`
      : `${ANSWER} ${displayName}`;
  },
});
