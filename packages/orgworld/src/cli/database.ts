import { OrgworldError, sameValue } from "@orgworld/core";
import type { Hosted } from "@orgworld/grading";
import { DEFAULT_WORLD, type Keeper, type KeeperLimits, type Manifest, reviverFor } from "@orgworld/kit";
import { openKeeper } from "@orgworld/sql";
import { engineFor } from "../engine.ts";
import type { Settings } from "../options.ts";
import { familyOf, revive } from "../revive.ts";
import { HOSTED } from "../world.ts";

export interface Sharing {
  readonly url: string;
  /** What to do if the database has another default world than this server's own. */
  readonly ifDifferent: "adopt" | "refuse" | "replace";
}

function outlineOf({ world, task }: Manifest): unknown {
  return [world, task?.name, task?.variant];
}

/** The database's worlds, with this server's own as the default if it has none yet. */
export async function sharedKeeper(
  { url, ifDifferent }: Sharing,
  limits: KeeperLimits,
  settings: Settings,
  own: Hosted,
): Promise<Keeper<Hosted>> {
  const { schema, systems } = engineFor(settings.systems);
  const keeper = await openKeeper<Hosted>(url, limits, {
    reviverFor: (stored) => reviverFor(schema, systems, stored),
    revive: (stored) => revive(familyOf(stored.manifest, settings), stored)[HOSTED](),
  });
  const stored = async (): Promise<Manifest | undefined> =>
    (await keeper.list()).find(({ id }) => id === DEFAULT_WORLD)?.manifest;
  if (ifDifferent === "replace" && (await stored())) await keeper.remove(DEFAULT_WORLD);
  if (!(await stored())) await keeper.add(DEFAULT_WORLD, own);
  const found = await stored();
  if (ifDifferent === "adopt" || (found && sameValue(outlineOf(found), outlineOf(own.manifest)))) return keeper;
  const theirs = JSON.stringify({ ...found?.world, task: found?.task?.name });
  throw new OrgworldError(
    "invalid-option",
    `The database's default world is another: ${theirs}. Give the same flags or none, or add --force to replace it.`,
  );
}
