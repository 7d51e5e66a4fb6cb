/** What the inspector and the report share. */
export const BASE_STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #0f1216); --card: light-dark(#fff, #181c22); --sunk: light-dark(#f0f2f5, #22272f);
  --line: light-dark(#e1e4ea, #2d333d); --ink: light-dark(#1a1f28, #e5e8ed); --faint: light-dark(#5b6474, #9aa4b3);
  --info: light-dark(#1d5bd0, #82b0ff); --good: light-dark(#14713b, #62d08f); --bad: light-dark(#bd2230, #ff8d94);
  --warn: light-dark(#8a5500, #efbd5e); --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
.hue-purple { --hue: light-dark(#8039b8, #cd9cf5); } .hue-teal { --hue: light-dark(#05708d, #5ccbe8); }
.hue-grey, .plain { --hue: var(--faint); }
.hue-green, .good { --hue: var(--good); } .hue-red, .bad { --hue: var(--bad); }
.hue-amber, .warn { --hue: var(--warn); } .hue-blue, .info { --hue: var(--info); }

* { box-sizing: border-box; margin: 0; }
body {
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 14px/1.5 Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
}
a { color: var(--info); text-decoration: none; } a:hover { text-decoration: underline; }
:focus-visible { outline: 2px solid var(--info); outline-offset: 1px; border-radius: 4px; }
main:focus-visible { outline: none; }
h1 { font-size: 24px; line-height: 1.25; font-weight: 650; letter-spacing: -0.015em; }
h2 { font-size: 15px; font-weight: 600; } h3 { font-size: 13px; font-weight: 600; } b, strong { font-weight: 600; }
code, pre { font: 12px/1.55 var(--mono); }
pre { background: var(--sunk); border-radius: 6px; padding: 10px 12px; white-space: pre-wrap; overflow: auto; }
hr { border: 0; border-top: 1px solid var(--line); margin: 8px 0; }
summary { cursor: pointer; }
del { color: var(--faint); } ins { text-decoration: none; font-weight: 600; }
.muted, .note { color: var(--faint); } .note { padding: 4px 0; } .small { font-size: 12px; } .unbroken { white-space: nowrap; }
.icon { width: 16px; height: 16px; flex: none; fill: none; stroke: var(--hue, currentColor); stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round; }
.logo { width: 20px; height: 20px; flex: none; }
.brand { display: flex; gap: 9px; align-items: center; color: var(--ink); font-weight: 650; font-size: 15px; }
.system { display: inline-flex; gap: 5px; align-items: center; color: var(--hue); font-weight: 600; white-space: nowrap; vertical-align: top; }
.badge {
  display: inline-block; padding: 0 7px; border-radius: 5px; font-size: 12px; line-height: 20px; font-weight: 550;
  color: var(--hue); background: color-mix(in srgb, var(--hue) 11%, transparent); overflow-wrap: break-word;
}
.bar { display: block; width: 100%; min-width: 60px; height: 6px; border-radius: 3px; background: var(--sunk); fill: var(--hue); }

main, .stack, .live { display: flex; flex-direction: column; gap: 16px; min-width: 0; } .tight { gap: 10px; }
.live:empty { display: none; }
.bare { max-width: 1160px; margin: 0 auto; padding: 28px 24px 64px; }
.title .above, .title .below { color: var(--faint); } .title .above { font-size: 13px; } .title .below { margin-top: 4px; }
.split { display: grid; grid-template-columns: minmax(0, 1fr) 380px; gap: 16px; align-items: start; }
.split.halves { grid-template-columns: minmax(0, 7fr) minmax(0, 5fr); }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 14px 16px; min-width: 0; }
.card.flush { padding: 0; overflow: hidden; }
.card > header:not(.title) { display: flex; flex-wrap: wrap; gap: 2px 12px; align-items: center; justify-content: space-between; margin-bottom: 8px; }
.card > header:not(.title) > :not(h2) { font-size: 13px; }
.card > h3, .stack > div > h3 { margin-top: 12px; }
.rows { list-style: none; padding: 0; } .rows > li { padding: 8px 0; } .rows > li + li { border-top: 1px solid var(--line); }
.pairs > li { display: flex; justify-content: space-between; gap: 12px; padding: 5px 0; } .pairs .muted { flex: none; }
.facts { display: grid; grid-template-columns: fit-content(40%) minmax(0, 1fr); gap: 6px 16px; }
.facts dt { color: var(--faint); overflow-wrap: break-word; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 16px 24px; }
.figures > div { display: grid; gap: 3px; align-content: start; font-size: 13px; } .figures b { font-size: 20px; letter-spacing: -0.01em; }

.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; overflow-wrap: break-word; }
th { color: var(--faint); font-size: 12px; font-weight: 550; text-align: left; white-space: nowrap; }
th, td { padding: 8px 10px; vertical-align: baseline; } td { border-top: 1px solid var(--line); max-width: 460px; }
tr > :first-child { padding-left: 0; } tr > :last-child { padding-right: 0; }
.flush tr > :first-child { padding-left: 16px; } .flush tr > :last-child { padding-right: 16px; } .flush > .note { padding: 16px; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.columns-5 { min-width: 680px; } .columns-4 { min-width: 520px; } td .badge { white-space: nowrap; }

.finding { display: grid; grid-template-columns: 20px minmax(0, 1fr); gap: 10px; }
.sign { height: 20px; border-radius: 50%; text-align: center; font-size: 12px; line-height: 20px; font-weight: 700; color: var(--card); background: var(--hue); }
.sides { margin-top: 6px; font-size: 13px; } .sides table { table-layout: fixed; overflow-wrap: anywhere; } .sides th:first-child { width: 20%; }
.sides :is(th, td):not(:first-child) { padding: 5px 10px; } .sides :is(th, td) { padding-block: 5px; }
.sides td:nth-child(2) { background: color-mix(in srgb, var(--good) 8%, transparent); }
.sides td:nth-child(3) { background: color-mix(in srgb, var(--bad) 8%, transparent); }
.changes .facts { margin-top: 6px; font-size: 13px; gap: 2px 12px; grid-template-columns: 96px minmax(0, 1fr); }
.call + .call { border-top: 1px solid var(--line); }
.call > summary { display: flex; flex-wrap: wrap; gap: 2px 10px; align-items: center; padding: 7px 0; font-size: 13px; }
.call > summary::before, .trial > summary::before {
  content: ""; width: 6px; height: 6px; flex: none; border: solid var(--faint); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
details[open] > summary::before { rotate: 45deg; } summary::-webkit-details-marker { display: none; }
.call > summary > :first-child { min-width: 18px; text-align: right; } .call .system { min-width: 92px; }
.end { margin-left: auto; display: flex; flex-wrap: wrap; gap: 4px; }
.exchange { display: grid; gap: 8px; padding: 0 0 12px 16px; } .exchange > div { min-width: 0; }
.exchange h3 { color: var(--faint); font-size: 12px; margin-bottom: 2px; } .exchange pre { max-height: 280px; } .whole pre { max-height: none; }

@media (max-width: 1080px) { .split, .split.halves { grid-template-columns: minmax(0, 1fr); } }
@media (max-width: 760px) { .bare { padding: 16px 12px 40px; } h1 { font-size: 21px; } .card { padding: 12px; } .call .system { min-width: 0; } .sides th:first-child { width: 30%; } }
`;
