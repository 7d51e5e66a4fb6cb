import type { WorldHandle } from "@orgworld/grading";
import { createRowMigrator, type Manifest, type RepositoryLimits, type WorldRepository } from "@orgworld/runtime";
import { openRepository, type StoredDefault } from "@orgworld/storage";
import { OrgworldError, sameValue } from "@orgworld/store";
import type { Settings } from "../options.ts";
import { configForManifest, restoreWorld } from "../restore.ts";
import { systemSetFor } from "../system-set.ts";
import { HANDLE } from "../world.ts";

export interface Sharing {
  readonly url: string;
  /** What to do if the database has another default world than this server's own. */
  readonly ifDifferent: "adopt" | "refuse" | "replace";
}

function identifyWorld({ world, task }: Manifest): unknown {
  return [world, task?.name, task?.variant];
}

function keeps(stored: StoredDefault, own: WorldHandle, ifDifferent: Sharing["ifDifferent"]): boolean {
  const { manifest, isServed, isUnused, hasSameStart } = stored;
  if (ifDifferent !== "refuse") return ifDifferent === "adopt";
  // What an earlier agent did in a trial must not count for the next one.
  if (sameValue(identifyWorld(manifest), identifyWorld(own.manifest)))
    return !own.manifest.task || isServed || (isUnused && hasSameStart);
  const theirs = JSON.stringify({ ...manifest.world, task: manifest.task?.name });
  throw new OrgworldError(
    "invalid-option",
    `The database's default world is another: ${theirs}. Give the same flags or none, or add --force to replace it.`,
  );
}

/** The database's worlds, with this server's own as the default if it has none yet, or only an earlier trial. */
export async function sharedRepository(
  { url, ifDifferent }: Sharing,
  limits: RepositoryLimits,
  settings: Settings,
  own: WorldHandle,
): Promise<WorldRepository<WorldHandle>> {
  const { schema, systems } = systemSetFor(settings.systems);
  const repository = await openRepository<WorldHandle>(url, limits, {
    migratorFor: (stored) => createRowMigrator(schema, systems, stored),
    restore: (stored) => restoreWorld(configForManifest(stored.manifest, settings), stored)[HANDLE](),
  });
  try {
    await repository.settleDefault(own, (stored) => {
      const isKept = keeps(stored, own, ifDifferent);
      if (!isKept) console.error(`The database's earlier default world is kept, with the id ${stored.id}.`);
      else if (stored.manifest.task && !stored.isUnused)
        console.error("The database's trial has begun already. This server goes on with it.");
      return isKept;
    });
    return repository;
  } catch (error) {
    await repository.close();
    throw error;
  }
}
