import { randomBytes } from "node:crypto";
import type { TrialServer } from "@orgworld/evals";
import {
  connectionContext,
  type ConnectOptions,
  createConnection,
  type OnlyWorld,
  type Router,
  type WorldLookup,
} from "@orgworld/runtime";
import { listen } from "./listen.ts";
import { createTools } from "./tools/toolbox.ts";

/** All trial servers share one secret, so that each can tell a late call of an earlier trial from a forged token. */
const secret = randomBytes(32).toString("hex");

export async function openTrialServer(router: Router, access: ConnectOptions): Promise<TrialServer> {
  let onlyWorld: OnlyWorld | undefined;
  const lookup: WorldLookup = {
    secret,
    find: (id) => (id === onlyWorld?.state.id ? onlyWorld.state : undefined),
    get onlyWorld() {
      return onlyWorld;
    },
  };
  const { origin, close } = await listen((request) => router(request, lookup), {});
  return {
    attach({ state, actor }) {
      const context = connectionContext("runTrials", { state, secret, actor }, access);
      const connection = createConnection(origin, context);
      onlyWorld = { state, mcpClient: connection.mcp.oauth.clientId };
      const user = { lookup, origin, world: state.id, actor: context.actor, scopes: context.scopes };
      return { connection, tools: createTools(state.config.systems, user) };
    },
    detach: () => void (onlyWorld = undefined),
    close,
  };
}
