import { createHash } from "node:crypto";
import type { Shape } from "./shape.ts";
import type { Lore } from "./vendor.ts";

/** One way in which a service's answers differ from orgworld's. */
export interface Finding {
  readonly system: string;
  /** With the object, for a query. */
  readonly operation: string;
  /** Such as `issues[].fields.status.name`. Empty for the whole answer. */
  readonly path: string;
  /** `missing` is a field that only orgworld has, and `extra` one that only the service has. */
  readonly kind: "missing" | "extra" | "retyped" | "new-value";
  /** orgworld's type, if it has the field. */
  readonly ours: string | null;
  /** The service's type, or the new value if it is one of the vendor's constants. */
  readonly theirs: string | null;
}

export type Difference = Omit<Finding, "system" | "operation">;

export interface Terms {
  readonly lore: Lore;
  readonly selects: boolean;
  readonly expands: boolean;
  /** The values that orgworld knows for a field of a vocabulary. */
  knownAt(place: string): ReadonlySet<string>;
}

/** The form of a vendor's own constants, such as `needsAction` and `calendar#event`. */
const CONSTANT = /^[a-z][A-Za-z_#]{0,39}$/;

/** Stands for a value in a report. The digest tells values apart for `--known`, and is too short to give one away. */
export function withheld(word: string): string {
  return `(not shown, ${createHash("sha256").update(word).digest("hex").slice(0, 4)})`;
}

function shown(word: string, place: string, { vocabularies }: Lore): string {
  const isCustom = vocabularies.some((vocabulary) => vocabulary.isCustom && vocabulary.at.test(place));
  return !isCustom && CONSTANT.test(word) ? word : withheld(word);
}

function typeOf({ kinds }: Shape): string {
  return [...kinds].sort().join(" or ") || "null";
}

function mayLack({ optional, configurable }: Lore, { place }: Shape): boolean {
  return optional.test(place) || (configurable?.test(place) ?? false);
}

/** The fields that one side has, and the other does not even name. */
function onlyIn(one: Shape, other: Shape): [string, Shape][] {
  return [...one.fields].filter(([key]) => !other.fields.has(key));
}

function isUsual(field: Shape, holder: Shape): boolean {
  return field.filled > 0 && field.seen * 2 > holder.objects;
}

function isAkin(one: string, other: string): boolean {
  const [short = "", long = ""] = [one, other]
    .map((key) => key.toLowerCase().replaceAll("_", ""))
    .sort((a, b) => a.length - b.length);
  return short.length > 2 && long.includes(short);
}

function* fieldDifferences(ours: Shape, theirs: Shape, { lore, selects, expands }: Terms): Generator<Difference> {
  const lost = onlyIn(ours, theirs);
  const gained = expands ? [] : onlyIn(theirs, ours).filter(([, field]) => !lore.optional.test(field.place));
  // One optional field that goes and another that comes show a new name, if they are alike or both are usual.
  const isRenamed = ([oldKey, old]: [string, Shape], [newKey, fresh]: [string, Shape]): boolean =>
    typeOf(old) === typeOf(fresh) && (isAkin(oldKey, newKey) || (isUsual(old, ours) && isUsual(fresh, theirs)));
  for (const entry of selects ? [] : lost) {
    const [, field] = entry;
    const isRequired = field.filled > 0 && field.seen === ours.objects && !mayLack(lore, field);
    if (isRequired || gained.some((other) => isRenamed(entry, other)))
      yield { kind: "missing", path: field.path, ours: typeOf(field), theirs: null };
  }
  for (const entry of gained) {
    const [, field] = entry;
    if ((field.filled > 0 && field.seen === theirs.objects) || lost.some((other) => isRenamed(other, entry)))
      yield { kind: "extra", path: field.path, ours: null, theirs: typeOf(field) };
  }
}

/** `isAlwaysThere` says whether each of our records has the field. */
export function* differences(ours: Shape, theirs: Shape, terms: Terms, isAlwaysThere = true): Generator<Difference> {
  const { path, place } = ours;
  const hasOtherKind = ours.kinds.size > 0 && [...theirs.kinds].some((kind) => !ours.kinds.has(kind));
  const isNeverEmpty = isAlwaysThere && ours.filled === ours.seen && !mayLack(terms.lore, ours);
  if (hasOtherKind || (isNeverEmpty && theirs.nulls === theirs.seen))
    yield { kind: "retyped", path, ours: typeOf(ours), theirs: typeOf(theirs) };
  for (const word of theirs.words ?? []) {
    if (!terms.knownAt(place).has(word))
      yield { kind: "new-value", path, ours: typeOf(ours), theirs: shown(word, place, terms.lore) };
  }
  if (ours.objects > 0 && theirs.objects > 0) yield* fieldDifferences(ours, theirs, terms);
  for (const [key, field] of ours.fields) {
    const other = theirs.fields.get(key);
    if (other) yield* differences(field, other, terms, field.seen === ours.objects);
  }
  for (const [key, item] of ours.items) {
    const other = theirs.items.get(key);
    if (other) yield* differences(item, other, terms);
  }
}
