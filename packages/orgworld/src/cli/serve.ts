import { once } from "node:events";
import { companyOf, spokenTime } from "@orgworld/core";
import type { Hosted } from "@orgworld/grading";
import { DEFAULT_WORLD, describeUnfired, faultsOver, type Keeper, type KeeperLimits } from "@orgworld/kit";
import { MemoryKeeper, type Service, startService } from "@orgworld/server";
import { type Command, Option } from "commander";
import { engineFor } from "../engine.ts";
import type { Settings } from "../options.ts";
import { requestedWorld, worldOnRequest } from "../venue.ts";
import { hostedOf } from "../world.ts";
import { sharedKeeper } from "./database.ts";
import { columns, paint, paintGrade } from "./paint.ts";
import { limitsFrom, type NetworkFlags, networkFrom, withNetworkFlags } from "./serve-flags.ts";
import { refuseBeside, SUBJECT_FLAGS, type SubjectFlags, subjectFrom, withSubjectFlags } from "./subject.ts";
import { withFaultFlags } from "./world-flags.ts";

interface ServeFlags extends SubjectFlags, NetworkFlags {
  readonly as?: string;
  readonly slackEvents?: string;
  readonly database?: string;
  readonly force?: boolean;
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

async function keeperFor(
  flags: ServeFlags,
  limits: KeeperLimits,
  settings: Settings,
  own: Hosted,
): Promise<Keeper<Hosted>> {
  if (flags.database !== undefined) {
    const isChosen = SUBJECT_FLAGS.some((name) => name in flags);
    return sharedKeeper(
      { url: flags.database, ifDifferent: flags.force ? "replace" : isChosen ? "refuse" : "adopt" },
      limits,
      settings,
      own,
    );
  }
  const keeper = new MemoryKeeper<Hosted>(limits, own.secret);
  await keeper.add(DEFAULT_WORLD, own);
  return keeper;
}

async function serve(flags: ServeFlags): Promise<void> {
  if (flags.database === undefined) refuseBeside("without --database", flags, ["force"]);
  else refuseBeside("with --database, where no one server sees every write", flags, ["slackEvents"]);
  const [network, limits] = [await networkFrom(flags), limitsFrom(flags)];
  const { settings, world, trial } = await subjectFrom(flags);
  const keeper = await keeperFor(flags, limits, settings, hostedOf("serve", world));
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
  const asJson = ({ manifest }: Hosted): string =>
    JSON.stringify({ ...connection, instruction: manifest.task?.instruction, control });
  console.log(await keeper.use(DEFAULT_WORLD, (own) => (flags.json ? asJson(own) : describe(own, service))));

  await stopped;
  await service.close();
  await events?.close();
  // The world may have been deleted, or its database may be away.
  await keeper
    .use(DEFAULT_WORLD, (own) => takeLeave(own, flags))
    .catch((error: Error) => {
      console.error(`warning: ${error.message}`);
      if (trial) process.exitCode = 1;
    });
  await keeper.close();
}

export function addServe(program: Command): void {
  withNetworkFlags(withFaultFlags(withSubjectFlags(program.command("serve"))))
    .description("serve a company's APIs and MCP, and a control API that makes more worlds")
    .option("--as <who>", 'an e-mail address, or "service" for the company\'s bot')
    .option("--slack-events <url>", "send Slack's Events API callbacks to this app")
    .addOption(
      new Option("--database <url>", "keep the worlds in this Postgres, which other servers may share").env(
        "ORGWORLD_DATABASE",
      ),
    )
    .option("--force", "replace that database's default world")
    .action(serve);
}
