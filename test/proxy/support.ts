import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { connect } from "node:tls";
import { onTestFinished, vi } from "vitest";

export async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections?.());
  return server.address().port;
}

/** Stands as the user's own proxy, and passes nothing on. So no test can reach a real host. */
export async function ownProxy(noProxy = "") {
  const seen = [];
  const note = ({ url, headers }) => seen.push({ url, credential: headers["proxy-authorization"] });
  const server = http.createServer((request, response) => (note(request), response.end("from your proxy")));
  server.on("connect", (request, socket) => (note(request), socket.end("HTTP/1.1 200 OK\r\n\r\nfrom your proxy")));
  const url = `http://me:p%40ss@127.0.0.1:${await listening(server)}`;
  const variables = { https_proxy: url, http_proxy: url, all_proxy: url, no_proxy: noProxy };
  for (const [name, value] of Object.entries(variables))
    for (const spelling of [name, name.toUpperCase(), `npm_config_${name}`]) vi.stubEnv(spelling, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return seen;
}

export function toProxy(env, options, credential) {
  const { hostname, port, username, password } = new URL(env.HTTPS_PROXY);
  const headers = { "proxy-authorization": `Basic ${btoa(credential ?? `${username}:${password}`)}` };
  return http.request({ hostname, port, headers, agent: false, ...options }).end();
}

export async function openTunnel(env, target, credential) {
  const [{ statusCode }, socket, head] = await once(
    toProxy(env, { method: "CONNECT", path: target }, credential),
    "connect",
  );
  socket.unshift(head);
  onTestFinished(() => void socket.destroy());
  return { status: statusCode, socket };
}

/** Calls a URL through the proxy, trusting only the bundle. */
export async function call(env, url, { token, body, headers } = {}) {
  const { hostname } = new URL(url);
  const { socket } = await openTunnel(env, `${hostname}:443`);
  const request = https.request(url, {
    method: body ? "POST" : "GET",
    headers: {
      host: hostname,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { "content-type": "application/x-www-form-urlencoded" }),
      ...headers,
    },
    createConnection: () => connect({ socket, servername: hostname, ca: readFileSync(env.SSL_CERT_FILE) }),
  });
  const [response] = await once(request.end(body && new URLSearchParams(body).toString()), "response");
  const answer = await text(response);
  return { status: response.statusCode, body: /^[[{]/.test(answer) ? JSON.parse(answer) : answer };
}
