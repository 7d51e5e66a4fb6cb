import { printable } from "@orgworld/store";
import type { Grade } from "./verdict.ts";

const MOST_COLLATERAL_SHOWN = 20;

function indented(text: string): string {
  return text.replace(/^/gm, "      ");
}

export function formatSummary(
  { pass, checks, collateral, unsupported }: Omit<Grade, "summary" | "versions">,
  replay: string,
  warnings: readonly string[],
): string {
  const met = `${checks.filter((check) => check.pass).length} of ${checks.length} ${checks.length === 1 ? "check" : "checks"} met`;
  const unasked = `${collateral.length} ${collateral.length === 1 ? "change" : "changes"} that nobody asked for`;
  const hidden = collateral.length - MOST_COLLATERAL_SHOWN;
  const lines = [
    `${pass ? "PASS" : "FAIL"}: ${met}${collateral.length > 0 ? `, ${unasked}` : ""}`,
    ...checks.map((check) => `  ${check.pass ? "✓" : "✗"} ${check.name}\n${indented(check.detail)}`),
    ...collateral.slice(0, MOST_COLLATERAL_SHOWN).map(({ detail }) => `  ✗ Collateral in ${detail}`),
    ...(hidden > 0 ? [`  … and ${hidden} more`] : []),
    ...unsupported.map((gap) => `  ? ${gap}`),
    ...warnings.map((warning) => `  ! ${warning}`),
    ...(pass ? [] : [`  Replay: ${replay}`]),
  ];
  return printable(lines.join("\n"));
}
