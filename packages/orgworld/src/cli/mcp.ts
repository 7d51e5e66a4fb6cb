import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { CONNECTION_FILE, findTrialFolder, SHARED_TRIAL_FOLDER } from "@orgworld/evals";
import type { Tool } from "@orgworld/runtime";
import { loadStdio, toStrictSchema } from "@orgworld/server";
import { fileError, isRecord, OrgworldError } from "@orgworld/store";
import type { Command } from "commander";
import { z } from "zod";
import { handleOf } from "../world.ts";
import { refuseBeside, SUBJECT_FLAGS, type SubjectFlags, subjectFrom, withSubjectFlags } from "./subject.ts";
import { type AnswerFlags, checkAnswerFile, concludeTrial, withAnswerFlag } from "./verdict.ts";
import { withFaultFlags } from "./world-flags.ts";

interface McpFlags extends SubjectFlags, AnswerFlags {
  readonly as?: string;
  readonly system?: string;
  readonly strict?: boolean;
  readonly attach?: string | true;
}

const attachable = z.object({ mcp: z.object({ url: z.url(), token: z.string() }) });

/** `serve --json` prints a connection on its first line, and the control API answers with one under a key. */
function accessIn(text: string, source: string): z.output<typeof attachable>["mcp"] {
  for (const candidate of [text, text.split("\n", 1).join()]) {
    try {
      const value: unknown = JSON.parse(candidate.trim());
      return attachable.parse(isRecord(value) && "connection" in value ? value.connection : value).mcp;
    } catch {
      continue;
    }
  }
  throw new OrgworldError(
    "invalid-option",
    `${source} must hold a connection as JSON in UTF-8, as "orgworld serve --json" prints one.`,
  );
}

async function attached(file: string | true, system: string | undefined): Promise<Tool[]> {
  const text =
    file === true
      ? (process.env.ORGWORLD_CONNECTION ?? "")
      : await readFile(file, "utf8").catch((error: unknown) => Promise.reject(fileError(file, error)));
  const { url, token } = accessIn(text, file === true ? "ORGWORLD_CONNECTION" : file);
  return (await loadStdio()).remoteTools(system === undefined ? url : `${url}/${encodeURIComponent(system)}`, token);
}

/** Some clients close standard input, and others only send a signal. */
async function clientLeft(): Promise<void> {
  const close = (): void => void process.stdin.destroy();
  process.once("SIGINT", close).once("SIGTERM", close);
  await finished(process.stdin, { writable: false }).catch(() => undefined);
  process.off("SIGINT", close).off("SIGTERM", close);
}

async function serveTools(tools: readonly Tool[], { strict }: McpFlags): Promise<void> {
  const listed = strict ? tools.map((tool) => ({ ...tool, inputSchema: toStrictSchema(tool.inputSchema) })) : tools;
  (await loadStdio()).serveToolsOverStdio(listed);
}

/** All that it prints goes to standard error, because standard output belongs to the protocol. */
async function serveOwnWorld(flags: McpFlags): Promise<void> {
  console.error("orgworld mcp serves a new world of its own. To use one that is running, add --attach FILE.");
  const { world, trial } = await subjectFrom(flags);
  checkAnswerFile(flags, trial !== undefined);
  const tools = world.tools({ as: flags.as, systems: flags.system === undefined ? undefined : [flags.system] });
  if (trial) console.error(trial.instruction);
  await serveTools(tools, flags);
  await clientLeft();
  concludeTrial(handleOf("mcp", world), flags, (grade) =>
    console.error(flags.json ? JSON.stringify(grade) : grade.summary),
  );
}

/** Undefined for a world of its own, which under `orgworld eval` would leave the graded one untouched. */
function connectionSource(flags: McpFlags, hasOwnWorld: boolean): McpFlags["attach"] {
  if (flags.attach !== undefined) return flags.attach;
  const trialFolder = findTrialFolder();
  if (process.env.ORGWORLD_CONNECTION !== undefined && (trialFolder || !hasOwnWorld)) return true;
  if (trialFolder !== SHARED_TRIAL_FOLDER) return trialFolder && join(trialFolder, CONNECTION_FILE);
  throw new OrgworldError(
    "misuse",
    "Under orgworld eval --agent, this server cannot tell which trial is yours. Start it from the agent's mcpConfig.",
  );
}

async function mcp(flags: McpFlags): Promise<void> {
  const subjectFlags = [...SUBJECT_FLAGS, "as", "answerFile"];
  const source = connectionSource(
    flags,
    subjectFlags.some((name) => name in flags),
  );
  if (source === undefined) return serveOwnWorld(flags);
  refuseBeside("with --attach or under orgworld eval, whose world is running already", flags, subjectFlags);
  const tools = await attached(source, flags.system);
  await serveTools(tools, flags);
}

export function addMcp(program: Command): void {
  withAnswerFlag(withFaultFlags(withSubjectFlags(program.command("mcp"))))
    .description("serve the tools to an MCP client on standard input and output")
    .option("--attach [file]", "use a running world, whose connection is in this file or in ORGWORLD_CONNECTION")
    .option("--strict", "list the tools' schemas in the form for OpenAI's strict mode")
    .option("--system <name>", "only this system's tools")
    .option("--as <who>", 'an e-mail address, or "service" for the company\'s bot')
    .action(mcp);
}
