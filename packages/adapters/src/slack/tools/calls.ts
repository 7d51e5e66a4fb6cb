import { type ToolApi, ToolError, trimmed } from "@orgworld/runtime";
import { isList, isRecord } from "@orgworld/store";
import { z } from "zod";
import { API_PATH } from "../define.ts";

const NOISE =
  /^(ok|type|team|team_id|context_team_id|shared_team_ids|client_msg_id|iid|block_id|color|avatar_hash|icons|unlinked|updated|subscribed|pagination|who_can_share_contact_card|(image|thumb|channel_actions|pending)_.*|.*_(normalized|canonical))$/;
/** As Slack advises. */
const PAGE = 200;
const MOST_PAGES = 100;

/** A person's message carries its text a second time, as rich text. */
function isEcho(key: string, value: unknown): boolean {
  return key === "blocks" && isList(value) && value.every((block) => isRecord(block) && block.type === "rich_text");
}

function isNoise(key: string, value: unknown): boolean {
  return (
    NOISE.test(key) ||
    isEcho(key, value) ||
    value === "" ||
    (key.startsWith("is_") && key !== "is_member" && value === false)
  );
}

export function brief(answer: unknown): unknown {
  return trimmed(answer, isNoise);
}

export async function read(api: ToolApi, method: string, query: Record<string, unknown>): Promise<unknown> {
  return brief(await api.call("GET", `${API_PATH}/${method}`, { query }));
}

export async function write(api: ToolApi, method: string, body: object): Promise<unknown> {
  return { ok: true, ...(brief(await api.call("POST", `${API_PATH}/${method}`, { body })) as object) };
}

/** Every item of a listing, which Slack has no method to search. */
export async function everything<Item>(api: ToolApi, method: string, key: string, query: object = {}): Promise<Item[]> {
  type Page = Record<string, Item[] | null> & { response_metadata?: { next_cursor?: string } | null };
  const items: Item[] = [];
  for (let pages = 0, cursor: string | undefined; pages < MOST_PAGES; pages++) {
    const page: Page = await api.call("GET", `${API_PATH}/${method}`, { query: { ...query, limit: PAGE, cursor } });
    items.push(...(page[key] ?? []));
    cursor = page.response_metadata?.next_cursor;
    if (!cursor) return items;
  }
  throw new ToolError(`${method} had not ended after ${MOST_PAGES} pages.`);
}

export const channelId = z.string().describe("A channel's id, such as C01AB2CD3EF");
export const paging = {
  limit: z.int().min(1).max(999).optional().describe("The most to return. Defaults to 100"),
  cursor: z.string().optional().describe("The next_cursor of the page before"),
};
