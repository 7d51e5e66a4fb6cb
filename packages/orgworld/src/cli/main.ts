import { EXIT } from "./exit.ts";
import { runProgram } from "./program.ts";

// A reader such as `head` may stop before the output does, and the command still has to reach its verdict.
process.stderr.on("error", () => undefined);
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  console.error(`error: the output could not be written: ${error.message}`);
  process.exit(EXIT.error);
});

const args = process.argv.slice(2);
await runProgram(args);
// An agent that ignored its time-out may still be holding the process open.
if (args[0] === "eval") process.stdout.write("", () => setImmediate(() => process.exit()));
