import { fork } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";

const CONNECTIONS = 8;
const ROUNDS = 5;

export function median(values) {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)];
}

/** A module of `children/` in a process of its own. Each export becomes a method. */
export function child(name) {
  const execArgv = ["--expose-gc", "--max-old-space-size=8192", ...(process.env.BENCH_NODE_FLAGS?.split(" ") ?? [])];
  const process_ = fork(new URL("children/host.js", import.meta.url), [name], { execArgv });
  const died = once(process_, "exit").then(
    ([code]) => code === 0 || Promise.reject(new Error(`${name} exited with ${code}.`)),
  );
  const call = async (method, ...args) => {
    process_.send({ method, args });
    return (await Promise.race([once(process_, "message"), died]))[0]?.result;
  };
  return new Proxy({}, { get: (_target, method) => (method === "then" ? undefined : call.bind(null, method)) });
}

const plainAgent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS, timeout: 2000 });

/** Resolves to the answer's bytes, and rejects on any refusal. */
export function send({ url, headers, body, method = body === undefined ? "GET" : "POST", agent = plainAgent }) {
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, headers, agent }, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk));
      response.on("end", () => {
        const bytes = Buffer.concat(chunks);
        if (response.statusCode < 300 && !bytes.subarray(0, 12).includes('"ok":false')) resolve(bytes);
        else reject(new Error(`${url}: ${response.statusCode} ${bytes.toString("utf8", 0, 300)}`));
      });
    });
    sent.on("error", reject).end(body);
  });
}

export async function load(count, callAt) {
  let next = 0;
  const connection = async () => {
    while (next < count) await send(callAt(next++));
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
}

/** Each server's CPU for one request, in microseconds: the median of rounds that alternate, after two to warm up. */
export async function cpuPerRequest(contenders) {
  const rounds = contenders.map(() => []);
  for (let round = 0; round < ROUNDS + 2; round++) {
    for (const [place, { server, count, callAt }] of contenders.entries()) {
      const before = await server.cpu();
      await load(count, (index) => callAt(round * count + index));
      rounds[place].push(((await server.cpu()) - before) / count);
    }
  }
  return rounds.map((each) => median(each.slice(2)));
}

/** Makes the calls in turn, and then again from the first. */
export function inTurn(server, count, calls) {
  return { server, count, calls, callAt: (index) => calls[index % calls.length] };
}

/** The same calls, to a bare route that gives the same answers. */
export async function mirrored(hono, { count, calls }) {
  const answers = [];
  for (const call of calls) answers.push(JSON.parse(await send(call)));
  const origin = await hono.answerWith(answers);
  const redirected = calls.map((call) => ({ ...call, url: call.url.replace(/^http:\/\/[^/]+/, origin) }));
  return inTurn(hono, count, redirected);
}
