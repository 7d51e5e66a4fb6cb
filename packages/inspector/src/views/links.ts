import type { Markup, PageContext } from "@orgworld/runtime";
import { html, replacing, withBreaks } from "../html/html.ts";
import { link } from "../html/parts.ts";
import { rowPath } from "../page-context.ts";

const LIVE_SCHEMES = ["http:", "https:", "mailto:"];
const BARE_URL = /\bhttps?:\/\/[^\s<>"]{0,2000}[^\s<>".,;:!?)\]']/g;

/** A link that someone wrote. Only web and mail links are live. Any other stays text, beside its label. */
export function writtenLink(context: PageContext, target: string, label?: Markup): Markup {
  const url = URL.canParse(target) ? new URL(target) : undefined;
  if (!url || !LIVE_SCHEMES.includes(url.protocol)) return label ? [label, ` (${target})`] : target;
  const row = context.systems.map(({ pages }) => pages.rowAtUrl?.(context.db, url)).find(Boolean);
  if (row) return link(rowPath(context, row.id), label || target);
  return html`<a href="${url.href}" title="${url.href}" rel="noreferrer" target="_blank">${label || target}</a>`;
}

/** Text in which each system's keys, such as `OPS-12`, link to their rows. */
export function withKeyLinks(context: PageContext, text: string, systems = context.systems): Markup {
  const keys = systems.find(({ pages }) => pages.keys)?.pages.keys;
  if (!keys) return text;
  const others = systems.filter(({ pages }) => pages.keys && pages.keys !== keys);
  const linked = ([key]: RegExpExecArray): Markup => {
    const row = keys.find(context.db, key);
    return row ? link(rowPath(context, row.id), key) : withKeyLinks(context, key, others);
  };
  return replacing(text, keys.pattern, linked, (rest) => withKeyLinks(context, rest, others));
}

/** Text without markup, in which URLs and the systems' keys are links. */
export function plainText(context: PageContext, text: string): Markup {
  const keys = (rest: string): Markup => withKeyLinks(context, rest);
  return withBreaks(text, (line) => replacing(line, BARE_URL, ([url]) => writtenLink(context, url), keys));
}
