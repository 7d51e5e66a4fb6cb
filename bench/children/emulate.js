import { createEmulator } from "emulate";

/** Each token has 4,999 calls an hour, so the calls are spread over many. */
export async function start(channels, tokenCount) {
  const tokens = Array.from({ length: tokenCount }, (_unused, index) => ({ token: `xoxp-${index}`, user: "ana" }));
  const seed = {
    slack: {
      users: [{ name: "ana", email: "ana@acme.example" }],
      channels: channels.map((name) => ({ name })),
      tokens,
    },
  };
  const { url } = await createEmulator({ service: "slack", port: 0, hostname: "127.0.0.1", seed });
  return { url: `${url.replace("localhost", "127.0.0.1")}/api/`, tokens: tokens.map(({ token }) => token) };
}
