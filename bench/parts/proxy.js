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
  const [ours, theirs] = await cpuPerRequest([
    { server, count: 3000, callAt: () => ({ url: "https://slack.com/api/auth.test", headers, agent }) },
    { server, count: 3000, callAt: () => ({ url: `${slack.url}auth.test`, headers }) },
  ]);
  await server.stop();
  yield { work: "Slack `auth.test` through the proxy", unit: "µs", ours, peer: "direct", theirs, most: 2 };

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
