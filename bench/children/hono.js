import { once } from "node:events";
import { serve } from "@hono/node-server";
import { Hono } from "hono";

let answers;
let served = 0;

/** The ceiling: it parses the same input and serialises the same answers in turn, and does nothing else. */
const app = new Hono().all("*", async ({ req, json }) => {
  if (req.method === "GET") req.query();
  else await (req.header("content-type").includes("json") ? req.json() : req.parseBody());
  return json(answers[served++ % answers.length]);
});
const server = serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" });
const listening = once(server, "listening");

export async function answerWith(given) {
  answers = given;
  await listening;
  return `http://127.0.0.1:${server.address().port}`;
}
