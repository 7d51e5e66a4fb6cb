import type { ComparisonRules } from "@orgworld/runtime";
import { sha256 } from "@orgworld/store";
import { z } from "zod";
import type { Shape } from "./shape.ts";

/** One way in which a service's answers differ from orgworld's. */
export const findingSchema = z.object({
  system: z.string(),
  /** With the object, for a query. */
  operation: z.string(),
  /** Such as `issues[].fields.status.name`. Empty for the whole answer. */
  path: z.string(),
  /** `missing` is a field that only orgworld has, and `extra` one that only the service has. */
  kind: z.enum(["missing", "extra", "retyped", "new-value"]),
  /** orgworld's type, if it has the field. */
  ours: z.string().nullable(),
  /** The service's type, or the new value if it is one of the vendor's constants. */
  theirs: z.string().nullable(),
});

export type Finding = Readonly<z.output<typeof findingSchema>>;
export type Difference = Omit<Finding, "system" | "operation">;

export interface Comparison {
  readonly rules: ComparisonRules;
  readonly selects: boolean;
  readonly expands: boolean;
  /** The values that orgworld knows for a field of a vocabulary. */
  knownAt(place: string): ReadonlySet<string>;
}

/** The form of a vendor's own constants, such as `needsAction` and `calendar#event`. */
const CONSTANT = /^[a-z][A-Za-z_#]{0,39}$/;

/** Replaces a value in a report. The digest tells values apart for `--known`, and is too short to give one away. */
export function withheld(word: string): string {
  return `(not shown, ${sha256(word).slice(0, 4)})`;
}

function shown(word: string, place: string, { vocabularies }: ComparisonRules): string {
  const isCustom = vocabularies.some((vocabulary) => vocabulary.isCustom && vocabulary.at.test(place));
  return !isCustom && CONSTANT.test(word) ? word : withheld(word);
}

function typeName({ kinds }: Shape): string {
  return [...kinds].sort().join(" or ") || "null";
}

function mayLack({ optional, configurable }: ComparisonRules, { place }: Shape): boolean {
  return optional.test(place) || (configurable?.test(place) ?? false);
}

/** The fields that one side has, and the other does not even name. */
function fieldsMissingFrom(one: Shape, other: Shape): [string, Shape][] {
  return [...one.fields].filter(([key]) => !other.fields.has(key));
}

function isUsual(field: Shape, holder: Shape): boolean {
  return field.filled > 0 && field.seen * 2 > holder.objects;
}

function areAlike(one: string, other: string): boolean {
  const [short = "", long = ""] = [one, other]
    .map((key) => key.toLowerCase().replaceAll("_", ""))
    .sort((a, b) => a.length - b.length);
  return short.length > 2 && long.includes(short);
}

function* fieldDifferences(ours: Shape, theirs: Shape, { rules, selects, expands }: Comparison): Generator<Difference> {
  const lost = fieldsMissingFrom(ours, theirs);
  const gained = expands
    ? []
    : fieldsMissingFrom(theirs, ours).filter(([, field]) => !rules.optional.test(field.place));
  // A lost optional field and a gained one count as a rename if their names are alike, or most records have them.
  const isRenamed = ([oldKey, old]: [string, Shape], [newKey, fresh]: [string, Shape]): boolean =>
    typeName(old) === typeName(fresh) && (areAlike(oldKey, newKey) || (isUsual(old, ours) && isUsual(fresh, theirs)));
  for (const entry of selects ? [] : lost) {
    const [, field] = entry;
    const isRequired = field.filled > 0 && field.seen === ours.objects && !mayLack(rules, field);
    if (isRequired || gained.some((other) => isRenamed(entry, other)))
      yield { kind: "missing", path: field.path, ours: typeName(field), theirs: null };
  }
  for (const entry of gained) {
    const [, field] = entry;
    if ((field.filled > 0 && field.seen === theirs.objects) || lost.some((other) => isRenamed(other, entry)))
      yield { kind: "extra", path: field.path, ours: null, theirs: typeName(field) };
  }
}

/** `isAlwaysThere` says whether each of our records has the field. */
export function* differences(
  ours: Shape,
  theirs: Shape,
  comparison: Comparison,
  isAlwaysThere = true,
): Generator<Difference> {
  const { path, place } = ours;
  const hasOtherKind = ours.kinds.size > 0 && [...theirs.kinds].some((kind) => !ours.kinds.has(kind));
  const isNeverEmpty = isAlwaysThere && ours.filled === ours.seen && !mayLack(comparison.rules, ours);
  if (hasOtherKind || (isNeverEmpty && theirs.nulls === theirs.seen))
    yield { kind: "retyped", path, ours: typeName(ours), theirs: typeName(theirs) };
  for (const word of theirs.words ?? []) {
    if (!comparison.knownAt(place).has(word))
      yield { kind: "new-value", path, ours: typeName(ours), theirs: shown(word, place, comparison.rules) };
  }
  if (ours.objects > 0 && theirs.objects > 0) yield* fieldDifferences(ours, theirs, comparison);
  for (const [key, field] of ours.fields) {
    const other = theirs.fields.get(key);
    if (other) yield* differences(field, other, comparison, field.seen === ours.objects);
  }
  for (const [key, item] of ours.items) {
    const other = theirs.items.get(key);
    if (other) yield* differences(item, other, comparison);
  }
}
