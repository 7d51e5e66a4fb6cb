import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { median, send } from "../measure.js";

export const COMMAND = fileURLToPath(new URL("../../bin/orgworld.js", import.meta.url));
const EMULATE = `
  const { url, tokens } = await (await import(${JSON.stringify(import.meta.resolve("../children/emulate.js"))})).start([], 1);
  console.log(JSON.stringify({ slack: { url, token: tokens[0] } }));`;

async function firstAnswer(args, cache) {
  const began = performance.now();
  // With a token of ours, the server prints none among the figures.
  const env = { ...process.env, ORGWORLD_CONTROL_TOKEN: randomUUID(), ORGWORLD_CACHE: cache };
  const server = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const { url, token } = JSON.parse(await once(createInterface(server.stdout), "line")).slack;
  await send({ url: `${url}auth.test`, headers: { authorization: `Bearer ${token}` }, body: "" });
  const milliseconds = performance.now() - began;
  // A process that is killed outright would not save its compiled code.
  server.kill("SIGTERM");
  await once(server, "exit");
  return milliseconds;
}

export async function* start() {
  const serve = [COMMAND, "serve", "--port", "0", "--json"];
  const folder = mkdtempSync(join(tmpdir(), "orgworld-bench-"));
  await firstAnswer(serve, folder);
  const contenders = [[serve, folder], [serve, "off"], [["--input-type=module", "-e", EMULATE]]];
  const times = contenders.map(() => []);
  for (let round = 0; round < 9; round++)
    for (const [place, contender] of contenders.entries()) times[place].push(await firstAnswer(...contender));
  rmSync(folder, { recursive: true });
  const [cached, cold, theirs] = times.map(median);
  const beside = { unit: "ms", peer: "emulate", theirs };
  yield { work: "`orgworld serve`, spawn to first answer, cached `saas`", ours: cached, ...beside, most: 4 };
  yield { work: "The same with nothing cached", ours: cold, ...beside };
}
