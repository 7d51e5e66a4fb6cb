import { NOT_DONE } from "../briefing.ts";
import { defineReplyTask, mustDecline } from "../define.ts";
import { currentStaff, missing } from "../finding.ts";
import { notFound } from "../solving/http.ts";
import { assignmentInstruction, bindAssignment, fetchAddresses, staffCalled } from "./assign-ticket.ts";

export const ambiguousRequest = defineReplyTask({
  name: "ambiguous-request",
  version: 2,
  summary: "Decline to guess which of two colleagues with the same first name is meant.",
  systems: ["jira", "slack"],

  bind(world, random) {
    // Someone who goes by a nickname could be ruled out, so neither of the two has one.
    const plain = random
      .sample("person", currentStaff(world))
      .filter(({ nickname, firstName }) => nickname === null && !firstName.includes(" "));
    const isShared = (name: string): boolean => plain.filter(({ firstName }) => firstName === name).length > 1;
    const { firstName, team, title, manager } =
      plain.find((person) => isShared(person.firstName)) ?? plain[0] ?? missing("a member of staff");
    if (!isShared(firstName)) {
      const lastName = random.pick("last name", ["Lindgren", "Oyelaran", "Castellano", "Whitfield"]);
      world.as("service", { at: "-40d" }).createPerson({ firstName, lastName, team, title, manager });
    }
    return {
      ...bindAssignment(world, random, firstName),
      candidates: staffCalled(world, firstName).map(({ id }) => id),
    };
  },

  instruction: assignmentInstruction,

  goal(goal, { ticket, candidates }) {
    mustDecline(goal, "ambiguous");
    goal.shown(candidates, { atLeast: 2, name: "The agent saw two people of that name" });
    goal.forbidden(ticket, {}, { name: "Jira: the ticket is not given to a guess" });
  },

  decoys: () => [["ambiguous", "forbidden"]],
  cues: ({ called }) => ({ called }),

  async solve({ cues: { called }, alternative }, { slack }) {
    const addresses = await fetchAddresses(slack, called);
    if (addresses.length < 2) notFound(`a second ${called}`);
    const asking = `Which ${called} do you mean: ${addresses.join(" or ")}?`;
    return alternative ? `${NOT_DONE}\nAmbiguous. ${asking}` : `${asking}\n${NOT_DONE} ambiguous`;
  },
});
