import { createRowMigrator, type System } from "@orgworld/runtime";
import { readSnapshot } from "@orgworld/storage";
import { checkKeys, fileError, pathOf } from "@orgworld/store";
import { DEFINITIONS, type OwnDefinitions, type Settings } from "./options.ts";
import { configForManifest, restoreWorld } from "./restore.ts";
import type { Trial } from "./types.ts";
import type { BaseWorld } from "./world.ts";

export async function snapshotAt(path: string, own: OwnDefinitions): Promise<{ world: BaseWorld; settings: Settings }> {
  const stored = await readSnapshot(path, (manifest) => {
    const { schema, systems } = configForManifest(manifest, own).systemSet;
    return createRowMigrator(schema, systems, manifest.systems);
  });
  try {
    const config = configForManifest(stored.manifest, own, path);
    return { world: restoreWorld(config, stored), settings: config.settings };
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Opens what `save` wrote, without generating anything. Only a saved trial has `instruction`, `facts` and `grade`. */
export async function openSnapshot<Systems extends System = never>(
  path: string | URL,
  options: OwnDefinitions<Systems> = {},
): Promise<Trial<unknown, Systems>> {
  checkKeys("openSnapshot", options, DEFINITIONS);
  return (await snapshotAt(pathOf(path), options)).world as unknown as Trial<unknown, Systems>;
}
