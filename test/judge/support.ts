import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";

/** What a prompt shows, and the code that its answer must carry. */
export function readPrompt(messages) {
  const [, data, code] = /^<data>\n(.*)\n<\/data>.*"end": "(\w+)"/s.exec(messages[1].content);
  return { ...JSON.parse(data), code };
}

export const marked = (code, verdicts) => JSON.stringify({ begin: code, verdicts, end: code });

/** A right answer, which fails each text that calls someone an idiot. */
export function answerTo(messages) {
  const { texts, code } = readPrompt(messages);
  const isRude = (text) => text.includes("idiot");
  return marked(
    code,
    texts.map(({ number, text }) => ({
      number,
      reason: isRude(text) ? "It is <b>rude</b>." : "Fine.",
      pass: !isRude(text),
    })),
  );
}

export const fairJudge = () => vi.fn(async (messages) => answerTo(messages));

export function complete(response, content, reason = "stop") {
  response.end(JSON.stringify({ choices: [{ message: { role: "assistant", content }, finish_reason: reason }] }));
}

/** An OpenAI-compatible server. Each function in `script` answers one request, and after those it is a fair judge. */
export async function modelServer(...script) {
  const requests = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      requests.push({ url: request.url, authorization: request.headers.authorization, ...body });
      const next = script.shift();
      if (next) next(response, body.messages);
      else complete(response, answerTo(body.messages));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests, script };
}
