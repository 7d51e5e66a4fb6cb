import { roughRows } from "@orgworld/core";
import type { WorldHandle } from "@orgworld/grading";
import { mustBe, OrgworldError } from "@orgworld/store";
import { z } from "zod";
import { worldFromSettings } from "./create-world.ts";
import { type Settings, withAdditions, worldFileSchema } from "./options.ts";
import { taskFor } from "./trial.ts";
import { handleOf } from "./world.ts";

/** What `POST /worlds` takes. None of it names a file. */
export const requestedWorld = z.object({
  task: z.string(mustBe("the name of a task")).optional().describe("The task to bind"),
  variant: z.int(mustBe("a whole number from 0")).optional().describe("Another binding of it. Defaults to 0"),
  ...worldFileSchema.omit({ $schema: true }).shape,
});

/** A world for the control API: the server's own, with the given options. */
export function worldOnRequest(
  own: Settings,
  mostRows: number,
  { task, variant, ...options }: z.output<typeof requestedWorld>,
): WorldHandle {
  const settings = withAdditions(own, options);
  const rows = roughRows(settings.blueprint);
  // Checked before the company is generated, which blocks the server for as long as it takes.
  if (rows > Math.max(mostRows, roughRows(own.blueprint)))
    throw new OrgworldError(
      "limit",
      `That company would have about ${rows} rows, and the server takes ${mostRows}. Raise --max-rows.`,
    );
  if (task === undefined && variant !== undefined)
    throw new OrgworldError("invalid-option", '"variant" needs a "task".');
  if (task !== undefined) taskFor(task, settings);
  const world = worldFromSettings(settings);
  return handleOf("serve", task === undefined ? world : world.trial(task, { variant }));
}
