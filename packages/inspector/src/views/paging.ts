import type { Markup } from "@orgworld/runtime";
import { grouped } from "@orgworld/store";
import { html } from "../html/html.ts";
import { link, muted, table } from "../html/parts.ts";
import { type Address, changeQuery } from "../page-context.ts";

export interface Paging {
  readonly size?: number;
  /** For a page with several lists. */
  readonly parameter?: string;
  /** Opens at the last page, which follows a list that grows. */
  readonly fromEnd?: boolean;
}

export interface Slice<Item> {
  readonly items: readonly Item[];
  readonly start: number;
  readonly pager: Markup;
}

export function paged<Item>(context: Address, all: readonly Item[], paging: Paging = {}): Slice<Item> {
  const { size = 50, parameter = "page", fromEnd = false } = paging;
  const last = Math.max(1, Math.ceil(all.length / size));
  const asked = Math.trunc(Number(context.query[parameter])) || (fromEnd ? last : 1);
  const page = Math.max(1, Math.min(asked, last));
  const start = (page - 1) * size;
  const items = all.slice(start, start + size);
  const step = (to: number, text: string): Markup =>
    to >= 1 &&
    to <= last &&
    link(changeQuery(context, { [parameter]: fromEnd && to === last ? undefined : `${to}` }), text);
  const range = muted(`${grouped(start + 1)}–${grouped(start + items.length)} of ${grouped(all.length)}`);
  const steps = [step(page - 1, "← Previous"), step(page + 1, "Next →")];
  return { items, start, pager: last > 1 && html`<nav class="pager" aria-label="Pages">${range}${steps}</nav>` };
}

export function pagedTable<Item>(
  context: Address,
  all: readonly Item[],
  headings: readonly string[],
  toCells: (item: Item) => readonly Markup[],
): Markup {
  const { items, pager } = paged(context, all);
  return html`<section class="card flush listing">
    ${table(headings, items.map(toCells), "Nothing is here.")}${pager}
  </section>`;
}
