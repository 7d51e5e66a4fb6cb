import { randomBytes } from "node:crypto";
import type { Lane } from "@orgworld/evals";
import {
  admissionTo,
  connectionTo,
  type ConnectOptions,
  type Directory,
  type Router,
  type SoleWorld,
} from "@orgworld/runtime";
import { listen } from "./listen.ts";
import { toolsFor } from "./tools/toolbox.ts";

/** All lanes sign alike, so that each can tell a late call of another trial from a bad credential of its own. */
const secret = randomBytes(32).toString("hex");

export async function openLane(router: Router, access: ConnectOptions): Promise<Lane> {
  let sole: SoleWorld | undefined;
  const directory: Directory = {
    secret,
    find: (id) => (id === sole?.stage.id ? sole.stage : undefined),
    get sole() {
      return sole;
    },
  };
  const { origin, close } = await listen((request) => router(request, directory), {});
  return {
    admit({ stage, actor }) {
      const admission = admissionTo("runTrials", { stage, secret, actor }, access);
      const connection = connectionTo(origin, admission);
      sole = { stage, mcpClient: connection.mcp.oauth.clientId };
      const user = { directory, origin, world: stage.id, actor: admission.actor, scopes: admission.scopes };
      return { connection, tools: toolsFor(stage.rules.systems, user) };
    },
    vacate: () => void (sole = undefined),
    close,
  };
}
