import { calendar } from "@orgworld/calendar";
import { badOption, companyTables, type IdScheme, isList, OrgworldError, Schema } from "@orgworld/core";
import { jira } from "@orgworld/jira";
import { type Router, type System } from "@orgworld/kit";
import { salesforce } from "@orgworld/salesforce";
import { frontFor } from "@orgworld/server";
import { slack } from "@orgworld/slack";

export const BUILT_IN_SYSTEMS: readonly System[] = [slack, jira, calendar, salesforce];

/** What all worlds with the same systems share. */
export interface Engine {
  readonly systems: readonly System[];
  readonly schema: Schema;
  readonly schemes: readonly IdScheme[];
  readonly router: Router;
}

function build(systems: readonly System[]): Engine {
  const repeated = systems.find(({ name }, index) => systems.findIndex((other) => other.name === name) < index);
  if (repeated) throw new OrgworldError("invalid-definition", `Two systems are called "${repeated.name}".`);
  return {
    systems,
    schema: new Schema([{ title: "Company", tables: Object.values(companyTables) }, ...systems]),
    schemes: systems.map(({ name, ids }) => ({ system: name, formats: ids })),
    router: frontFor(systems),
  };
}

/** A tree keyed by each system in turn, which lets go of an engine when one of its systems is gone. */
interface Cache {
  engine?: Engine;
  readonly next: WeakMap<System, Cache>;
}

const engines: Cache = { next: new WeakMap() };

export function engineFor(ownSystems: readonly System[]): Engine {
  let node = engines;
  for (const system of ownSystems) {
    const next = node.next.get(system) ?? { next: new WeakMap() };
    node.next.set(system, next);
    node = next;
  }
  return (node.engine ??= build([...BUILT_IN_SYSTEMS, ...ownSystems]));
}

/** With no names, all of them. */
export function systemsNamed({ systems }: Engine, names: readonly string[] | undefined): readonly System[] {
  if (names === undefined) return systems;
  const known = systems.map(({ name }) => name);
  if (isList(names) && names.every((name) => known.includes(name)))
    return systems.filter(({ name }) => names.includes(name));
  throw badOption("tools", "systems", names, `a list of ${known.join(", ")}`);
}
