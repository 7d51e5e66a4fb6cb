import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { runProgram } from "../../packages/orgworld/src/cli/program.ts";
import { asProcess } from "./as-process.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The built command, which the test script builds first. */
export const COMMAND = `${ROOT}bin/orgworld.js`;

/** Runs a program to its end, whatever its exit code. */
export function run(program, args, options = {}) {
  return new Promise((resolve) => {
    const settings = { maxBuffer: 2 ** 28, ...options, env: { ...process.env, ...options.env } };
    execFile(program, args, settings, (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }));
  });
}

/** The built command, in a process of its own. */
export function spawnOrgworld(args, options = {}) {
  return run(process.execPath, [COMMAND, ...args], options);
}

/** Runs the command here, where its companies are generated already. An agent's module and MCP need a whole process. */
export function orgworld(args, options = {}) {
  if (args.includes("--agent") || args[0] === "mcp") return spawnOrgworld(args, options);
  return asProcess(options, () => runProgram(args)).then(({ signals: _signals, ...result }) => result);
}

/** A folder that is gone when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "orgworld-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function serveInChild(args, env) {
  const options = { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] };
  const child = spawn(process.execPath, [COMMAND, ...args], options);
  const exited = once(child, "exit");
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function stop(signal) {
    child.kill(signal);
    const [{ value }, [code]] = await Promise.all([lines.next(), exited]);
    return { code, stdout: value };
  }
  return { stdout: (await lines.next()).value, stop };
}

async function serveHere(args, env) {
  let ended;
  const { stdout, stderr, signals } = await asProcess({ env }, (printed) =>
    Promise.race([printed, (ended = runProgram(args))]),
  );
  if (stdout === "") throw new Error(stderr);
  const stop = () => asProcess({ env }, () => (signals.splice(0).forEach((listener) => listener()), ended));
  return { stdout, stop };
}

/** `orgworld serve`, once it is ready. `control` calls its control API, and `stop` gives what it printed last. */
export async function startServer(flags = [], env = {}) {
  const token = env.ORGWORLD_CONTROL_TOKEN ?? "the-control-token";
  // The tests of a database kill their servers.
  const serve = flags.includes("--database") || env.ORGWORLD_DATABASE ? serveInChild : serveHere;
  const server = await serve(["serve", "--port", "0", "--json", ...flags], { ...env, ORGWORLD_CONTROL_TOKEN: token });
  const connection = JSON.parse(server.stdout);
  const { url } = connection.control;
  const inspector = `${url}/inspector?token=${encodeURIComponent(token)}`;
  async function control(method, path, body, headers = {}) {
    const init = { method, headers: { authorization: `Bearer ${token}`, ...headers } };
    const response = await fetch(url + path, { ...init, body: typeof body === "string" ? body : JSON.stringify(body) });
    const text = await response.text();
    return { status: response.status, body: text ? JSON.parse(text) : undefined };
  }
  async function stop(signal = "SIGINT") {
    const { code, stdout } = await server.stop(signal);
    return { code, printed: stdout ? JSON.parse(stdout) : undefined };
  }
  return { connection, control, token, inspector, stop };
}

/** A server that stops when the test ends. */
export async function serverForTest(flags, env) {
  const server = await startServer(flags, env);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}
