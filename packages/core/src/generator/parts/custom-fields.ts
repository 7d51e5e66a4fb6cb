import { DAY, type Random } from "@orgworld/store";
import type { Person } from "../../model/company/tables.ts";
import type { Scene } from "../storyline.ts";
import { localDate } from "./words.ts";

interface Field {
  readonly name: string;
  readonly type: string;
  readonly values?: readonly string[] | undefined;
  readonly required?: boolean | undefined;
  readonly externalId?: boolean | undefined;
}

type Value = string | number | boolean | readonly string[] | Person;

const FILLED = 0.7;

function valueFor(
  scene: Scene,
  { type, values, required, externalId }: Field,
  author: Person,
  random: Random,
): Value | undefined {
  if (externalId) return type === "number" ? random.int("id", 1e9, 1e10) : random.code("id", "0123456789ABCDEF", 12);
  if (!required && !random.chance("filled", FILLED)) return undefined;
  switch (type) {
    case "number":
      return Math.round(random.skewed("value", 1, 100));
    case "currency":
      return Math.round(random.skewed("value", 5, 500)) * 100;
    case "date":
      return localDate(scene.time + random.int("value", 1, 120) * DAY, author);
    case "checkbox":
      return random.chance("value", 0.5);
    case "user":
      return scene.current(author);
    case "multi-select":
      return random.sample("value", values ?? [], random.int("count", 1, 2));
    default:
      return values ? random.favour("value", values) : required ? "n/a" : undefined;
  }
}

function valuesFor(
  scene: Scene,
  fields: readonly Field[],
  key: string,
  author: Person,
): Record<string, Value> | undefined {
  if (fields.length === 0) return undefined;
  const entries = fields.map((field) => [
    field.name,
    valueFor(scene, field, author, scene.random.at("field", key, field.name)),
  ]);
  return Object.fromEntries(entries) as Record<string, Value>;
}

/** Values for the world's own Jira fields. `key` tells apart the tickets of one story. */
export function ticketValues(scene: Scene, key: string, author: Person): Record<string, Value> | undefined {
  return valuesFor(scene, scene.blueprint.customFields?.jira ?? [], key, author);
}

export function recordValues(
  scene: Scene,
  object: string,
  key: string,
  author: Person,
): Record<string, string> | undefined {
  const fields = scene.blueprint.customFields?.salesforce?.filter((field) => field.object === object) ?? [];
  return valuesFor(scene, fields, `${object} ${key}`, author) as Record<string, string> | undefined;
}
