import { expect, test } from "vitest";
import { errorOf, textsOf, workspace } from "./support.ts";

/** A channel with the messages "1" to "5", a minute apart. */
async function counted() {
  const space = await workspace();
  const { world, ada, id, slack } = space;
  const place = world.as(ada, { at: "-1h" }).createChannel({ name: "counting" });
  const posts = [1, 2, 3, 4, 5].map((n) =>
    world.as(ada, { at: `-${10 - n}m` }).postMessage({ channel: place, text: `${n}` }),
  );
  const history = async (args) => textsOf(await slack.conversations.history({ channel: id(place), ...args })).join("");
  return { ...space, place, posts, history, channel: id(place) };
}

test("history leaves out a message on a bound unless it is inclusive", async () => {
  const { posts, history, now } = await counted();
  const bounds = { oldest: posts[1].ts, latest: posts[3].ts };
  expect(await history(bounds)).toBe("3");
  expect(await history({ ...bounds, inclusive: true })).toBe("432");
  expect(await history({ oldest: String(now - 390) })).toBe("54");
});

test("a bound that is no timestamp is refused by its name", async () => {
  const { slack, channel, ts } = await workspace();
  for (const method of ["history", "replies"]) {
    expect(await errorOf(slack.conversations[method]({ channel, ts, oldest: "2026-06-01" }))).toBe("invalid_ts_oldest");
    expect(await errorOf(slack.conversations[method]({ channel, ts, latest: "now" }))).toBe("invalid_ts_latest");
  }
});

test("a seventh decimal throws the bound into the far future", async () => {
  const { history, now } = await counted();
  expect(await history({ oldest: `${now - 3600}.561659` })).toBe("54321");
  expect(await history({ oldest: `${now - 3600}.5616593` })).toBe("");
});

test("a page holds the messages nearest to oldest, unless latest is given", async () => {
  const { history, now } = await counted();
  expect(await history({ oldest: "1", limit: 2 })).toBe("21");
  expect(await history({ oldest: "1", latest: String(now), limit: 2 })).toBe("54");
});

test("history has a thread's summary and its broadcasts, but not its other replies", async () => {
  const { slack, as, id, ada, ben, channel, ts } = await workspace();
  await as(ben).chat.postMessage({ channel, thread_ts: ts, text: "Quiet" });
  const loud = await slack.chat.postMessage({ channel, thread_ts: ts, text: "Loud", reply_broadcast: true });
  const [broadcast, parent, ...rest] = (await slack.conversations.history({ channel })).messages;
  expect(rest).toEqual([]);
  expect(broadcast).toMatchObject({
    text: "Loud",
    subtype: "thread_broadcast",
    thread_ts: ts,
    root: { text: "Hello" },
  });
  expect(parent).toMatchObject({
    thread_ts: ts,
    reply_count: 2,
    reply_users: [id(ben), id(ada)],
    reply_users_count: 2,
    latest_reply: loud.ts,
  });
  expect(parent).not.toHaveProperty("replies");
});

test("replies gives a whole thread only for its parent's ts", async () => {
  const { slack, id, ada, channel, ts } = await workspace();
  const replies = (at) => slack.conversations.replies({ channel, ts: at });
  expect(textsOf(await replies(ts))).toEqual(["Hello"]);
  const first = await slack.chat.postMessage({ channel, thread_ts: ts, text: "First" });
  await slack.chat.postMessage({ channel, thread_ts: first.ts, text: "Second" });
  expect((await replies(ts)).messages).toMatchObject([
    { text: "Hello" },
    { text: "First", parent_user_id: id(ada) },
    { text: "Second" },
  ]);
  expect(textsOf(await replies(first.ts))).toEqual(["First"]);
  expect(await errorOf(replies("1700000000.000001"))).toBe("thread_not_found");
});

test("a deleted parent leaves a tombstone until its last reply goes", async () => {
  const { slack, channel, ts } = await workspace();
  const reply = await slack.chat.postMessage({ channel, thread_ts: ts, text: "Reply" });
  await slack.chat.delete({ channel, ts });
  expect((await slack.conversations.history({ channel })).messages).toMatchObject([
    { subtype: "tombstone", reply_count: 1 },
  ]);
  await slack.chat.delete({ channel, ts: reply.ts });
  expect((await slack.conversations.history({ channel })).messages).toEqual([]);
});

test("metadata's payload comes only when it is asked for", async () => {
  const { slack, channel } = await workspace();
  const metadata = { event_type: "deployed", event_payload: { build: 12 } };
  await slack.chat.postMessage({ channel, text: "Done", metadata });
  const read = async (args) => (await slack.conversations.history({ channel, ...args })).messages[0].metadata;
  expect(await read()).toEqual({ event_type: "deployed" });
  expect(await read({ include_all_metadata: true })).toEqual(metadata);
  expect(await errorOf(slack.chat.postMessage({ channel, text: "a", metadata: { build: 12 } }))).toBe(
    "invalid_metadata_schema",
  );
  const huge = { ...metadata, event_payload: { log: "x".repeat(16_000) } };
  expect(await errorOf(slack.chat.postMessage({ channel, text: "a", metadata: huge }))).toBe("metadata_too_large");
});

test("a message that was read before follows a new emoji, and a reset", async () => {
  const { world, ada, lab, channel, slack } = await workspace();
  world.as(ada).postMessage({ channel: lab, text: ":orgworld-party:" });
  const latest = async () => (await slack.conversations.history({ channel, limit: 1 })).messages[0];
  const typeOf = ({ blocks }) => blocks[0].elements[0].elements[0].type;
  expect(typeOf(await latest())).toBe("text");
  world.checkpoint();
  world.as(ada).addCustomEmoji("orgworld-party");
  expect(typeOf(await latest())).toBe("emoji");
  world.reset();
  expect(typeOf(await latest())).toBe("text");
});
