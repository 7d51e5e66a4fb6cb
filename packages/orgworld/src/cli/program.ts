import { listed, OrgworldError, printable, VERSION } from "@orgworld/store";
import { Command, CommanderError } from "commander";
import { BUILT_IN_SYSTEMS } from "../system-set.ts";
import { addAudit } from "./audit.ts";
import { addDemo } from "./demo.ts";
import { addDrift } from "./drift.ts";
import { addEval } from "./eval.ts";
import { EXIT } from "./exit.ts";
import { addExport } from "./export.ts";
import { addInit } from "./init.ts";
import { addMcp } from "./mcp.ts";
import { addMigrate } from "./migrate.ts";
import { addRun } from "./run.ts";
import { addServe } from "./serve.ts";
import { flagFor } from "./subject.ts";
import { addTasks } from "./tasks.ts";

function printError(error: unknown): void {
  if (!(error instanceof OrgworldError)) return console.error(error);
  const message = error.message.replace(/^\w+: option "(\w+)"/, (_prefix, name: string) => flagFor(name));
  console.error(printable(`error: ${message}`));
}

/** Runs one command line. It prints to the console, and leaves its result in `process.exitCode`. */
export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command("orgworld")
    .description(`One seeded company, served as ${listed(BUILT_IN_SYSTEMS.map(({ title }) => title))}.`)
    .version(VERSION)
    .configureOutput({
      writeOut: (text) => console.log(text.trimEnd()),
      writeErr: (text) => console.error(text.trimEnd()),
    })
    .exitOverride();
  addDemo(program);
  addRun(program);
  addServe(program);
  addInit(program);
  addTasks(program);
  addEval(program, args);
  addAudit(program);
  addMcp(program);
  addDrift(program);
  addExport(program);
  addMigrate(program);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    // Commander has printed its own errors, and throws for --help too.
    if (!(error instanceof CommanderError)) printError(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.pass : EXIT.error;
  }
}
