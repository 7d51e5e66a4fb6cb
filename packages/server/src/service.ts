import { randomBytes } from "node:crypto";
import type { WorldHandle } from "@orgworld/grading";
import {
  type BaseConnection,
  connectionContext,
  type ConnectOptions,
  createConnection,
  DEFAULT_WORLD,
  type Router,
  type WorldLookup,
} from "@orgworld/runtime";
import { controlApp } from "./control/app.ts";
import { inspectorLink } from "./control/inspector-auth.ts";
import type { ControlContext } from "./control/route.ts";
import { listen, type Listener, type ListenOptions, publicOrigin } from "./listen.ts";

export interface ServiceOptions extends Omit<ControlContext, "connect"> {
  readonly router: Router;
  /** For the default world's connection. */
  readonly access: ConnectOptions;
  readonly vendors: ListenOptions;
  readonly control: ListenOptions & { readonly token?: string | undefined; readonly hostnames?: readonly string[] };
}

export interface Service {
  /** To the default world. */
  readonly connection: BaseConnection;
  /** `inspector` is a link that carries the token. */
  readonly control: { readonly url: string; readonly token: string; readonly inspector: string };
  close(): Promise<void>;
}

/** Serves a repository's worlds: the vendors' APIs on one port, and the control API on another. */
export async function startService(options: ServiceOptions): Promise<Service> {
  const { repository, router, access, vendors, control } = options;
  const { secret, find, hold } = repository;
  const listeners: Listener[] = [];
  const close = async (): Promise<void> => {
    await Promise.all(listeners.map((each) => each.close()));
  };
  let mcpClient: string | undefined;
  const lookup: WorldLookup = {
    secret,
    find,
    hold,
    publicUrl: publicOrigin(vendors),
    get onlyWorld() {
      return repository.onlyWorld && mcpClient !== undefined ? { state: repository.onlyWorld, mcpClient } : undefined;
    },
  };
  try {
    const vendorListener = await listen((request) => router(request, lookup), vendors);
    listeners.push(vendorListener);
    const connect = ({ state, actor }: WorldHandle, given: ConnectOptions): BaseConnection =>
      createConnection(vendorListener.origin, connectionContext("serve", { state, secret, actor }, given));
    const connection = await repository.use(DEFAULT_WORLD, (world) => connect(world, access));
    mcpClient = connection.mcp.oauth.clientId;

    const { token = randomBytes(24).toString("hex"), hostnames = [], ...address } = control;
    const app = controlApp({ ...options, connect }, token, hostnames);
    const controlListener = await listen(async (request) => ({ response: await app.fetch(request) }), address);
    listeners.push(controlListener);
    return {
      connection,
      control: { url: controlListener.origin, token, inspector: inspectorLink(controlListener.origin, token) },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
