import type { ComparisonRules, Sample } from "@orgworld/runtime";
import { groupedBy } from "@orgworld/store";
import { differences, type Finding } from "./compare.ts";
import { inferShape, type Shape, walkShapes } from "./shape.ts";
import type { Skip, Tour } from "./tour.ts";

export interface SystemReport {
  readonly system: string;
  /** The operations whose answers were compared. */
  readonly compared: readonly string[];
  /** Those that should have been compared too. */
  readonly missed: readonly string[];
  readonly skipped: readonly Skip[];
  /** Why the calls ended early, if they did. */
  readonly stopped: string | null;
}

/** Plain JSON. */
export interface DriftReport {
  readonly format: 1;
  readonly systems: readonly SystemReport[];
  readonly findings: readonly Finding[];
}

const NEVER = /(?!)/;
const NO_ALLOWANCES: ComparisonRules = { ignored: NEVER, optional: NEVER, vocabularies: [] };

export function findingKey({ system, operation, path, kind, theirs }: Finding): string {
  return JSON.stringify([system, operation, path, kind, theirs]);
}

/** A word that one of our answers has, such as a status in the list of statuses, is known in all of them. */
function collectVocabularies(
  shapes: Iterable<Shape>,
  { vocabularies }: ComparisonRules,
): (place: string) => ReadonlySet<string> {
  const worded = [...shapes].flatMap((root) => [...walkShapes(root)].filter(({ words }) => words));
  const pools = vocabularies.map(({ at, known = [] }) => ({
    at,
    words: new Set([...known, ...worded.flatMap(({ place, words = [] }) => (at.test(place) ? [...words] : []))]),
  }));
  return (place) => pools.find(({ at }) => at.test(place))?.words ?? new Set();
}

function compareTour(ours: Tour, { vendor, samples, skipped, stopped }: Tour): [SystemReport, Finding[]] {
  const system = vendor.name;
  const rules = { ...NO_ALLOWANCES, ...vendor.drift.rules?.(ours.samples) };
  const bySubject = [...groupedBy(ours.samples, ({ subject }) => subject)];
  const shapes = new Map(bySubject.map(([subject, group]) => [subject, inferShape(group, vendor, rules)]));
  const knownAt = collectVocabularies(shapes.values(), rules);
  const compared = new Set<string>();
  const unmatched = new Set<string>();
  const findings = new Map<string, Finding>();
  for (const group of groupedBy(samples, ({ subject, selects, expands }) =>
    [subject, selects, expands].join(),
  ).values()) {
    const [{ subject, selects, expands }] = group as [Sample];
    const shape = shapes.get(subject);
    (shape ? compared : unmatched).add(subject);
    if (!shape) continue;
    for (const difference of differences(shape, inferShape(group, vendor, rules), {
      rules,
      selects,
      expands,
      knownAt,
    })) {
      const finding = { system, operation: subject, ...difference };
      findings.set(findingKey(finding), finding);
    }
  }
  const lacking = [...unmatched].map((operation) => ({
    operation,
    reason: "this world has no answer to compare with",
  }));
  const missed = [...shapes.keys(), ...ours.skipped.map(({ operation }) => operation)].filter(
    (subject) => !compared.has(subject),
  );
  return [
    { system, compared: [...compared], missed, skipped: [...skipped, ...lacking], stopped },
    [...findings.values()],
  ];
}

/** Compares each tour of a service with the tour of the same system in a world. */
export function compareTours(pairs: readonly (readonly [ours: Tour, theirs: Tour])[]): DriftReport {
  const results = pairs.map(([ours, theirs]) => compareTour(ours, theirs));
  return {
    format: 1,
    systems: results.map(([system]) => system),
    findings: results.flatMap(([, findings]) => findings),
  };
}
