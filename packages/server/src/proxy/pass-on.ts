import { once } from "node:events";
import http, { type ClientRequest, type IncomingMessage, type RequestOptions, type ServerResponse } from "node:http";
import https from "node:https";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { urlToHttpOptions } from "node:url";
import { getProxyForUrl } from "proxy-from-env";

/** The user name in our proxy's credential. */
export const PROXY_USER = "orgworld";

/** The user's own proxy for a URL, if one is set. */
function proxyFor(target: URL): URL | undefined {
  const given = getProxyForUrl(target.href);
  if (!given) return undefined;
  // The library gives a bare address the target's scheme, where curl and others take it as HTTP.
  const proxy = new URL(Object.values(process.env).includes(given) ? given : given.replace(/^https:/, "http:"));
  if (!/^https?:$/.test(proxy.protocol))
    throw new Error(`your own proxy is ${proxy.protocol}, and only HTTP ones work`);
  // A harness may have copied a connection's variables to its own, and we would then call ourselves without end.
  return proxy.username === PROXY_USER ? undefined : proxy;
}

/** Sends a request to a URL, or to the user's own proxy if one is set for that URL. */
function send(target: URL, path: string, { method, headers, signal }: RequestOptions): ClientRequest {
  const proxy = proxyFor(target);
  const { protocol, hostname, port, auth } = urlToHttpOptions(proxy ?? target);
  const credential = proxy && auth && { "proxy-authorization": `Basic ${Buffer.from(auth).toString("base64")}` };
  return (protocol === "https:" ? https : http).request({
    protocol,
    hostname,
    port,
    method,
    path: proxy ? path : target.pathname + target.search,
    headers: Object.assign({}, headers, credential),
    signal,
    agent: false,
  });
}

async function reach(target: URL, signal: AbortSignal): Promise<Duplex> {
  const port = Number(target.port || 443);
  if (!proxyFor(target)) {
    const socket = connect({
      host: urlToHttpOptions(target).hostname ?? "",
      port,
      signal,
      noDelay: true,
      allowHalfOpen: true,
    });
    await once(socket, "connect");
    return socket;
  }
  const host = `${target.hostname}:${port}`;
  const request = send(target, host, { method: "CONNECT", headers: { host }, signal }).end();
  const [{ statusCode }, socket, head] = (await once(request, "connect")) as [IncomingMessage, Duplex, Buffer];
  socket.unshift(head);
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new Error(`your own proxy answered ${statusCode}`);
}

function abortOnClose(stream: Duplex | ServerResponse): AbortSignal {
  const controller = new AbortController();
  stream.once("close", () => controller.abort());
  return controller.signal;
}

/** Joins a client to another host, without reading what passes. `accept` is called once that host has answered. */
export async function tunnel(target: URL, client: Duplex, accept: () => void): Promise<void> {
  const server = await reach(target, abortOnClose(client));
  accept();
  pipeline(client, server, client, () => server.destroy());
}

/** Passes on a request that a client sent with its whole URL, as it does for plain HTTP. */
export async function forward(target: URL, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  const { "proxy-authorization": _ours, "proxy-connection": _hop, ...headers } = incoming.headers;
  const request = send(target, target.href, { method: incoming.method, headers, signal: abortOnClose(outgoing) });
  incoming.pipe(request.on("error", () => outgoing.headersSent && outgoing.destroy()));
  const [answer] = (await once(request, "response")) as [IncomingMessage];
  pipeline(answer, outgoing.writeHead(answer.statusCode ?? 502, answer.rawHeaders), () => undefined);
}
