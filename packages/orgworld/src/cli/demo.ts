import type { Grade } from "@orgworld/grading";
import { spokenTime, WEEK } from "@orgworld/store";
import { carryOutKickoff, kickoff, type KickoffFacts, type KickoffPlan, planKickoff } from "@orgworld/tasks";
import type { Command } from "commander";
import type { Trial, World } from "../types.ts";
import { columns, paint, paintGrade } from "./paint.ts";
import { withWorldFlags, type WorldFlags, worldFrom } from "./world-flags.ts";

interface Run {
  readonly calls: number;
  readonly refused: number;
  readonly grade: Grade;
}

function overview(world: World, { facts, asker }: Trial<KickoffFacts>): string {
  const state = world.state();
  const count = (table: keyof typeof state): string => `${state[table].length.toLocaleString("en-US")} ${table}`;
  const ids = world.idsOf(asker);
  const now = spokenTime(Date.parse(world.clock.now()), world.timeZone);
  return [
    paint(
      "bold",
      `${state.company[0]?.name}: ${world.people.where({ kind: "staff" }).length} staff. It is ${now} (${world.timeZone}).`,
    ),
    columns([
      ["Jira", `${count("tickets")}, ${count("comments")}`],
      ["Slack", `${count("channels")}, ${count("messages")}`],
      ["Calendar", count("events")],
      ["Salesforce", `${count("accounts")}, ${count("contacts")}, ${count("activities")}`],
    ]),
    `${facts.askerName} is ${ids.slack} in Slack, ${ids.salesforce} in Salesforce and ${ids.calendar} in Calendar.`,
  ].join("\n");
}

/** Three slips that no single API can notice. */
function withMistakes(plan: KickoffPlan): KickoffPlan {
  return {
    ...plan,
    invitees: plan.invitees.slice(0, -1),
    announcedKey: plan.lookalikeKeys[0] ?? plan.announcedKey,
    loggedStart: plan.loggedStart - WEEK,
  };
}

async function run(trial: Trial<KickoffFacts>, revise: (plan: KickoffPlan) => KickoffPlan): Promise<Run> {
  const connection = trial.connect();
  const cues = kickoff.cues?.(trial.facts);
  if (cues) await carryOutKickoff(connection, revise(await planKickoff(connection, cues)));
  const requests = trial.requests();
  return { calls: requests.length, refused: requests.filter(({ ok }) => !ok).length, grade: trial.grade() };
}

function report(title: string, { calls, refused, grade }: Run): string {
  const outcome = refused === 0 ? "and every one succeeds" : `of which ${refused} fail`;
  return `${paint("bold", `${title} makes ${calls} API calls, ${outcome}.`)}\n${paintGrade(grade)}`;
}

async function demo(flags: WorldFlags): Promise<void> {
  const world = await worldFrom(flags);
  const trial = world.trial("kickoff");
  const careful = await run(trial.fork(), (plan) => plan);
  const sloppy = await run(trial.fork(), withMistakes);
  if (flags.json) {
    console.log(JSON.stringify({ instruction: trial.instruction, careful: careful.grade, sloppy: sloppy.grade }));
    return;
  }
  const task = `${paint("bold", "The task")}\n${trial.instruction.replace(/^(?=.)/gm, "  ")}`;
  console.log(
    [overview(world, trial), task, report("A careful agent", careful), report("A sloppy agent", sloppy)].join("\n\n"),
  );
}

export function addDemo(program: Command): void {
  withWorldFlags(program.command("demo"))
    .description("grade a careful agent and a sloppy one on the same task")
    .action(demo);
}
