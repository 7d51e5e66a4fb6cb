import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rootCertificates } from "node:tls";
import { isOwnSecret } from "@orgworld/evals";
import { accessTo, type BaseConnection, type WorldState } from "@orgworld/runtime";

/** Variables to add to those that a child process inherits. */
export type ProxyEnvironment = Readonly<Record<string, string>>;

export interface ProxyAddress {
  /** With its credential. */
  readonly url: string;
  /** Where TLS for the vendors' names is answered without a CONNECT. */
  readonly tlsPort: number;
  readonly domains: readonly string[];
  readonly certificate: string;
}

export interface Environments {
  readonly of: (state: WorldState, connection: BaseConnection) => ProxyEnvironment;
  /** Deletes one world's files, so that a later trial cannot read them. */
  readonly forget: (world: string) => void;
  /** The ids of the worlds that it has not forgotten. */
  readonly worlds: ReadonlySet<string>;
  readonly remove: () => void;
}

const PROXY_VARIABLES = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy"];
const BUNDLE_VARIABLES = [
  "SSL_CERT_FILE",
  "REQUESTS_CA_BUNDLE",
  "CURL_CA_BUNDLE",
  "HTTPLIB2_CA_CERTS",
  "NODE_EXTRA_CA_CERTS",
  "DENO_CERT",
];
const SYSTEM_BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];
/** The user's own list could name a vendor, so the proxy applies it instead of the child. */
const NO_PROXY = "localhost,127.0.0.1,::1";

/** Most of these variables replace a runtime's roots, so the bundle keeps all that were trusted before. */
function bundleWith(certificate: string): string {
  const texts = [...SYSTEM_BUNDLES, ...BUNDLE_VARIABLES.flatMap((name) => process.env[name] || [])]
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
    .map((path) => readFileSync(path, "utf8"));
  const blocks = [certificate, ...texts, ...rootCertificates]
    .join("\n")
    .match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
  return `${[...new Set(blocks)].join("\n")}\n`;
}

/** Node's `fetch`, and any client with an agent of its own, ignore the proxy's variables. All of them end up here. */
function preload({ tlsPort, domains }: ProxyAddress): string {
  return `const { Socket } = require("node:net");
const domains = ${JSON.stringify(domains)};
const { connect } = Socket.prototype;
Socket.prototype.connect = function (...given) {
  const [options, listener] = given.flat();
  const name = String(options?.host).toLowerCase().replace(/\\.$/, "");
  if (!domains.some((domain) => ("." + name).endsWith("." + domain))) return connect.apply(this, given);
  if (this.encrypted && !options.servername) this.setServername(name);
  return connect.call(this, { ...options, host: "127.0.0.1", port: ${tlsPort} }, listener);
};
`;
}

function nameFor(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

function each(names: readonly string[], value: string): ProxyEnvironment {
  return Object.fromEntries(names.map((name) => [name, value]));
}

/** Keeps the files that the variables name in a folder that only this user can read. */
export function createEnvironments(address: ProxyAddress): Environments {
  const bundle = bundleWith(address.certificate);
  const root = mkdtempSync(join(tmpdir(), "orgworld-proxy-"));
  const remove = (): void => {
    process.off("exit", remove);
    rmSync(root, { recursive: true, force: true });
  };
  process.on("exit", remove);
  const write = (folder: string, name: string, content: string): string => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const script = JSON.stringify(write(root, "preload.cjs", preload(address)));
  const proxy = { url: address.url, bundle: write(root, "bundle.pem", bundle) };
  const shared = {
    ...each(Object.keys(process.env).filter(isOwnSecret), ""),
    ...each(PROXY_VARIABLES, address.url),
    ...each(["NO_PROXY", "no_proxy"], NO_PROXY),
    ...each(BUNDLE_VARIABLES, proxy.bundle),
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --require ${script}`.trim(),
  };
  const worlds = new Set<string>();
  return {
    of({ id, config, store }, connection) {
      worlds.add(id);
      const folder = join(root, nameFor(id), nameFor(connection.mcp.token));
      const file = (name: string, content: string): string => write(folder, name, content);
      const request = { db: store, email: connection.actor.email, proxy, file };
      const hidden = Object.keys(process.env).filter((name) =>
        config.systems.some(({ stock }) => stock?.hiddenVariables?.test(name.toUpperCase())),
      );
      const vendors = config.systems.flatMap((system) =>
        Object.entries(system.stock?.environment?.({ ...request, access: accessTo(connection, system) }) ?? {}),
      );
      return { ...each(hidden, ""), ...shared, ...Object.fromEntries(vendors) };
    },
    forget(id) {
      rmSync(join(root, nameFor(id)), { recursive: true, force: true });
      worlds.delete(id);
    },
    worlds,
    remove,
  };
}
