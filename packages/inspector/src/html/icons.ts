import type { Html } from "@orgworld/runtime";
import { html } from "./html.ts";

/** Strokes on a square of 16. */
export const ICONS = {
  overview: "M2.5 7.5 8 2.5l5.5 5v6h-11z",
  trial: "M1.5 8h3l2-5 3 10 2-5h3",
  people: "M8 2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM3 13.5c0-4.5 10-4.5 10 0",
  stories: "M8 4C6.5 2.8 4 2.8 2 3.2v9c2-.4 4.5-.4 6 .8 1.5-1.2 4-1.2 6-.8v-9C12 2.8 9.5 2.8 8 4v9",
  tables: "M2.5 3h11v10h-11zM2.5 6.5h11M6.5 6.5V13",
  connect: "M6 2v3M10 2v3M4 5h8v2.5a4 4 0 0 1-8 0zM8 11.5V14",
  worlds: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM2 8h12M8 2c-3 3-3 9 0 12 3-3 3-9 0-12",
};

export function icon(path = ICONS.tables): Html {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d="${path}" /></svg>`;
}

export const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" class="logo" viewBox="0 0 20 20" aria-hidden="true">' +
  '<path d="M9.2 1A9 9 0 0 0 1 9.2h8.2z" fill="#9d5bd2"/><path d="M10.8 1A9 9 0 0 1 19 9.2h-8.2z" fill="#3b7cf0"/>' +
  '<path d="M9.2 19A9 9 0 0 1 1 10.8h8.2z" fill="#2ea463"/><path d="M10.8 19a9 9 0 0 0 8.2-8.2h-8.2z" fill="#1aa3c4"/></svg>';
