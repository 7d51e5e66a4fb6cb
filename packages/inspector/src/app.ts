import { companyOf } from "@orgworld/core";
import type { Hosted } from "@orgworld/grading";
import { type Connection, DEFAULT_WORLD, type Keeper } from "@orgworld/kit";
import { Hono } from "hono";
import { html } from "hono/html";

/** What the inspector is handed. */
export interface Site {
  readonly keeper: Keeper<Hosted>;
  /** Undefined where no vendors' port belongs to the inspector. */
  readonly connect?: ((world: Hosted) => Connection) | undefined;
  /** The agent's reply, until the reader types another. */
  readonly answer?: string | null | undefined;
}

/** The pages under `base`. Whoever mounts them has checked who is asking. */
export function inspectorApp({ keeper }: Site, base: string): Hono {
  return new Hono({ strict: false }).get(base, async (context) => {
    const name = await keeper.use(DEFAULT_WORLD, ({ stage }) => companyOf(stage.store).name);
    return context.html(
      html`<!doctype html><title>${name}</title>
        <h1>${name}</h1>`,
    );
  });
}
