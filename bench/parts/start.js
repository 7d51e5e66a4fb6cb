import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { median, send } from "../measure.js";

export const COMMAND = fileURLToPath(new URL("../../bin/orgworld.js", import.meta.url));
const EMULATE = `
  const { url, tokens } = await (await import(${JSON.stringify(import.meta.resolve("../children/emulate.js"))})).start([], 1);
  console.log(JSON.stringify({ slack: { url, token: tokens[0] } }));`;

async function firstAnswer(args) {
  const began = performance.now();
  // With a token of ours, the server prints none among the figures.
  const env = { ...process.env, ORGWORLD_CONTROL_TOKEN: randomUUID() };
  const server = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const { url, token } = JSON.parse(await once(createInterface(server.stdout), "line")).slack;
  await send({ url: `${url}auth.test`, headers: { authorization: `Bearer ${token}` }, body: "" });
  const milliseconds = performance.now() - began;
  server.kill("SIGKILL");
  await once(server, "exit");
  return milliseconds;
}

export async function* start() {
  const serve = [COMMAND, "serve", "--port", "0", "--json"];
  const contenders = [serve, [...serve, "--preset", "startup"], ["--input-type=module", "-e", EMULATE]];
  const times = contenders.map(() => []);
  for (let round = 0; round < 5; round++)
    for (const [place, args] of contenders.entries()) times[place].push(await firstAnswer(args));
  const [saas, startup, theirs] = times.map(median);
  yield { work: "`orgworld serve`, spawn to first answer", unit: "ms", ours: saas, peer: "emulate", theirs, most: 5 };
  yield { work: "The same with `--preset startup`", unit: "ms", ours: startup, peer: "emulate", theirs };
}
