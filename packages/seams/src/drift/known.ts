import { z } from "zod";
import type { Finding } from "./compare.ts";
import { readJsonFile } from "./json-file.ts";
import { keyOf } from "./report.ts";

const finding = z.object({
  system: z.string(),
  operation: z.string(),
  path: z.string(),
  kind: z.enum(["missing", "extra", "retyped", "new-value"]),
  ours: z.string().nullable(),
  theirs: z.string().nullable(),
});
const report = z.object({ format: z.literal(1), findings: z.array(finding), known: z.array(finding).default([]) });

/** Whether an earlier report has a finding already. */
export async function knownFindingsIn(path: string): Promise<(finding: Finding) => boolean> {
  const { findings, known } = await readJsonFile(path, report, "a report of `orgworld drift --json`");
  const keys = new Set([...findings, ...known].map(keyOf));
  return (each) => keys.has(keyOf(each));
}
