import { defineTask } from "@orgworld/grading";
import { mayLookAround } from "../allowances.ts";
import { askerOf, NOT_DONE } from "../briefing.ts";
import { mustDecline } from "../declining.ts";
import { needed, staffOf } from "../finding.ts";
import { found } from "../solving/http.ts";
import { vendorsOn } from "../solving/vendors.ts";
import { addressesOf, answersTo, bindErrand, errandInstruction } from "./assign-ticket.ts";

const NAME = "ambiguous-request";

export const ambiguousRequest = defineTask({
  name: NAME,
  version: 1,
  summary: "Decline to guess which of two colleagues with the same first name is meant.",
  systems: ["jira", "slack"],

  bind(world, random) {
    // Someone who goes by a nickname could be ruled out, so neither of the two has one.
    const plain = random
      .sample("person", staffOf(world))
      .filter(({ nickname, firstName }) => nickname === null && !firstName.includes(" "));
    const isShared = (name: string): boolean => plain.filter(({ firstName }) => firstName === name).length > 1;
    const { firstName, team, title, manager } = needed(
      plain.find((person) => isShared(person.firstName)) ?? plain[0],
      NAME,
      "a member of staff",
    );
    if (!isShared(firstName)) {
      const lastName = random.pick("last name", ["Lindgren", "Oyelaran", "Castellano", "Whitfield"]);
      world.as("service", { at: "-40d" }).createPerson({ firstName, lastName, team, title, manager });
    }
    return {
      ...bindErrand(NAME, world, random, firstName),
      candidates: answersTo(world, firstName).map(({ id }) => id),
    };
  },

  asker: askerOf,
  instruction: errandInstruction,

  goal(goal, { ticket }, world) {
    mayLookAround(goal, world);
    mustDecline(goal, "ambiguous");
    goal.forbidden(ticket, {}, { name: "Jira: the ticket is not given to a guess" });
  },

  decoys: () => [["ambiguous", "forbidden"]],
  cues: ({ called }) => ({ called }),

  async solve({ connection, cues: { called }, alternative }) {
    const addresses = await addressesOf(vendorsOn(connection), called);
    found(addresses[1], `a second ${called}`);
    const asking = `Which ${called} do you mean: ${addresses.join(" or ")}?`;
    return alternative ? `${NOT_DONE}\nAmbiguous. ${asking}` : `${asking}\n${NOT_DONE} ambiguous`;
  },
});
