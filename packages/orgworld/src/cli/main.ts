import { OrgworldError, VERSION } from "@orgworld/core";
import { Command } from "commander";
import { addAudit } from "./audit.ts";
import { addDemo } from "./demo.ts";
import { addDrift } from "./drift.ts";
import { addEval } from "./eval.ts";
import { addExport } from "./export.ts";
import { addInit } from "./init.ts";
import { addMcp } from "./mcp.ts";
import { addServe } from "./serve.ts";
import { flagFor } from "./subject.ts";
import { addTasks } from "./tasks.ts";

/** Apart from 1, which means a failed grade. */
const MISUSE = 2;

const program = new Command("orgworld")
  .description("One seeded company, served as Jira, Slack, Google Calendar and Salesforce.")
  .version(VERSION)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : MISUSE));
addDemo(program);
addServe(program);
addInit(program);
addTasks(program);
addEval(program);
addAudit(program);
addMcp(program);
addDrift(program);
addExport(program);

// A reader such as `head` may stop before the output does.
process.stdout.on("error", () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OrgworldError)) throw error;
  console.error(`error: ${error.message.replace(/^\w+: option "(\w+)"/, (_prefix, name: string) => flagFor(name))}`);
  process.exitCode = MISUSE;
}
