import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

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

export function orgworld(args, options = {}) {
  return run(process.execPath, [COMMAND, ...args], options);
}

/** A folder that is gone when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "orgworld-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** `orgworld serve`, once it is ready. `control` calls its control API, and `stop` gives what it printed last. */
export async function startServer(flags = [], env = {}) {
  const token = env.ORGWORLD_CONTROL_TOKEN ?? "the-control-token";
  const options = {
    env: { ...process.env, ...env, ORGWORLD_CONTROL_TOKEN: token },
    stdio: ["ignore", "pipe", "inherit"],
  };
  const child = spawn(process.execPath, [COMMAND, "serve", "--port", "0", "--json", ...flags], options);
  const exited = once(child, "exit");
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const connection = JSON.parse((await lines.next()).value);
  const { url } = connection.control;
  const inspector = `${url}/inspector?token=${encodeURIComponent(token)}`;
  async function control(method, path, body, headers = {}) {
    const init = { method, headers: { authorization: `Bearer ${token}`, ...headers } };
    const response = await fetch(url + path, { ...init, body: typeof body === "string" ? body : JSON.stringify(body) });
    const text = await response.text();
    return { status: response.status, body: text ? JSON.parse(text) : undefined };
  }
  async function stop(signal = "SIGINT") {
    child.kill(signal);
    const [{ value }, [code]] = await Promise.all([lines.next(), exited]);
    return { code, printed: value && JSON.parse(value) };
  }
  return { connection, control, token, inspector, stop };
}

/** A server that stops when the test ends. */
export async function serverForTest(flags, env) {
  const server = await startServer(flags, env);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}
