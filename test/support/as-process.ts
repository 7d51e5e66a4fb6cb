import { format } from "node:util";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
let queue = Promise.resolve();

async function capture({ cwd = process.cwd(), env = {} }, work) {
  const before = { cwd: process.cwd(), env: { ...process.env }, log: console.log, error: console.error };
  const listeners = new Set(SIGNALS.flatMap((signal) => process.listeners(signal)));
  const result = { code: 0, stdout: "", stderr: "", signals: [] };
  const printed = new Promise((resolve) => {
    console.log = (...values) => resolve((result.stdout += `${format(...values)}\n`));
  });
  console.error = (...values) => (result.stderr += `${format(...values)}\n`);
  process.chdir(cwd);
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
  try {
    await work(printed);
    result.code = process.exitCode ?? 0;
    return result;
  } finally {
    process.exitCode = undefined;
    process.chdir(before.cwd);
    for (const name of Object.keys(env)) delete process.env[name];
    Object.assign(process.env, before.env);
    Object.assign(console, { log: before.log, error: before.error });
    for (const signal of SIGNALS) {
      const added = process.listeners(signal).filter((listener) => !listeners.has(listener));
      for (const listener of added) process.off(signal, listener);
      if (signal === "SIGINT") result.signals = added;
    }
  }
}

/**
 * Lends this process to `work`, with a folder and variables of its own, and gives what it printed, its exit code and
 * its listeners for Ctrl+C. `work` gets a promise of its first line. Calls take turns, because all that is global.
 */
export function asProcess(options, work) {
  const turn = queue.then(() => capture(options, work));
  queue = turn.catch(() => undefined);
  return turn;
}
