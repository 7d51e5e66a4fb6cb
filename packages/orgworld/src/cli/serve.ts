import { once } from "node:events";
import { companyOf, spokenTime } from "@orgworld/core";
import type { Hosted } from "@orgworld/grading";
import { DEFAULT_WORLD, describeUnfired, faultsOver, type Keeper } from "@orgworld/kit";
import { MemoryKeeper, type Service, startService } from "@orgworld/server";
import type { Command } from "commander";
import { engineFor } from "../engine.ts";
import { requestedWorld, worldOnRequest } from "../venue.ts";
import { hostedOf } from "../world.ts";
import { columns, paint, paintGrade } from "./paint.ts";
import { limitsFrom, type NetworkFlags, networkFrom, withNetworkFlags } from "./serve-flags.ts";
import { type SubjectFlags, subjectFrom, withSubjectFlags } from "./subject.ts";
import { withFaultFlags } from "./world-flags.ts";

interface ServeFlags extends SubjectFlags, NetworkFlags {
  readonly as?: string;
  readonly slackEvents?: string;
}

function describe({ stage, manifest: { task } }: Hosted, { connection, control }: Service): string {
  const { url, now, timeZone, actor, slack, jira, calendar, salesforce, mcp } = connection;
  const token = process.env.ORGWORLD_CONTROL_TOKEN === undefined ? control.token : "$ORGWORLD_CONTROL_TOKEN";
  const access = columns([
    ["Slack", slack.url],
    ["  user token", slack.token],
    ["  bot token", slack.botToken],
    ["  signing secret", slack.signingSecret],
    ["Jira", jira.url],
    ["  Basic user", jira.email],
    ["  Basic password", jira.token],
    ["Calendar", calendar.url],
    ["  bearer token", calendar.token],
    ["Salesforce", salesforce.url],
    ["  bearer token", salesforce.token],
    ["MCP", mcp.url],
    ["  bearer token", mcp.token],
  ]);
  return [
    `${paint("bold", `${companyOf(stage.store).name} is at ${url}`)}\nIt is ${spokenTime(Date.parse(now), timeZone)} (${timeZone}), and you are ${actor.name}.`,
    access,
    `${paint("bold", "For you, and never for the agent")}\n${columns([
      ["Inspector", control.inspector.replace(/=.*/, () => `=${token}`)],
      ["Control API", control.url],
      ["  bearer token", token],
    ])}`,
    ...(task ? [task.instruction, "Press Ctrl+C to stop and see the grade."] : ["Press Ctrl+C to stop."]),
  ].join("\n\n");
}

function takeLeave({ stage, grade: gradeOf }: Hosted, { json }: ServeFlags): void {
  for (const rule of faultsOver(stage).unfired()) console.error(`warning: ${describeUnfired(rule)}`);
  const grade = gradeOf?.();
  if (!grade) return;
  console.log(json ? JSON.stringify(grade) : `\n${paintGrade(grade)}`);
  process.exitCode = grade.pass ? 0 : 1;
}

async function serve(flags: ServeFlags): Promise<void> {
  const [network, limits] = [await networkFrom(flags), limitsFrom(flags)];
  const { settings, world } = await subjectFrom(flags);
  const own = hostedOf("serve", world);
  const keeper: Keeper<Hosted> = new MemoryKeeper(limits, own.secret);
  await keeper.add(DEFAULT_WORLD, own);
  // The app cannot answer a challenge yet: it needs the signing secret that is printed below.
  const events =
    flags.slackEvents === undefined ? undefined : await world.subscribe({ url: flags.slackEvents, verify: false });
  const service = await startService({
    ...network,
    keeper,
    router: engineFor(settings.systems).router,
    access: { as: flags.as },
    worldOptions: requestedWorld,
    create: (options) => worldOnRequest(settings, limits.rows, options),
  });
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  const { connection, control } = service;
  console.log(
    flags.json
      ? JSON.stringify({ ...connection, instruction: own.manifest.task?.instruction, control })
      : describe(own, service),
  );

  await stopped;
  await service.close();
  await events?.close();
  await keeper.close();
  takeLeave(own, flags);
}

export function addServe(program: Command): void {
  withNetworkFlags(withFaultFlags(withSubjectFlags(program.command("serve"))))
    .description("serve a company's APIs and MCP, and a control API that makes more worlds")
    .option("--as <who>", 'an e-mail address, or "service" for the company\'s bot')
    .option("--slack-events <url>", "send Slack's Events API callbacks to this app")
    .action(serve);
}
