import { z } from "zod";
import { type Finding, findingSchema, withheld } from "./compare.ts";
import { readJsonFile } from "./json-file.ts";
import { findingKey } from "./report.ts";
const report = z.object({
  format: z.literal(1),
  systems: z.array(z.object({ system: z.string(), missed: z.array(z.string()).default([]) })).default([]),
  findings: z.array(findingSchema),
  known: z.array(findingSchema).default([]),
});

/** The findings and missed operations of an earlier report. */
export interface Known {
  readonly hasFinding: (finding: Finding) => boolean;
  readonly hasMissed: (system: string, operation: string) => boolean;
}

export async function readKnownReport(path: string): Promise<Known> {
  const { systems, findings, known } = await readJsonFile(path, report, "a report of `orgworld drift --json`");
  // A stored report may spell out a value that is withheld now.
  const forms = [...findings, ...known].flatMap((each) => [each, { ...each, theirs: withheld(each.theirs ?? "") }]);
  const keys = new Set(forms.map(findingKey));
  return {
    hasFinding: (each) => keys.has(findingKey(each)),
    hasMissed: (name, operation) => systems.some(({ system, missed }) => system === name && missed.includes(operation)),
  };
}
