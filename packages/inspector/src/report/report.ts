import { createHash } from "node:crypto";
import { groupedBy, type Store, VERSION } from "@orgworld/core";
import { type Comparison, type Run, titleOf, type TrialRecord, type TrialResult } from "@orgworld/grading";
import { raw } from "hono/html";
import { REPORT_STYLE } from "../assets/report-style.ts";
import { counted, grouped } from "../html/format.ts";
import { type Content, type Html, html } from "../html/html.ts";
import { LOGO } from "../html/icons.ts";
import { card, note, table, title } from "../html/parts.ts";
import { optionText } from "../pages/worlds.ts";
import { curve } from "./curve.ts";
import { causeOf, failure, outcomeBadge } from "./failure.ts";
import { breakdown, failingChecks, headline, sideBySide } from "./figures.ts";
import { grid } from "./grid.ts";

const MOST_IN_FULL = 100;
const MOST_LISTED = 1000;
/** Characters for the requests and answers of all trials together. */
const BODY_BUDGET = 2_000_000;

/** All that a report is made from. */
export interface Evidence {
  readonly run: Run;
  readonly baseline?: Run | undefined;
  readonly comparison?: Comparison | undefined;
  /** The run's trials with their calls, one at a time. */
  readonly records: AsyncIterable<TrialRecord>;
  /** The world as a trial left it, or else an empty one with the same tables. */
  storeOf(record: TrialRecord): Store;
  /** The command that reopens a trial, if the run was saved. */
  commandFor(result: TrialResult): string | undefined;
}

/** Takes the kinds of failure in turn, so that a common one cannot crowd out a rare one. */
function sampleOf(failed: readonly TrialResult[]): Set<string> {
  const kinds = groupedBy(failed, (result) =>
    JSON.stringify([
      result.task.name,
      result.outcome,
      result.outcome === "fail" && result.grade?.checks.map(({ pass }) => pass),
    ]),
  );
  const turns = [...kinds.values()].flatMap((own) => own.map(({ id }, turn) => ({ id, turn })));
  turns.sort((left, right) => left.turn - right.turn);
  return new Set(turns.slice(0, MOST_IN_FULL).map(({ id }) => id));
}

async function failures(
  evidence: Evidence,
  failed: readonly TrialResult[],
  shown: ReadonlySet<string>,
): Promise<Content> {
  if (failed.length === 0) return undefined;
  const full = new Map<string, Html>();
  for await (const record of evidence.records) {
    if (!shown.has(record.id)) continue;
    const setting = {
      store: evidence.storeOf(record),
      command: evidence.commandFor(record),
      budget: BODY_BUDGET / shown.size,
    };
    if (full.set(record.id, failure(record, setting)).size === shown.size) break;
  }
  const rest = failed.filter(({ id }) => !shown.has(id));
  const rows = rest.slice(0, MOST_LISTED).map((result) => {
    const command = html`<code class="command">${evidence.commandFor(result) ?? result.id}</code>`;
    return [titleOf(result), outcomeBadge(result), causeOf(result), command];
  });
  const cap = `To stay small, this report holds ${MOST_IN_FULL} of them in full, taken from every kind of failure, and lists ${grouped(rows.length)} more below.`;
  const unlisted =
    rest.length > rows.length && ` The other ${grouped(rest.length - rows.length)} are only in the run's file.`;
  const listing = html`<details>
    <summary>${counted(rows.length, "trial")}</summary>
    ${table(["Trial", "Outcome", "Cause", "To open it"], rows)}
  </details>`;
  return html`<section class="stack tight">
    <h2>${counted(failed.length, "trial")} that did not pass</h2>
    ${rest.length > 0 && note([cap, unlisted])} ${failed.map(({ id }) => full.get(id))}
    ${rest.length > 0 && card("The others", listing)}
  </section>`;
}

function scopeOf({ results, trials, planned, byTask }: Run): string {
  const seeds = new Set(results.map(({ world }) => optionText(world.seed))).size;
  const count =
    trials < planned ? `${grouped(trials)} of ${counted(planned, "planned trial")}` : counted(trials, "trial");
  return `${count} · ${counted(byTask.length, "task")} · ${counted(seeds, "seed")}`;
}

/** One HTML file that needs nothing else, and runs no script. */
export async function reportOf(evidence: Evidence): Promise<string> {
  const { run, baseline, comparison } = evidence;
  const failed = run.results.filter(({ outcome }) => outcome !== "pass");
  const shown = sampleOf(failed);
  const name = run.label ?? "Evaluation report";
  const digest = createHash("sha256").update(REPORT_STYLE).digest("base64");
  const policy = `default-src 'none'; style-src 'sha256-${digest}'; img-src data:; base-uri 'none'; form-action 'none'`;
  const body = [
    html`<p class="brand">${raw(LOGO)}orgworld</p>`,
    title(run.label !== null && "Evaluation report", name, scopeOf(run)),
    headline(run),
    html`<div class="even">${curve(run, baseline)}${failingChecks(run)}</div>`,
    baseline && comparison && sideBySide(run, baseline, comparison),
    breakdown(
      "By task",
      "Task",
      run,
      run.byTask.map((each) => [each.task, each]),
    ),
    breakdown(
      "By fault set",
      "Fault set",
      run,
      run.byFaultSet.map((each) => [each.faultSet, each]),
    ),
    grid(run, shown),
    await failures(evidence, failed, shown),
    note(
      `Written by orgworld ${VERSION}. Unsupported trials and harness errors are not the agent's doing, and count towards no rate.`,
    ),
  ];
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="referrer" content="no-referrer" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${name} · orgworld</title>
        <link rel="icon" href="data:image/svg+xml,${encodeURIComponent(LOGO)}" />
        ${raw(`<style>${REPORT_STYLE}</style>`)}
      </head>
      <body>
        <main class="bare">${body}</main>
      </body>
    </html>`;
  return String(page);
}
