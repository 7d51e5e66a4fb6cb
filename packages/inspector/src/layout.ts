import { companyOf } from "@orgworld/core";
import type { Html, InspectorPage, Markup, SystemLook } from "@orgworld/runtime";
import { spokenTime } from "@orgworld/store";
import { raw } from "hono/html";
import { html } from "./html/html.ts";
import { icon, ICONS, LOGO } from "./html/icons.ts";
import { colorClass, link } from "./html/parts.ts";
import type { FrameContext } from "./page-context.ts";
import { worldVersion } from "./reading/change-digest.ts";
import { systemSection } from "./reading/rows.ts";

export const LONGEST_QUERY = 200;

/** A part that the script replaces when the world has changed. */
export function live(name: string, content: Markup): Html {
  return html`<div class="live" data-live="${name}">${content}</div>`;
}

function shell(base: string, name: string, body: Markup, styleSheet?: string): Html {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${name}</title>
        <link rel="icon" href="${base}/icon.svg" />
        <link rel="stylesheet" href="${base}/style.css" />
        ${styleSheet && html`<link rel="stylesheet" href="${styleSheet}" />`}
        <script src="${base}/script.js" defer></script>
      </head>
      <body>
        ${body}
      </body>
    </html>`;
}

/** A page that belongs to no world. */
export function barePage(base: string, name: string, body: Markup): Html {
  const brand = html`<a class="brand" href="${base}">${raw(LOGO)}orgworld</a>`;
  return shell(base, `${name} · orgworld`, html`<main class="bare">${brand}${body}</main>`);
}

function navigation({ root, base, world, site, systems }: FrameContext, current: string | undefined): Html {
  const item = (section: string, look: SystemLook, href = `${root}/${section}`): Html =>
    link(href, html`<span class="${colorClass(look)}">${icon(look.icon)}</span>${look.title}`, section === current);
  const own = (section: keyof typeof ICONS, title: string, href?: string): Html =>
    item(section, { title, icon: ICONS[section], color: "grey" }, href);
  return html`<nav class="sections" aria-label="Sections">
    ${own("overview", "Overview", root)} ${own("trial", world.manifest.task ? "Trial" : "Activity")}
    <hr />
    ${systems.map((system) => item(systemSection(system), system))}
    <hr />
    ${own("people", "People")} ${own("stories", "Storylines")} ${own("tables", "Tables")}
    <hr />
    ${own("connect", "Connect")} ${site.connect && own("worlds", "Worlds", `${base}/worlds`)}
  </nav>`;
}

export function worldPage(context: FrameContext, { title, section, body, marksLiveParts }: InspectorPage): Html {
  const { db, base, root, now, query, world } = context;
  const { name } = companyOf(db);
  const frame = html`<a class="skip" href="#main">Skip to the content</a>
    <div class="frame" data-version-url="${root}/version" data-version="${worldVersion(world.state)}">
      <div class="rail"><a class="brand" href="${root}">${raw(LOGO)}${name}</a>${navigation(context, section)}</div>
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
        <button type="button" class="live-toggle" title="Pause or resume updates" aria-live="polite" hidden>
          Live
        </button>
      </header>
      <main id="main" tabindex="-1">${marksLiveParts ? body : live("page", body)}</main>
    </div>`;
  return shell(base, `${title} · ${name}`, frame, `${root}/systems.css`);
}
