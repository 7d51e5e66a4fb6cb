import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileError, isRecord } from "@orgworld/core";
import { AbsentAgent, type Agent, type AgentReply, type AgentRun } from "./agent.ts";

const LONGEST_REPLY = 1024 * 1024;
const LONGEST_LOG = 2000;
/** With either, an agent could read its goal. */
const HIDDEN_VARIABLES = ["ORGWORLD_CONTROL_TOKEN", "ORGWORLD_DATABASE"];
const hasGroups = process.platform !== "win32";

/** With all that it started: a shell line's real program is a grandchild. */
function kill({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (!hasGroups) return void spawn("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // All of them have ended already.
  }
}

function tooLong(where: string): Error {
  return new Error(`The agent's reply ${where} is over ${LONGEST_REPLY} bytes.`);
}

/** Undefined if the agent wrote no file. */
async function replyInFile(file: string): Promise<AgentReply> {
  const { size } = await stat(file).catch(() => ({ size: undefined }));
  if (size === undefined) return undefined;
  if (size > LONGEST_REPLY) throw tooLong("in ORGWORLD_RESULT_FILE");
  const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file)).trim();
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) && ("answer" in value || "metadata" in value) ? value : text;
  } catch {
    return text;
  }
}

async function run(
  command: string | readonly string[],
  { id, instruction, connection, signal }: AgentRun,
  file: string,
): Promise<AgentReply> {
  signal.throwIfAborted();
  const inherited = Object.entries(process.env).filter(([name]) => !HIDDEN_VARIABLES.includes(name));
  const env = {
    ...Object.fromEntries(inherited),
    ORGWORLD_TRIAL_ID: id,
    ORGWORLD_INSTRUCTION: instruction,
    ORGWORLD_CONNECTION: JSON.stringify(connection),
    ORGWORLD_RESULT_FILE: file,
  };
  const [program = "", ...args] = typeof command === "string" ? [command] : command;
  const child = spawn(program, args, {
    env,
    shell: typeof command === "string",
    detached: hasGroups,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output: Buffer[] = [];
  let [size, log] = [0, ""];
  child.stdout.on("data", (chunk: Buffer) => (size += chunk.length) <= LONGEST_REPLY && output.push(chunk));
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => (log = (log + chunk).slice(-LONGEST_LOG)));
  const end = (): void => kill(child);
  signal.addEventListener("abort", end);
  // What it left running would hold its output open.
  if (hasGroups) child.on("exit", end);
  try {
    const [code, killer] = (await once(child, "close", { signal })) as [number | null, string | null];
    if (code !== 0)
      throw new Error(
        `The command ${code === null ? `was ended by ${killer}` : `exited with code ${code}`}. ${log}`.trim(),
      );
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (!["ENOENT", "EACCES"].includes(code)) throw error;
    throw new AbsentAgent("invalid-option", `The agent cannot be started. ${fileError(program, error).message}`);
  } finally {
    signal.removeEventListener("abort", end);
  }
  const filed = await replyInFile(file);
  if (filed !== undefined) return filed;
  if (size > LONGEST_REPLY) throw tooLong("on standard output");
  return Buffer.concat(output).toString().trim();
}

/** A string is a line for the shell, and a list is a program with its arguments. The instruction is in neither. */
export function commandAgent(command: string | readonly string[]): Agent {
  return async (given) => {
    const folder = await mkdtemp(join(tmpdir(), "orgworld-"));
    try {
      return await run(command, given, join(folder, "result"));
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  };
}
