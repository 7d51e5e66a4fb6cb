import { BUILT_INS } from "@orgworld/adapters";
import { companyTables, REQUIRED_SYSTEMS } from "@orgworld/core";
import { type Router, sharedPath, type System } from "@orgworld/runtime";
import { createPublicRouter } from "@orgworld/server";
import { badOption, type IdScheme, type Intersection, isList, OrgworldError, Schema } from "@orgworld/store";
import type { z } from "zod";
import { extended, isExtended } from "./extension.ts";

export const BUILT_IN_SYSTEMS: readonly System[] = Object.values(BUILT_INS);

/** What all worlds with the same systems share. */
export interface SystemSet {
  readonly systems: readonly System[];
  /** The names of the built-in systems that these worlds go without. */
  readonly absent: readonly string[];
  /** The names of those that they have. */
  readonly builtIn: readonly string[];
  readonly schema: Schema;
  readonly schemes: readonly IdScheme[];
  readonly router: Router;
}

type OptionsShape<Systems> = Intersection<Extract<Systems, System>["options"]>;

/** The options of `createWorld` that these systems bring. */
export type SystemOptions<Systems> = {
  readonly [Name in keyof OptionsShape<Systems>]?: z.input<OptionsShape<Systems>[Name]>;
};

export function optionsShape<Systems extends System>(systems: readonly Systems[]): OptionsShape<Systems> {
  return Object.assign({}, ...systems.map(({ options }) => options)) as OptionsShape<Systems>;
}

function sharesName(ours: readonly { name: string }[], theirs: readonly { name: string }[]): boolean {
  return ours.some(({ name }) => theirs.some((other) => other.name === name));
}

/** Whether a world must go without a built-in system, because one of the user's has its name, table, tool or path. */
function givesWay(builtIn: System, own: System): boolean {
  if (REQUIRED_SYSTEMS.some((name) => name === builtIn.name)) return false;
  const sharesPart = sharesName(builtIn.tables, own.tables) || sharesName(builtIn.tools, own.tools);
  return builtIn.name === own.name || sharesPart || sharedPath(builtIn, own) !== undefined;
}

/** A user's tool replaces a built-in one of the same name. */
function withoutReplacedTools(systems: readonly System[]): System[] {
  const builtIn = new Set(BUILT_IN_SYSTEMS.flatMap(({ tools }) => tools));
  const own = systems.flatMap(({ tools }) => tools.filter((tool) => !builtIn.has(tool)));
  return systems.map((system) => {
    const tools = system.tools.filter((tool) => !builtIn.has(tool) || !sharesName([tool], own));
    return tools.length === system.tools.length ? system : { ...system, tools };
  });
}

function checkOwnSystem({ name, options }: System, earlier: readonly System[]): void {
  if (earlier.some((other) => other.name === name)) {
    const remedy = REQUIRED_SYSTEMS.some((each) => each === name) ? " To change a built-in one, use extendSystem." : "";
    throw new OrgworldError("invalid-definition", `Two systems are called "${name}".${remedy}`);
  }
  // The prefix keeps a user's options apart from those that we add later.
  const stray = Object.keys(options).find((option) => !new RegExp(`^${name}[A-Z]`).test(option));
  if (stray !== undefined)
    throw new OrgworldError(
      "invalid-definition",
      `The option "${stray}" must start with its system's name, as in "${name}Limit".`,
    );
}

function build(ownSystems: readonly System[], wanted: readonly System[]): SystemSet {
  const builtIn = wanted.filter((system) => !ownSystems.some((own) => givesWay(system, own)));
  ownSystems.forEach((system, index) => checkOwnSystem(system, [...builtIn, ...ownSystems.slice(0, index)]));
  const systems = withoutReplacedTools([...builtIn, ...ownSystems]);
  return {
    systems,
    absent: BUILT_IN_SYSTEMS.filter((system) => !builtIn.includes(system)).map(({ name }) => name),
    builtIn: builtIn.map(({ name }) => name),
    schema: new Schema([
      { title: "Company", tables: companyTables },
      ...systems.map((system) => ({ ...system, isOwn: ownSystems.includes(system) })),
    ]),
    schemes: systems.map(({ name, ids }) => ({ system: name, formats: ids })),
    router: createPublicRouter(systems),
  };
}

/** Extensions have no tables, so the schema, and with it the generated company, is that of the world without them. */
function extend(ownSystems: readonly System[], wanted: readonly System[]): SystemSet {
  const plain = systemSetFor(
    ownSystems.filter((system) => !isExtended(system)),
    wanted,
  );
  const absent = ownSystems.find((system) => isExtended(system) && plain.absent.includes(system.name));
  if (absent)
    throw new OrgworldError(
      "invalid-definition",
      `"${absent.name}" cannot be extended: one of your systems replaces it.`,
    );
  const systems = withoutReplacedTools(
    plain.systems.map((system) => {
      const changed = ownSystems.filter(isExtended).filter(({ name }) => name === system.name);
      const extensions = changed.flatMap((each) => each.extensions);
      return changed[0] ? extended(changed[0].name, extensions) : system;
    }),
  );
  return { ...plain, systems, router: createPublicRouter(systems) };
}

/** A tree keyed by each system in turn, which lets go of a set when one of its systems is gone. */
interface Cache {
  systemSet?: SystemSet;
  readonly next: WeakMap<System, Cache>;
}

const systemSets: Cache = { next: new WeakMap() };

/** A stored world gives the systems that it `recorded`, and so goes without a built-in one that was added since. */
export function systemSetFor(
  ownSystems: readonly System[],
  recorded: readonly Pick<System, "name">[] = BUILT_IN_SYSTEMS,
): SystemSet {
  const wanted = BUILT_IN_SYSTEMS.filter((system) => sharesName([system], recorded));
  let node = systemSets;
  for (const system of [...wanted, ...ownSystems]) {
    const next = node.next.get(system) ?? { next: new WeakMap() };
    node.next.set(system, next);
    node = next;
  }
  return (node.systemSet ??= ownSystems.some(isExtended) ? extend(ownSystems, wanted) : build(ownSystems, wanted));
}

/** With no names, all of them. */
export function systemsNamed({ systems }: SystemSet, names: readonly string[] | undefined): readonly System[] {
  if (names === undefined) return systems;
  const known = systems.map(({ name }) => name);
  if (isList(names) && names.every((name) => known.includes(name)))
    return systems.filter(({ name }) => names.includes(name));
  throw badOption("tools", "systems", names, `a list of ${known.join(", ")}`);
}
