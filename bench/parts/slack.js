import { child, cpuPerRequest, load, mirrored, send } from "../measure.js";

const CHANNELS = Array.from({ length: 20 }, (_unused, index) => `bench-${index}`);
const TEXT = "The export finished, and the numbers match the report";
const unit = "µs";

function caller({ url, tokens }) {
  return (method, args, index = 0) => ({
    url: url + method,
    headers: {
      authorization: `Bearer ${tokens[index % tokens.length]}`,
      "content-type": "application/x-www-form-urlencoded",
    },
    body: new URLSearchParams(args).toString(),
  });
}

async function workspace(server, access) {
  const call = caller(access);
  const { channels } = JSON.parse(await send(call("conversations.list", { limit: 999 })));
  const ids = channels.filter(({ name }) => CHANNELS.includes(name)).map(({ id }) => id);
  const channelAt = (index) => ids[index % ids.length];
  const post = (index, more) =>
    call("chat.postMessage", { channel: channelAt(index), text: `${TEXT} ${index}`, ...more }, index);
  const history = (index) => call("conversations.history", { channel: channelAt(index), limit: 100 }, index);
  return {
    server,
    post,
    history: (count) => ({ server, count, callAt: history }),
    posts: (count) => ({ server, count, callAt: post }),
    /** Spread over many threads, since a real one has few replies. */
    async replies(count) {
      const pages = await Promise.all(ids.map(async (_id, index) => JSON.parse(await send(history(index))).messages));
      return {
        server,
        count,
        callAt: (index) =>
          post(index, { thread_ts: pages[index % ids.length][Math.floor(index / ids.length) % 100].ts }),
      };
    },
  };
}

async function ours(messages) {
  const server = child("orgworld");
  return workspace(server, await server.serveMessages(CHANNELS, messages, TEXT));
}

async function theirs(messages) {
  const server = child("emulate");
  const space = await workspace(server, await server.start(CHANNELS, 100));
  await load(messages, space.post);
  return space;
}

export async function* slack() {
  const hono = child("hono");
  const [usual, large, peer, largePeer] = [
    await ours(20_000),
    await ours(200_000),
    await theirs(20_000),
    await theirs(200_000),
  ];

  const histories = [
    usual.history(1000),
    await mirrored(hono, usual.history(1000)),
    peer.history(300),
    large.history(1000),
    largePeer.history(100),
  ];
  const [history, bare, peerHistory, largeHistory, largePeerHistory] = await cpuPerRequest(histories);
  yield { work: "Slack history, 100 of 20,000 messages", unit, ours: history, peer: "Hono", theirs: bare, most: 1.5 };
  yield { work: "The same", unit, ours: history, peer: "emulate", theirs: peerHistory, most: 0.5 };
  yield {
    work: "Slack history, 100 of 200,000",
    unit,
    ours: largeHistory,
    peer: "emulate",
    theirs: largePeerHistory,
    most: 0.1,
  };
  yield { work: "The same", unit, ours: largeHistory, peer: "at 20,000", theirs: history, most: 1.3 };

  const [reply, largeReply] = await cpuPerRequest([await usual.replies(1500), await large.replies(1500)]);
  yield {
    work: "Slack thread reply, 200,000 messages",
    unit,
    ours: largeReply,
    peer: "at 20,000",
    theirs: reply,
    most: 1.3,
  };

  const [post, barePost, peerPost] = await cpuPerRequest([
    usual.posts(2000),
    await mirrored(hono, usual.posts(2000)),
    peer.posts(1000),
  ]);
  yield { work: "Slack post, 20,000 messages or more", unit, ours: post, peer: "Hono", theirs: barePost, most: 1.5 };
  yield { work: "The same", unit, ours: post, peer: "emulate", theirs: peerPost };
  await Promise.all([hono, usual.server, large.server, peer.server, largePeer.server].map((server) => server.stop()));
}
