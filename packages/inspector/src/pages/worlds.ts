import type { Html, Listing, Query } from "@orgworld/runtime";
import type { Json } from "@orgworld/store";
import { html } from "../html/html.ts";
import { link, muted, title } from "../html/parts.ts";
import { barePage } from "../layout.ts";
import { pagedTable } from "../views/paging.ts";

export function worldPath(base: string, id: string): string {
  return `${base}/worlds/${encodeURIComponent(id)}`;
}

/** A world option as it would be typed. */
export function optionText(value: Json | undefined): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

export function worldsPage(base: string, query: Query, listings: readonly Listing[]): Html {
  const rows = pagedTable(
    { path: `${base}/worlds`, query },
    listings,
    ["World", "Task", "Seed", "Preset"],
    ({ id, manifest }) => [
      link(worldPath(base, id) + (manifest.task ? "/trial" : ""), html`<code>${id}</code>`),
      manifest.task?.name ?? muted("None"),
      ...[manifest.world.seed, manifest.world.preset].map((value) => optionText(value) || muted("The default")),
    ],
  );
  return barePage(base, "Worlds", [
    title(false, "Worlds", "The one that the server started with, and those made through its control API."),
    rows,
  ]);
}
