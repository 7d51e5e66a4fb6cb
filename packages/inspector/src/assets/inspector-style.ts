import { BASE_STYLE } from "./base-style.ts";

export const INSPECTOR_STYLE = `${BASE_STYLE}
.skip { position: absolute; z-index: 2; left: 8px; top: -60px; padding: 8px 12px; background: var(--card); } .skip:focus { top: 8px; }
.frame { display: grid; grid-template: auto 1fr / 200px minmax(0, 1fr); min-height: 100vh; }
.rail { grid-row: span 2; position: sticky; top: 0; height: 100vh; overflow-y: auto; padding: 16px 10px; background: var(--card); border-right: 1px solid var(--line); }
.rail .brand { padding: 2px 10px 16px; }
.sections a, .picker a { display: flex; gap: 10px; align-items: center; padding: 6px 10px; border-radius: 6px; color: var(--ink); text-decoration: none; }
.sections span { display: flex; } .sections hr { margin: 8px 10px; }
:is(.sections, .picker, .tabs) a:hover { background: var(--sunk); }
:is(.sections, .picker) a[aria-current] { background: color-mix(in srgb, var(--info) 12%, transparent); font-weight: 600; }
.top { display: flex; gap: 8px 16px; align-items: center; padding: 12px 24px 0; max-width: 1440px; }
.top form { flex: 1; } .top input { width: 100%; max-width: 460px; } .clock { color: var(--faint); font-size: 13px; white-space: nowrap; }
.frame main { padding: 20px 24px 40px; max-width: 1440px; }
input, select, textarea, button { font: inherit; color: inherit; background: var(--card); border: 1px solid light-dark(#c8cdd6, #3d4552); border-radius: 7px; padding: 5px 10px; max-width: 100%; }
textarea { resize: vertical; } button { cursor: pointer; font-weight: 550; white-space: nowrap; } button:hover { background: var(--sunk); }
.danger { color: var(--bad); border-color: currentColor; } [data-copy] { padding: 2px 10px; }
.live-toggle { font-size: 12px; padding: 2px 10px; border-radius: 20px; --hue: var(--faint); }
.live-toggle::before { content: ""; display: inline-block; width: 7px; height: 7px; margin-right: 6px; border-radius: 50%; background: var(--hue); }
.live-toggle[data-state="Live"] { --hue: var(--good); } .live-toggle[data-state="Disconnected"] { --hue: var(--bad); }
.inline, .toolbar, .tags, .extras, .tabs, .person { display: flex; flex-wrap: wrap; gap: 6px 8px; align-items: center; }
.toolbar { justify-content: space-between; } .person, .tags { flex-wrap: nowrap; } .tags { font-size: 12px; gap: 10px; }
.tabs { gap: 6px; } .card .tabs { margin-bottom: 4px; }
.tabs a { display: flex; gap: 6px; padding: 3px 11px; border: 1px solid var(--line); border-radius: 20px; background: var(--card); color: var(--ink); font-size: 13px; text-decoration: none; }
.tabs a[aria-current] { border-color: var(--info); color: var(--info); background: color-mix(in srgb, var(--info) 8%, var(--card)); }
.pager { display: flex; gap: 16px; padding-top: 10px; border-top: 1px solid var(--line); font-size: 13px; }
.pager .muted { margin-right: auto; } .flush .pager { padding: 10px 16px; }
.snippet { white-space: pre; max-height: 230px; }

.avatar { display: inline-grid; place-items: center; flex: none; width: 26px; height: 26px; border-radius: 7px; font-size: 11px; font-weight: 600; letter-spacing: 0; color: #fff; white-space: nowrap; }
h1 .avatar { width: 32px; height: 32px; margin-right: 10px; font-size: 13px; vertical-align: 4px; }
.shade-0 { background: #5d5fc7; } .shade-1 { background: #1f7f74; } .shade-2 { background: #b2542c; }
.shade-3 { background: #a8447d; } .shade-4 { background: #3672b5; } .shade-5 { background: #62762a; }
.entry { display: grid; grid-template-columns: minmax(0, 1fr) auto; column-gap: 12px; }
.entry .when { color: var(--faint); font-size: 12px; line-height: 21px; } .entry .body { grid-column: 1 / -1; }
.brief { font-size: 13px; } .brief .entry { grid-template-columns: minmax(0, 1fr); } .brief .when { order: 1; }
.brief .body { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 4; overflow: hidden; }
.day { color: var(--faint); padding: 4px 0; }
.timeline { list-style: none; padding: 0; }
.timeline > li { display: grid; grid-template-columns: 38px 24px minmax(0, 1fr); gap: 10px; padding: 6px 0; position: relative; }
.timeline > li > .muted { font-size: 12px; line-height: 24px; white-space: nowrap; font-variant-numeric: tabular-nums; }
.timeline > li:not(:last-child)::before { content: ""; position: absolute; left: 59.5px; top: 32px; bottom: -4px; border-left: 1px solid var(--line); }
.dot { display: grid; place-items: center; height: 24px; border-radius: 50%; background: color-mix(in srgb, var(--hue) 14%, transparent); }
.dot .icon { width: 14px; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(170px, 1fr)); gap: 16px; }
.tile { display: grid; color: var(--ink); } .tile b { font-size: 19px; margin-top: 4px; letter-spacing: -0.01em; }
.tile:hover { text-decoration: none; border-color: var(--faint); }
.facet { border-top: 2px solid var(--hue); padding-top: 10px; margin-top: 4px; }
.cell { display: block; max-width: 240px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; } .cell br { display: none; }
.masonry { columns: 260px; } .masonry > * { break-inside: avoid; margin-bottom: 16px; }

.prose > * + :is(p, ul, ol, pre, blockquote, aside, table, h3, details, div) { margin-top: 8px; }
.prose a:not(.mention) { text-decoration: underline; text-decoration-color: color-mix(in srgb, currentColor 40%, transparent); text-underline-offset: 2px; }
.prose h3, .block-header { font-size: 15px; font-weight: 600; } .prose :is(ul, ol) { padding-left: 22px; } .task { list-style: none; margin-left: -18px; }
:is(.prose, .body) code { padding: 1px 4px; border-radius: 4px; background: var(--sunk); }
blockquote, .quote { border-left: 3px solid var(--line); padding-left: 10px; } .quote { display: inline-block; }
.prose aside { padding: 8px 12px; border-radius: 6px; background: color-mix(in srgb, var(--info) 9%, transparent); }
.prose table :is(th, td) { border: 1px solid var(--line); padding: 5px 8px; white-space: normal; overflow-wrap: anywhere; }
.mention { padding: 0 3px; border-radius: 4px; color: var(--info); background: color-mix(in srgb, var(--info) 10%, transparent); }
.message { display: grid; grid-template-columns: 34px minmax(0, 1fr); gap: 10px; padding: 7px 0; scroll-margin-top: 80px; }
.message > .avatar { width: 34px; height: 34px; margin-top: 3px; font-size: 12px; }
.message:target { background: color-mix(in srgb, var(--warn) 10%, transparent); border-radius: 6px; }
.byline > a { color: var(--ink); font-weight: 600; } .byline .small a { color: var(--faint); } .byline .muted { font-size: 13px; }
.picker { order: -1; overflow-y: auto; font-size: 13px; } .picker h2 { margin: 12px 10px 4px; font-size: 12px; color: var(--faint); }
.picker a { display: block; padding: 3px 10px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; outline-offset: -2px; }
.picker a:first-child { color: var(--info); }

@media (max-width: 1080px) {
  .tiles { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  .split:has(.timeline) { & > .stack { display: contents; } & .card:has(.timeline) { order: 1; } }
}
@media (max-width: 760px) {
  .frame { display: block; } .frame main { padding: 16px 12px 32px; }
  .rail { position: static; height: auto; padding: 12px 6px 6px; border: 0; border-bottom: 1px solid var(--line); } .rail .brand { padding: 0 6px 8px; }
  .sections { display: flex; flex-wrap: wrap; font-size: 13px; } .sections a { gap: 5px; padding: 5px 7px; } .sections hr { display: none; }
  .top { flex-wrap: wrap; justify-content: space-between; padding: 12px 12px 0; } .top form { flex-basis: 100%; } .top input { max-width: none; }
  .card .tiles, .entry { grid-template-columns: minmax(0, 1fr); } .entry .when { order: 1; } .tile b { font-size: 16px; }
  .listing:not(:has(.cell)) {
    & :is(table, tbody) { display: block; min-width: 0; } & thead, & td:empty { display: none; }
    & tr { display: flex; flex-wrap: wrap; gap: 2px 12px; align-items: center; padding: 8px 0; } & tr + tr { border-top: 1px solid var(--line); }
    &.flush tr { padding-inline: 12px; } & tr > td { padding: 0; border: 0; font-size: 13px; }
    & td:first-child { flex-basis: 100%; font-size: 14px; font-weight: 550; } & .tags { flex-wrap: wrap; }
  }
  .picker { order: 0; }
}
`;
