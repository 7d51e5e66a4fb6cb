import { companyOf } from "@orgworld/core";
import { spokenTime } from "@orgworld/store";
import { raw } from "hono/html";
import { type Content, type Html, html } from "./html/html.ts";
import { icon, LOGO } from "./html/icons.ts";
import { BUILT_IN, hueOf, link } from "./html/parts.ts";
import type { Page, PageContext } from "./page-context.ts";
import { versionOf } from "./reading/change-digest.ts";
import { ownSystems } from "./reading/rows.ts";

export const LONGEST_QUERY = 200;

/** A part that the script replaces when the world has changed. */
export function live(name: string, content: Content): Html {
  return html`<div class="live" data-live="${name}">${content}</div>`;
}

function shell(base: string, name: string, body: Content): Html {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${name}</title>
        <link rel="icon" href="${base}/icon.svg" />
        <link rel="stylesheet" href="${base}/style.css" />
        <script src="${base}/script.js" defer></script>
      </head>
      <body>
        ${body}
      </body>
    </html>`;
}

/** A page that belongs to no world. */
export function barePage(base: string, name: string, body: Content): Html {
  const brand = html`<a class="brand" href="${base}">${raw(LOGO)}orgworld</a>`;
  return shell(base, `${name} · orgworld`, html`<main class="bare">${brand}${body}</main>`);
}

function navigation(pageContext: PageContext, current: string): Html {
  const { root, base, world, site } = pageContext;
  const item = (section: string, text: string, href = `${root}/${section}`, system = ""): Html =>
    link(href, html`<span class="${hueOf(system)}">${icon(section)}</span>${text}`, section === current);
  return html`<nav class="sections" aria-label="Sections">
    ${item("overview", "Overview", root)} ${item("trial", world.manifest.task ? "Trial" : "Activity")}
    <hr />
    ${BUILT_IN.map(({ name, title }) => item(name, title, undefined, name))}
    ${ownSystems(pageContext).map(({ name, title }) => item(`systems/${name}`, title, undefined, name))}
    <hr />
    ${item("people", "People")} ${item("stories", "Storylines")} ${item("tables", "Tables")}
    <hr />
    ${item("connect", "Connect")} ${site.connect && item("worlds", "Worlds", `${base}/worlds`)}
  </nav>`;
}

export function worldPage(pageContext: PageContext, { title, section, body, marksLiveParts }: Page): Html {
  const { db, base, root, now, query, world } = pageContext;
  const { name } = companyOf(db);
  const frame = html`<a class="skip" href="#main">Skip to the content</a>
    <div class="frame" data-pulse="${root}/pulse" data-version="${versionOf(world.state)}">
      <div class="rail"><a class="brand" href="${root}">${raw(LOGO)}${name}</a>${navigation(pageContext, section)}</div>
      <header class="top">
        <form role="search" action="${root}/search">
          <input
            type="search"
            name="q"
            value="${query.q}"
            maxlength="${LONGEST_QUERY}"
            aria-label="Search every system"
            aria-keyshortcuts="/"
            placeholder="Search every system, or paste an id"
          />
        </form>
        ${live("clock", html`<span class="clock" title="The world's time, in ${db.timeZone}">${spokenTime(now, db.timeZone)}</span>`)}
        <button type="button" class="pulse" title="Pause or resume updates" aria-live="polite" hidden>Live</button>
      </header>
      <main id="main" tabindex="-1">${marksLiveParts ? body : live("page", body)}</main>
    </div>`;
  return shell(base, `${title} · ${name}`, frame);
}
