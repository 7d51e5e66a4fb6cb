import { html as escaping } from "hono/html";
import type { HtmlEscapedString } from "hono/utils/html";

export type Html = HtmlEscapedString;

/** No other object may stand in a page: Hono would take one with an `isEscaped` key for markup. */
export type Content = Html | string | number | boolean | null | undefined | readonly Content[];

/** Hono's template, which escapes every string. It is synchronous, since `Content` holds no promise. */
export const html = escaping as (strings: TemplateStringsArray, ...values: Content[]) => Html;

export function joined(items: readonly Content[], separator: Content = ", "): Content {
  return items.map((item, place) => (place === 0 ? item : [separator, item]));
}

export function withBreaks(text: string, line: (text: string) => Content = (each) => each): Content {
  return joined(text.split(/\r?\n/).map(line), html`<br />`);
}

/** Cuts a text at each match of a global pattern, and renders the matches and what lies between them. */
export function replacing(
  text: string,
  pattern: RegExp,
  match: (found: RegExpExecArray) => Content,
  between: (text: string) => Content = (each) => each,
): Content {
  const parts: Content[] = [];
  let end = 0;
  for (const found of text.matchAll(pattern)) {
    parts.push(between(text.slice(end, found.index)), match(found));
    end = found.index + found[0].length;
  }
  return [parts, between(text.slice(end))];
}
