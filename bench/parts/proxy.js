import { readFileSync } from "node:fs";
import { request } from "node:http";
import { Agent } from "node:https";
import { connect } from "node:tls";
import { child, cpuPerRequest, median } from "../measure.js";

function agentThrough({ HTTPS_PROXY, SSL_CERT_FILE }) {
  const { hostname, port, username, password } = new URL(HTTPS_PROXY);
  const headers = { "proxy-authorization": `Basic ${btoa(`${username}:${password}`)}` };
  const ca = readFileSync(SSL_CERT_FILE);
  const agent = new Agent({ keepAlive: true, maxSockets: 8, timeout: 2000 });
  agent.createConnection = ({ host }, done) => {
    request({ hostname, port, headers, method: "CONNECT", path: `${host}:443` })
      .on("connect", (_response, socket) => done(null, connect({ socket, servername: host, ca })))
      .on("error", done)
      .end();
  };
  return agent;
}

export async function* proxy() {
  const server = child("orgworld");
  const { slack, env } = await server.serve({ preset: "startup" }, { proxy: true });
  const headers = { authorization: `Bearer ${slack.token}` };
  const agent = agentThrough(env);
  for (const [work, path, count] of [
    ["Slack `auth.test` through the proxy", "auth.test", 3000],
    ["Slack `users.list` through the proxy", "users.list", 1000],
  ]) {
    const [ours, theirs] = await cpuPerRequest([
      { server, count, callAt: () => ({ url: `https://slack.com/api/${path}`, headers, agent }) },
      { server, count, callAt: () => ({ url: slack.url + path, headers }) },
    ]);
    yield { work, unit: "µs", ours, peer: "direct", theirs, most: 2 };
  }
  await server.stop();

  const added = [];
  for (let round = 0; round < 5; round++) {
    const fresh = child("orgworld");
    added.push(await fresh.timeProxy());
    await fresh.stop();
  }
  yield {
    work: "What the proxy adds to the start",
    unit: "ms",
    ours: median(added),
    peer: "budget",
    theirs: 150,
    most: 1,
  };
}
