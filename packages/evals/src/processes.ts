import { type ChildProcess, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** A process may start another between being found and being killed, so the search is repeated. */
const MOST_SEARCHES = 10;

export const hasProcessGroups = process.platform !== "win32";

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

function hasInEnvironment(pid: string, text: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`).includes(text);
  } catch {
    // It has ended, or is another user's.
    return false;
  }
}

/**
 * Kills a command with all that it started. A process can leave its group, as `setsid` does. Linux lets us find it
 * by `marker`, a text in the environment that it inherited.
 */
export function killTree(child: ChildProcess, marker: string): void {
  const { pid } = child;
  if (pid === undefined) return;
  if (!hasProcessGroups) return void spawn("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
  kill(-pid);
  child.kill("SIGKILL");
  if (process.platform !== "linux") return;
  for (let search = 0; search < MOST_SEARCHES; search++) {
    const strays = readdirSync("/proc").filter((name) => /^\d+$/.test(name) && hasInEnvironment(name, marker));
    if (strays.length === 0) return;
    strays.map(Number).forEach(kill);
  }
}
