import { readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { OrgworldError } from "@orgworld/store";

/** Whether the process that wrote the lock is known to have ended. */
function isAbandoned(lock: string): boolean {
  const [pid, host] = readFileSync(lock, "utf8").split(" ");
  if (host !== hostname()) return false;
  // In a container, each run has the same process id.
  if (Number(pid) === process.pid) return statSync(lock).mtimeMs < performance.timeOrigin;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/**
 * Claims an existing file, and gives the function that releases it. The lock names its process instead of expiring,
 * because generating a large company blocks the process for minutes, and a killed run should resume at once.
 */
export function lockFile(path: string): () => void {
  const lock = `${realpathSync(path)}.lock`;
  const claim = (): void => writeFileSync(lock, `${process.pid} ${hostname()}`, { flag: "wx" });
  try {
    claim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    if (!isAbandoned(lock))
      throw new OrgworldError("invalid-option", `another run is writing it. If none is, delete ${lock}.`);
    rmSync(lock);
    claim();
  }
  return () => rmSync(lock, { force: true });
}
