import { isScored, type Run, type TrialResult } from "@orgworld/evals";
import type { Markup } from "@orgworld/runtime";
import { grouped, groupedBy } from "@orgworld/store";
import { html } from "../html/html.ts";
import { card, muted, note, table } from "../html/parts.ts";
import { optionText } from "../pages/worlds.ts";

const MOST_SEEDS = 50;

function seedText({ world }: TrialResult): string {
  return optionText(world.seed);
}

function countFailures(results: readonly TrialResult[]): number {
  return results.filter(({ outcome }) => outcome !== "pass").length;
}

function cell(results: readonly TrialResult[], shown: ReadonlySet<string>): Markup {
  if (results.length === 0) return undefined;
  const scored = results.filter(isScored).length;
  const passes = results.length - countFailures(results);
  const tone = scored === 0 ? "plain" : passes === scored ? "good" : passes === 0 ? "bad" : "warn";
  const text = scored === 0 ? "n/a" : `${passes}/${scored}`;
  const failure = results.find(({ id }) => shown.has(id));
  if (!failure) return html`<span class="badge ${tone}">${text}</span>`;
  const label = `${failure.task.name}, seed ${seedText(failure)}: ${text} passed`;
  return html`<a class="badge ${tone}" href="#trial-${failure.id}" aria-label="${label}">${text}</a>`;
}

/** `shown` holds the ids of the trials that the report has in full. */
export function grid({ results }: Run, shown: ReadonlySet<string>): Markup {
  const bySeed = Array.from(groupedBy(results, seedText), ([seed, own]) => ({ seed, failures: countFailures(own) }));
  const worst = new Set(bySeed.toSorted((left, right) => right.failures - left.failures).slice(0, MOST_SEEDS));
  const seeds = bySeed.filter((each) => worst.has(each)).map(({ seed }) => seed);
  const rows = Array.from(
    groupedBy(results, ({ task }) => task.name),
    ([task, own]) => {
      const cells = groupedBy(own, seedText);
      return [task, ...seeds.map((seed) => cell(cells.get(seed) ?? [], shown))];
    },
  );
  const cut =
    bySeed.length > seeds.length &&
    note(`These are the ${MOST_SEEDS} seeds with the most failures, of ${grouped(bySeed.length)}.`);
  const key = muted("Passed out of scored. An underlined cell opens a failed trial.");
  return card(
    "Tasks and seeds",
    [html`<div class="matrix">${table(["Seed", ...seeds.map((seed) => ` ${seed}`)], rows)}</div>`, cut],
    key,
  );
}
