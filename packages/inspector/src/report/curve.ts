import { percent, type Run, withInterval } from "@orgworld/evals";
import type { Markup } from "@orgworld/runtime";
import { counted } from "@orgworld/store";
import { html } from "../html/html.ts";
import { card, collapsed, note, table } from "../html/parts.ts";

const LEFT = 76;
const RIGHT = 500;
const TOP = 24;
const BOTTOM = 232;
const MOST_LABELS = 8;

type Point = Run["passK"][number];

function y(share: number): number {
  return Math.round(BOTTOM - share * (BOTTOM - TOP));
}

export function curve(run: Run, baseline: Run | undefined): Markup {
  const most = Math.max(run.passK.at(-1)?.k ?? 0, baseline?.passK.at(-1)?.k ?? 0);
  if (run.passK.length === 0) return card("pass^k", note("No trial was scored."));
  const x = (k: number): number => Math.round(LEFT + (most === 1 ? 0.5 : (k - 1) / (most - 1)) * (RIGHT - LEFT));
  const step = Math.ceil(most / MOST_LABELS);
  const isLabelled = (k: number): boolean => (k - 1) % step === 0;
  const path = (points: readonly Point[], part: "value" | "low" | "high"): string =>
    points.map((point) => `${x(point.k)},${y(point[part])}`).join(" ");
  const series = (points: readonly Point[]): Markup => [
    html`<polyline points="${path(points, "value")}" />`,
    points
      .filter(({ k }) => isLabelled(k))
      .map(({ k, value }) => html`<circle cx="${x(k)}" cy="${y(value)}" r="3.5" />`),
  ];
  const label = (across: number, down: number, text: string, anchor = "middle", kind = ""): Markup =>
    html`<text class="${kind}" x="${across}" y="${down}" text-anchor="${anchor}">${text}</text>`;
  const rules = [0, 0.25, 0.5, 0.75, 1].map((share) => [
    html`<line x1="${LEFT - 24}" x2="${RIGHT + 24}" y1="${y(share)}" y2="${y(share)}" />`,
    label(LEFT - 30, y(share) + 4, `${share * 100}%`, "end"),
  ]);
  const ticks = Array.from({ length: Math.ceil(most / step) }, (_unused, place) => place * step + 1);
  const [first, second] = run.passK;
  const band = second
    ? html`<polygon points="${path(run.passK, "high")} ${path(run.passK.toReversed(), "low")}" />`
    : first && html`<line class="whisker" x1="${x(1)}" x2="${x(1)}" y1="${y(first.low)}" y2="${y(first.high)}" />`;
  const labelled = run.passK.filter(({ k }) => isLabelled(k));
  const values = labelled.map(({ k, value }) => label(x(k), y(value) - 10, percent(value), "middle", "value"));
  const figures = run.passK.map((point) => [point.k, withInterval(point), counted(point.cases, "case")]);
  const legend = html`<p class="legend">
    <span class="info">${run.label ?? "This run"}</span>
    ${baseline && html`<span class="plain">${baseline.label ?? "The baseline"}</span>`}
  </p>`;
  const body = html`<svg
      class="curve"
      viewBox="0 0 530 260"
      role="img"
      aria-label="pass^k for each k. The figures follow."
    >
      ${rules}${ticks.map((k) => label(x(k), BOTTOM + 22, `k=${k}`))}
      <g class="plain">${baseline && series(baseline.passK)}</g>
      <g class="info">${band}${series(run.passK)}${values}</g>
    </svg>
    ${note(["The chance that k trials of one case all pass, with its 95% interval.", !second && " Run with -k 5 to get a curve."])}
    ${collapsed("The figures", table(["k", "pass^k", "Over"], figures))}`;
  return card("pass^k", body, legend);
}
