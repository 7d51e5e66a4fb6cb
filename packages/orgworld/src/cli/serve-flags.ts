import { readFile } from "node:fs/promises";
import { createSecureContext } from "node:tls";
import type { RepositoryLimits } from "@orgworld/runtime";
import type { ListenOptions, ServiceOptions } from "@orgworld/server";
import { badOption, DURATION_FORMS, fileError, OrgworldError, parseDuration } from "@orgworld/store";
import type { Command } from "commander";
import { collect, countIn, numeric } from "./world-flags.ts";

export interface NetworkFlags {
  readonly port: string;
  readonly host?: string;
  readonly publicUrl?: string;
  readonly controlPort: string;
  readonly controlHost?: string;
  readonly allowHost?: readonly string[];
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly maxWorlds: string;
  readonly maxRows: string;
  readonly idle?: string;
}

export function withNetworkFlags(command: Command): Command {
  return command
    .option("--port <port>", "of the vendors' APIs; 0 takes any free port", "4000")
    .option("--host <address>", "for the vendors' APIs to listen on (default: 127.0.0.1)")
    .option("--public-url <url>", "the address at which agents reach the vendors' APIs")
    .option("--control-port <port>", "of the control API; 0 takes any free port", "0")
    .option("--control-host <address>", "for the control API to listen on (default: 127.0.0.1)")
    .option("--allow-host <name>", "a name or an address by which the control API is called; may be repeated", collect)
    .option("--tls-cert <file>", "serve HTTPS with this PEM certificate")
    .option("--tls-key <file>", "and this key")
    .option("--max-worlds <count>", "the most worlds at once", "1000")
    .option("--max-rows <count>", "the most rows in all the companies that the control API makes", "1000000")
    .option("--idle <duration>", "drop a world that nobody has used for this long (default: never)");
}

async function tlsFrom({ tlsCert, tlsKey }: NetworkFlags): Promise<ListenOptions["tls"]> {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (tlsCert === undefined || tlsKey === undefined)
    throw new OrgworldError("invalid-option", "--tls-cert and --tls-key go together.");
  const read = (path: string): Promise<string> =>
    readFile(path, "utf8").catch((error: unknown) => Promise.reject(fileError(path, error)));
  const tls = { cert: await read(tlsCert), key: await read(tlsKey) };
  try {
    createSecureContext(tls);
    return tls;
  } catch (error) {
    throw new OrgworldError(
      "invalid-file",
      `${tlsCert} and ${tlsKey} must be a PEM certificate and its key: ${(error as Error).message}`,
    );
  }
}

function hostnameIn(text: string): string {
  const url = text.includes("://") ? text : `http://${/^[\da-f]*:[\da-f]*:/i.test(text) ? `[${text}]` : text}`;
  if (URL.canParse(url) && !text.includes("*")) return new URL(url).hostname;
  throw badOption("serve", "allowHost", text, 'one name or address, such as "orgworld" or "10.0.0.5"');
}

export async function networkFrom(flags: NetworkFlags): Promise<Pick<ServiceOptions, "vendors" | "control">> {
  const { host, publicUrl, controlHost, allowHost = [] } = flags;
  const token = process.env.ORGWORLD_CONTROL_TOKEN?.trim();
  if (token !== undefined && !/^[!-~]+$/.test(token))
    throw new OrgworldError(
      "invalid-option",
      "ORGWORLD_CONTROL_TOKEN must be one word in ASCII. Unset it to get a random one.",
    );
  const tls = await tlsFrom(flags);
  const known = [
    ...allowHost,
    ...(controlHost ? [controlHost] : []),
    ...(publicUrl && URL.canParse(publicUrl) ? [publicUrl] : []),
  ];
  const controlPort = flags.controlPort === "0" ? 0 : countIn("controlPort", flags.controlPort, 65_535);
  return {
    vendors: { port: numeric(flags.port), host, publicUrl, tls },
    control: { port: controlPort, host: controlHost, tls, token, hostnames: known.map(hostnameIn) },
  };
}

export function limitsFrom(flags: NetworkFlags): RepositoryLimits {
  const idle = flags.idle === undefined ? Infinity : (parseDuration(flags.idle) ?? 0);
  if (idle <= 0) throw badOption("serve", "idle", flags.idle, DURATION_FORMS);
  return {
    worlds: countIn("maxWorlds", flags.maxWorlds, 1_000_000),
    rows: countIn("maxRows", flags.maxRows, 100_000_000),
    idle,
  };
}
