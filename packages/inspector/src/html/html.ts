import type { Html, Markup } from "@orgworld/runtime";
import { html as escaping } from "hono/html";

/** Hono's template, which escapes every string. It is synchronous, since `Markup` holds no promise. */
export const html = escaping as (strings: TemplateStringsArray, ...values: Markup[]) => Html;

export function joined(items: readonly Markup[], separator: Markup = ", "): Markup {
  return items.map((item, place) => (place === 0 ? item : [separator, item]));
}

export function withBreaks(text: string, line: (text: string) => Markup = (each) => each): Markup {
  return joined(text.split(/\r?\n/).map(line), html`<br />`);
}

/** Cuts a text at each match of a global pattern, and renders the matches and what lies between them. */
export function replacing(
  text: string,
  pattern: RegExp,
  match: (found: RegExpExecArray) => Markup,
  between: (text: string) => Markup = (each) => each,
): Markup {
  const parts: Markup[] = [];
  let end = 0;
  for (const found of text.matchAll(pattern)) {
    parts.push(between(text.slice(end, found.index)), match(found));
    end = found.index + found[0].length;
  }
  return [parts, between(text.slice(end))];
}
