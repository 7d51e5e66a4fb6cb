import type { Html, Markup, SystemLook } from "@orgworld/runtime";
import { grouped } from "@orgworld/store";
import { html } from "./html.ts";
import { icon } from "./icons.ts";

export type Tone = "plain" | "good" | "bad" | "warn" | "info";

export function colorClass({ color = "amber" }: SystemLook): string {
  return `hue-${color}`;
}

export function systemTag(system: SystemLook): Html {
  return html`<span class="system ${colorClass(system)}">${icon(system.icon)}${system.title}</span>`;
}

export function badge(text: Markup, tone: Tone = "plain"): Html {
  return html`<span class="badge ${tone}">${text}</span>`;
}

export function muted(text: Markup): Html {
  return html`<span class="muted">${text}</span>`;
}

export function note(text: Markup): Html {
  return html`<p class="note">${text}</p>`;
}

export function link(href: string, text: Markup, isCurrent = false): Html {
  return isCurrent ? html`<a href="${href}" aria-current="page">${text}</a>` : html`<a href="${href}">${text}</a>`;
}

export function avatar(name: string): Html {
  const initials = Array.from(name.matchAll(/(?<!\S)\p{L}/gu), ([letter]) => letter.toUpperCase()).slice(0, 2);
  const shade = Buffer.from(name).reduce((sum, byte) => (sum * 31 + byte) % 9973, 0) % 6;
  return html`<span class="avatar shade-${shade}" aria-hidden="true">${initials}</span>`;
}

export function title(above: Markup, text: Markup, below?: Markup): Html {
  return html`<header class="title">
    ${above && html`<p class="above">${above}</p>`}
    <h1>${text}</h1>
    ${below && html`<p class="below">${below}</p>`}
  </header>`;
}

export function card(name: Markup, body: Markup, aside?: Markup): Html {
  return html`<section class="card">
    <header>
      <h2>${name}</h2>
      ${aside}
    </header>
    ${body}
  </section>`;
}

export function collapsed(summary: Markup, body: Markup): Html {
  return html`<details>
    <summary>${summary}</summary>
    ${body}
  </details>`;
}

export function split(main: Markup, side: Markup, kind = "split"): Html {
  return html`<div class="${kind}">
    <div class="stack">${main}</div>
    <div class="stack">${side}</div>
  </div>`;
}

export function list(items: readonly Markup[], kind = "rows"): Html {
  return html`<ul class="${kind}">
    ${items.map((item) => html`<li>${item}</li>`)}
  </ul>`;
}

export type Fact = readonly [name: Markup, value: Markup];

function isBlank(value: Markup): boolean {
  return Array.isArray(value) ? value.every(isBlank) : !value && value !== 0;
}

/** Names beside values. Blank values are left out. */
export function facts(all: readonly Fact[]): Html {
  const pair = ([name, value]: Fact): Markup => [html`<dt>${name}</dt>`, html`<dd>${value}</dd>`];
  return html`<dl class="facts">${all.filter(([, value]) => !isBlank(value)).map(pair)}</dl>`;
}

/** A heading that starts with `>` aligns its column to the right. */
export function table(headings: readonly string[], rows: readonly (readonly Markup[])[], none = "None."): Html {
  if (rows.length === 0) return note(none);
  const kinds = headings.map((text) => (text.startsWith(">") ? "number" : ""));
  const head = (text: string, at: number): Html => html`<th class="${kinds[at]}">${text.replace(/^>/, "")}</th>`;
  const cell = (value: Markup, at: number): Html => html`<td class="${kinds[at]}">${value}</td>`;
  const row = (cells: Markup): Html =>
    html`<tr>
      ${cells}
    </tr>`;
  return html`<div class="scroll" data-scroll>
    <table class="columns-${Math.min(headings.length, 5)}">
      <thead>
        ${row(headings.map(head))}
      </thead>
      <tbody>
        ${rows.map((cells) => row(cells.map(cell)))}
      </tbody>
    </table>
  </div>`;
}

/** A table whose cells explain themselves, so that a phone can show each row as a paragraph. */
export function listing(headings: readonly string[], rows: readonly (readonly Markup[])[]): Html {
  return html`<div class="listing">${table(headings, rows)}</div>`;
}

export interface Choice {
  readonly href: string;
  readonly text: Markup;
  readonly count?: number;
  readonly isCurrent: boolean;
}

export function tabs(label: string, choices: readonly Choice[]): Html {
  const tab = ({ href, text, count, isCurrent }: Choice): Html =>
    link(href, [text, count !== undefined && muted(grouped(count))], isCurrent);
  return html`<nav class="tabs" aria-label="${label}">${choices.map(tab)}</nav>`;
}

export function bar(share: number, tone: Tone = "info"): Html {
  const width = (Math.max(0, Math.min(share, 1)) * 100).toFixed(1);
  return html`<svg class="bar ${tone}" aria-hidden="true"><rect width="${width}%" height="100%" /></svg>`;
}
