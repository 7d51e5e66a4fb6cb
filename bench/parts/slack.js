import { child, cpuPerRequest, inTurn, load, mirrored, send } from "../measure.js";

const PAGE = 100;
const PAGES_OF_A_CHANNEL = 3;
const DIFFERENT_POSTS = 1000;
const unit = "µs";

/** The calls to one server's workspace. They are spread over its tokens, its channels and the company's texts. */
export async function workspace(server, { url, tokens }, { names, texts }) {
  const call = (method, args, index = 0) => ({
    url: url + method,
    headers: {
      authorization: `Bearer ${tokens[index % tokens.length]}`,
      "content-type": "application/x-www-form-urlencoded",
    },
    body: new URLSearchParams(args).toString(),
  });
  const { channels } = JSON.parse(await send(call("conversations.list", { limit: 999 })));
  const ids = channels.filter(({ name }) => names.includes(name)).map(({ id }) => id);
  for (const channel of ids) await send(call("conversations.join", { channel }));
  const post = (index, text, more) =>
    call("chat.postMessage", { channel: ids[index % ids.length], text, ...more }, index);
  const posts = (moreAt) =>
    Array.from({ length: DIFFERENT_POSTS }, (_unused, index) =>
      post(index, texts[Math.floor((index * texts.length) / DIFFERENT_POSTS)], moreAt?.(index)),
    );
  const history = (channel, cursor, index) => call("conversations.history", { channel, limit: PAGE, cursor }, index);
  return {
    server,
    fill: () => load(texts.length, (index) => post(index, texts[index])),
    /** The newest full pages of each channel. */
    async history(count) {
      const calls = [];
      for (const channel of ids) {
        for (let page = 0, cursor = ""; page < PAGES_OF_A_CHANNEL; page++) {
          const read = history(channel, cursor, calls.length);
          const { messages, response_metadata } = JSON.parse(await send(read));
          if (messages.length === PAGE) calls.push(read);
          cursor = response_metadata?.next_cursor;
          if (!cursor) break;
        }
      }
      return inTurn(server, count, calls);
    },
    /** Each read follows a post in another channel, so no message that was kept can be used unchecked. */
    async betweenPosts({ count, calls }) {
      const { channel } = JSON.parse(await send(call("conversations.create", { name: "benchmark" })));
      const elsewhere = (index) => post(index, texts[index], { channel: channel.id });
      return inTurn(
        server,
        count,
        calls.flatMap((read, index) => [elsewhere(index), read]),
      );
    },
    posts: (count) => inTurn(server, count, posts()),
    /** Spread over many threads, since a real one has few replies. */
    async replies(count) {
      const pages = await Promise.all(ids.map(async (id) => JSON.parse(await send(history(id, ""))).messages));
      const parents = pages.map((page) => page.filter(({ subtype }) => !subtype));
      const threadAt = (index) => {
        const own = parents[index % ids.length];
        return { thread_ts: own[Math.floor(index / ids.length) % own.length].ts };
      };
      return inTurn(server, count, posts(threadAt));
    },
  };
}

/** A generated company, and emulate with as many messages of the same texts. */
async function pair(options) {
  const [server, peer] = [child("orgworld"), child("emulate")];
  const company = await server.serveWorkspace(options);
  const theirs = await workspace(peer, await peer.start(company.names, 100), company);
  await theirs.fill();
  return [await workspace(server, company, company), theirs];
}

export async function* slack() {
  const hono = child("hono");
  const [usual, peer] = await pair({});
  const [large, largePeer] = await pair({ scale: 10 });

  const pages = await usual.history(1000);
  const [history, bare, peerHistory, largeHistory, largePeerHistory] = await cpuPerRequest([
    pages,
    await mirrored(hono, pages),
    await peer.history(300),
    await large.history(1000),
    await largePeer.history(100),
  ]);
  yield { work: "Slack history, 100 messages", unit, ours: history, peer: "Hono", theirs: bare, most: 1.5 };
  yield { work: "The same", unit, ours: history, peer: "emulate", theirs: peerHistory, most: 0.5 };
  const tenfold = { unit, ours: largeHistory };
  yield {
    work: "Slack history in ten times the rows",
    ...tenfold,
    peer: "emulate",
    theirs: largePeerHistory,
    most: 0.1,
  };
  yield { work: "The same", ...tenfold, peer: "`saas`", theirs: history, most: 1.3 };

  const mixed = await usual.betweenPosts(pages);
  const [busy, bareBusy] = await cpuPerRequest([mixed, await mirrored(hono, mixed)]);
  yield { work: "Slack history and posts in turn", unit, ours: busy, peer: "Hono", theirs: bareBusy };

  const [reply, largeReply] = await cpuPerRequest([await usual.replies(1500), await large.replies(1500)]);
  yield {
    work: "Slack thread reply in ten times the rows",
    unit,
    ours: largeReply,
    peer: "`saas`",
    theirs: reply,
    most: 1.3,
  };

  const posts = usual.posts(2000);
  const [post, barePost, peerPost] = await cpuPerRequest([posts, await mirrored(hono, posts), peer.posts(1000)]);
  yield { work: "Slack post", unit, ours: post, peer: "Hono", theirs: barePost, most: 1.5 };
  yield { work: "The same", unit, ours: post, peer: "emulate", theirs: peerPost };
  await Promise.all([hono, usual.server, large.server, peer.server, largePeer.server].map((server) => server.stop()));
}
