import { existsSync, readFileSync } from "node:fs";
import type { Grade, WorldHandle } from "@orgworld/grading";
import { describeUnfired, faultControls } from "@orgworld/runtime";
import { fileError, OrgworldError } from "@orgworld/store";
import type { Command } from "commander";
import { refuseBeside, type SubjectFlags } from "./subject.ts";

export interface AnswerFlags {
  readonly answerFile?: string;
}

export function withAnswerFlag(command: Command): Command {
  return command.option("--answer-file <file>", "a new file, from which the agent's reply is read when the trial ends");
}

/** Undefined if there is no such file. */
function replyIn(file: string | undefined): string | undefined {
  if (file === undefined || !existsSync(file)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw fileError(file, error);
  }
}

/** Refuses a reply that is older than the trial, which could pass it with no agent. */
export function checkAnswerFile(flags: AnswerFlags, hasTask: boolean): void {
  if (!hasTask) refuseBeside("without a task", flags, ["answerFile"]);
  if (!replyIn(flags.answerFile)) return;
  throw new OrgworldError("invalid-file", `${flags.answerFile} holds a reply already. Delete it, or name a new file.`);
}

function gradeWith(
  { grade }: WorldHandle,
  { answerFile }: AnswerFlags,
  answer: string | null | undefined,
): Grade | undefined {
  try {
    return grade?.({ answer });
  } catch (error) {
    if (!(error instanceof OrgworldError) || error.code !== "answer-needed") throw error;
    const remedy =
      answerFile === undefined
        ? "Start with --answer-file FILE, and write the reply there before the trial ends."
        : `Write it to ${answerFile} before the trial ends.`;
    throw new OrgworldError(error.code, `The agent's reply is needed: it decides this task. ${remedy}`);
  }
}

/** Prints the grade of a trial that has ended, and sets the exit code. It throws where there is no verdict. */
export function concludeTrial(
  world: WorldHandle,
  flags: AnswerFlags & SubjectFlags,
  print: (grade: Grade) => void,
  answer: string | null | undefined = replyIn(flags.answerFile),
): void {
  const unfired = faultControls(world.state).unfired();
  for (const rule of unfired) console.error(`warning: ${describeUnfired(rule)}`);
  const grade = gradeWith(world, flags, answer);
  if (!grade) return;
  print(grade);
  // A stored trial that is only reopened keeps the verdict that it had.
  if (grade.pass && unfired.length > 0 && flags.task !== undefined)
    throw new OrgworldError("misuse", "A fault rule never fired, so this pass does not show that the agent copes.");
  process.exitCode = grade.pass ? 0 : 1;
}
