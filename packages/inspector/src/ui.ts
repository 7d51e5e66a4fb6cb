import { html } from "./html/html.ts";
import { badge, card, facts, link, list, note, split, title } from "./html/parts.ts";
import { rowLink } from "./views/names.ts";
import { pagedTable } from "./views/paging.ts";
import { timeline } from "./views/timeline.ts";

/**
 * The parts from which a system builds its pages for the inspector. Each escapes the text that it is given.
 * @example
 * const home = (context) => ({ title: "Bank", body: ui.card("Today", ui.note("Nothing is due.")) });
 */
export const ui = { html, title, card, split, facts, list, note, badge, link, rowLink, pagedTable, timeline };
