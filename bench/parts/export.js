import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { COMMAND } from "./start.js";

/** Has the command report its own memory as it goes. */
const WATCH = "data:text/javascript,setInterval(() => process.send(process.memoryUsage.rss()), 20).unref()";

/** From when its first file appears, so that opening the snapshot is left out. It removes the folder. */
export async function exportCsv(folder) {
  const out = join(folder, "csv");
  const flags = ["export", "--world", join(folder, "world"), "--out", out];
  const command = spawn(process.execPath, ["--import", WATCH, COMMAND, ...flags], {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  let [before, peak, start] = [0, 0, 0];
  command.on("message", (rss) => {
    if (existsSync(out)) peak = Math.max(peak, rss);
    else [before, start] = [rss, performance.now()];
  });
  const [code] = await once(command, "exit");
  const milliseconds = performance.now() - start;
  rmSync(folder, { recursive: true });
  if (code !== 0) throw new Error("The export failed.");
  return { milliseconds, before, peak };
}
