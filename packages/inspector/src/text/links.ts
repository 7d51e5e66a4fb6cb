import { companyOf, slackMessageIds, tickets } from "@orgworld/core";
import type { Row } from "@orgworld/store";
import { type Content, html, replacing, withBreaks } from "../html/html.ts";
import { link } from "../html/parts.ts";
import { type PageContext, rowPath } from "../page-context.ts";

const LIVE_SCHEMES = ["http:", "https:", "mailto:"];
const TICKET_KEY = /\b[A-Z][A-Z\d]{1,9}-\d{1,9}\b/g;
const BARE_URL = /\bhttps?:\/\/[^\s<>"]{0,2000}[^\s<>".,;:!?)\]']/g;

/** The row behind one of the company's own addresses, which lead nowhere in a browser. */
function rowBehind({ db }: PageContext, { hostname, pathname }: URL): Row | undefined {
  const { slug } = companyOf(db);
  if (hostname === `${slug}.atlassian.example`) return db.find(tickets, { key: pathname.replace("/browse/", "") });
  const [, channel, seconds, micros] = /^\/archives\/(\w+)\/p(\d{10})(\d{6})$/.exec(pathname) ?? [];
  const isMessage = hostname === `${slug}.slack.example` && channel !== undefined;
  return isMessage ? slackMessageIds.parse(db, `${channel}/${seconds}.${micros}`) : undefined;
}

/** A link that someone wrote. Any other scheme than the web's and mail's stays text, beside its label. */
export function writtenLink(pageContext: PageContext, target: string, label?: Content): Content {
  const url = URL.canParse(target) ? new URL(target) : undefined;
  if (!url || !LIVE_SCHEMES.includes(url.protocol)) return label ? [label, ` (${target})`] : target;
  const row = rowBehind(pageContext, url);
  if (row) return link(rowPath(pageContext, row.id), label || target);
  return html`<a href="${url.href}" title="${url.href}" rel="noreferrer" target="_blank">${label || target}</a>`;
}

export function withTicketLinks(pageContext: PageContext, text: string): Content {
  return replacing(text, TICKET_KEY, ([key]) => {
    const ticket = pageContext.db.find(tickets, { key });
    return ticket ? link(rowPath(pageContext, ticket.id), key) : key;
  });
}

/** Text without markup, in which addresses and tickets' keys are links. */
export function plainText(pageContext: PageContext, text: string): Content {
  const keys = (rest: string): Content => withTicketLinks(pageContext, rest);
  return withBreaks(text, (line) => replacing(line, BARE_URL, ([url]) => writtenLink(pageContext, url), keys));
}
