import { companyTables } from "@orgworld/core";
import type { Router, System } from "@orgworld/runtime";
import { createPublicRouter } from "@orgworld/server";
import { badOption, type IdScheme, isList, OrgworldError, Schema } from "@orgworld/store";
import { BUILT_INS, extended, isExtended } from "./extension.ts";

export const BUILT_IN_SYSTEMS: readonly System[] = Object.values(BUILT_INS);

/** What all worlds with the same systems share. */
export interface SystemSet {
  readonly systems: readonly System[];
  readonly schema: Schema;
  readonly schemes: readonly IdScheme[];
  readonly router: Router;
}

function build(systems: readonly System[]): SystemSet {
  const repeated = systems.find(({ name }, index) => systems.findIndex((other) => other.name === name) < index);
  if (repeated) {
    const remedy = repeated.name in BUILT_INS ? " To change a built-in one, use extendSystem." : "";
    throw new OrgworldError("invalid-definition", `Two systems are called "${repeated.name}".${remedy}`);
  }
  return {
    systems,
    schema: new Schema([
      { title: "Company", tables: Object.values(companyTables) },
      ...systems.map((system) => ({ ...system, isOwn: !BUILT_IN_SYSTEMS.includes(system) })),
    ]),
    schemes: systems.map(({ name, ids }) => ({ system: name, formats: ids })),
    router: createPublicRouter(systems),
  };
}

/** Extensions have no tables, so the schema, and with it the generated company, is that of the world without them. */
function extend(ownSystems: readonly System[]): SystemSet {
  const plain = systemSetFor(ownSystems.filter((system) => !isExtended(system)));
  const systems = plain.systems.map((system) => {
    const changed = ownSystems.filter(isExtended).filter(({ name }) => name === system.name);
    const extensions = changed.flatMap((each) => each.extensions);
    return changed[0] ? extended(changed[0].name, extensions) : system;
  });
  return { ...plain, systems, router: createPublicRouter(systems) };
}

/** A tree keyed by each system in turn, which lets go of an engine when one of its systems is gone. */
interface Cache {
  systemSet?: SystemSet;
  readonly next: WeakMap<System, Cache>;
}

const systemSets: Cache = { next: new WeakMap() };

export function systemSetFor(ownSystems: readonly System[]): SystemSet {
  let node = systemSets;
  for (const system of ownSystems) {
    const next = node.next.get(system) ?? { next: new WeakMap() };
    node.next.set(system, next);
    node = next;
  }
  return (node.systemSet ??= ownSystems.some(isExtended)
    ? extend(ownSystems)
    : build([...BUILT_IN_SYSTEMS, ...ownSystems]));
}

/** With no names, all of them. */
export function systemsNamed({ systems }: SystemSet, names: readonly string[] | undefined): readonly System[] {
  if (names === undefined) return systems;
  const known = systems.map(({ name }) => name);
  if (isList(names) && names.every((name) => known.includes(name)))
    return systems.filter(({ name }) => names.includes(name));
  throw badOption("tools", "systems", names, `a list of ${known.join(", ")}`);
}
