import { type ParsedSnapshot, readSnapshot } from "@orgworld/storage";
import { fileError, OrgworldError } from "@orgworld/store";
import { worldFromSettings } from "./create-world.ts";
import { addRules, type FaultOptions } from "./fault-options.ts";
import { type OwnDefinitions, type Settings, withOverrides } from "./options.ts";
import { configForManifest, migratorWith, restoreWorld } from "./restore.ts";
import type { World } from "./types.ts";

type Seed = Settings["seed"];

/** Where the worlds of a command or a run come from: options, or a snapshot. */
export interface WorldSource {
  readonly settings: Settings;
  /** Only for a snapshot, with the rules that are added to its own. */
  readonly stored?: ParsedSnapshot & { readonly added: FaultOptions };
  /** A new world each time. A snapshot has only its own seed. */
  open(seed?: Seed, signal?: AbortSignal): Promise<World>;
}

export function optionsSource(settings: Settings): WorldSource {
  return { settings, open: async (seed, signal) => worldFromSettings(withOverrides(settings, { seed }), signal) };
}

/** `name` stands for the snapshot in errors, and in the line that replays a grade. */
export function snapshotSource(
  name: string,
  stored: ParsedSnapshot,
  own: OwnDefinitions,
  added: FaultOptions,
): WorldSource {
  const config = configForManifest(stored.manifest, own, name);
  const restore = (): World => {
    try {
      return restoreWorld(config, stored) as unknown as World;
    } catch (error) {
      throw fileError(name, error);
    }
  };
  return { settings: config.settings, stored: { ...stored, added }, open: async () => addRules(restore(), added) };
}

export async function readSnapshotSource(
  path: string,
  own: OwnDefinitions,
  added: FaultOptions = {},
): Promise<WorldSource> {
  return snapshotSource(path, await readSnapshot(path, migratorWith(own)), own, added);
}

/** A count means the source's own seed and then the next numbers, or its word with a number after it. */
export function listSeeds({ settings, stored }: WorldSource, given: number | readonly Seed[]): readonly Seed[] {
  const own = settings.seed;
  const following = (place: number): Seed => (typeof own === "number" ? own + place : `${own}-${place}`);
  const seeds =
    typeof given === "number"
      ? Array.from({ length: given }, (_unused, place) => (place === 0 ? own : following(place)))
      : given;
  if (!stored || seeds.every((seed) => seed === own)) return seeds;
  throw new OrgworldError(
    "invalid-option",
    `${settings.snapshot} holds one company, so it takes no other seeds. For more cases, raise the variants.`,
  );
}
