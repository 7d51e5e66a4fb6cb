import { randomBytes } from "node:crypto";
import { gradeOptions, type WorldHandle } from "@orgworld/grading";
import { DEFAULT_WORLD } from "@orgworld/runtime";
import { checkedOptions, keyed, OrgworldError } from "@orgworld/store";
import { Hono } from "hono";
import { requireOwnOrigin } from "./control/guard.ts";
import { inspectorAuth, inspectorLink } from "./control/inspector-auth.ts";
import { listen, listenShape } from "./listen.ts";
import { MemoryRepository } from "./memory-repository.ts";

/** How `inspect` serves its pages. */
export interface InspectOptions {
  /** The agent's reply, for the grade on a trial's page. */
  readonly answer?: string | null | undefined;
  /** Defaults to a free port, on loopback. */
  readonly port?: number | undefined;
}

/** A listening inspector. As a string, it is its `url`. */
export interface Inspector extends AsyncDisposable {
  /** The link to open. It carries a token, so never give it to the agent. */
  readonly url: string;
  readonly close: () => Promise<void>;
  toString(): string;
}

const inspectSchema = keyed({ ...gradeOptions.shape, port: listenShape.port });

/** Serves the inspector of one world, without a control API. */
export async function inspect(world: WorldHandle, options: InspectOptions): Promise<Inspector> {
  const { answer, port } = checkedOptions("inspect", inspectSchema, options);
  const repository = new MemoryRepository<WorldHandle>({ worlds: 1, rows: 0, idle: Infinity }, world.secret);
  await repository.add(DEFAULT_WORLD, world);
  const token = randomBytes(24).toString("hex");
  const app = new Hono({ strict: false })
    .use(requireOwnOrigin([]))
    .route("/", inspectorAuth({ repository, answer }, token));
  const listener = await listen(async (request) => ({ response: await app.fetch(request) }), { port }).catch(
    async (error: unknown) => {
      await repository.close();
      throw error instanceof OrgworldError
        ? new OrgworldError(error.code, error.message.replace(/^serve/, "inspect"))
        : error;
    },
  );
  const url = inspectorLink(listener.origin, token);
  const close = (): Promise<void> => repository.close().then(listener.close);
  return { url, close, toString: () => url, [Symbol.asyncDispose]: close };
}
