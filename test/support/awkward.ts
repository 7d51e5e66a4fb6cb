import { smallWorld } from "./apis.ts";
import { userOf } from "./tools.ts";

/** All that storage tends to get wrong. */
export const AWKWARD = '=Zoë\'s "naïve", 😀 \\n\\u0000 C:\\tmp\r\n\0 ␛0000 \ud800 $1 -- ;';

/** A solved kickoff with set-up, a deletion, a fault, a moved clock and awkward text. */
export async function busyTrial(options = {}) {
  const world = await smallWorld(options);
  world.as(world.actor).createTicket({ project: "SUP", summary: AWKWARD, description: AWKWARD });
  world.as(world.actor).deleteComment(world.comments.all()[0]);
  const trial = world.trial("kickoff", {
    faults: [{ system: "slack", operation: "reactions.add", kind: "rate-limit", on: 2 }],
  });
  const { answer } = await trial.solve();
  trial.clock.advance("2h");
  await userOf(trial.tools())("jira_add_comment", {
    issue_key: trial.tickets.get(trial.facts.ticket).key,
    body: AWKWARD,
  });
  return { trial, answer };
}

export function everythingAbout(world) {
  const { summary: _withReplay, ...grade } = world.grade();
  return [
    world.fingerprint(),
    world.state(),
    world.journal(),
    world.requests(),
    world.clock.now(),
    world.faults.list(),
    grade,
  ];
}
