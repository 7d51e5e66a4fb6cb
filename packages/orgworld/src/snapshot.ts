import type { System } from "@orgworld/runtime";
import { checkedOptions, keyed, pathOf } from "@orgworld/store";
import { definitionsShape, type OwnDefinitions } from "./options.ts";
import type { Trial } from "./types.ts";
import { readSnapshotSource } from "./world-source.ts";

/** Opens what `save` wrote, without generating anything. Only a saved trial has `instruction`, `facts` and `grade`. */
export async function openSnapshot<Systems extends System = never>(
  path: string | URL,
  options: OwnDefinitions<Systems> = {},
): Promise<Trial<unknown, Systems>> {
  const own = checkedOptions("openSnapshot", keyed(definitionsShape), options);
  return (await readSnapshotSource(pathOf(path), own)).open() as unknown as Promise<Trial<unknown, Systems>>;
}
