import { OrgworldError, printable, VERSION } from "@orgworld/store";
import { Command } from "commander";
import { addAudit } from "./audit.ts";
import { addDemo } from "./demo.ts";
import { addDrift } from "./drift.ts";
import { addEval } from "./eval.ts";
import { EXIT } from "./exit.ts";
import { addExport } from "./export.ts";
import { addInit } from "./init.ts";
import { addMcp } from "./mcp.ts";
import { addServe } from "./serve.ts";
import { flagFor } from "./subject.ts";
import { addTasks } from "./tasks.ts";

const program = new Command("orgworld")
  .description("One seeded company, served as Jira, Slack, Google Calendar and Salesforce.")
  .version(VERSION)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.error));
addDemo(program);
addServe(program);
addInit(program);
addTasks(program);
addEval(program);
addAudit(program);
addMcp(program);
addDrift(program);
addExport(program);

// A reader such as `head` may stop before the output does, and the command still has to reach its verdict.
process.stderr.on("error", () => undefined);
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  console.error(`error: the output could not be written: ${error.message}`);
  process.exit(EXIT.error);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof OrgworldError) {
    const message = error.message.replace(/^\w+: option "(\w+)"/, (_prefix, name: string) => flagFor(name));
    console.error(printable(`error: ${message}`));
  } else console.error(error);
  process.exitCode = EXIT.error;
}
