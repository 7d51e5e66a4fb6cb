import { expect, test } from "vitest";
import { folderWith, GREETING, HELLO, refusal } from "../runs/support.ts";
import { answerTo, complete, modelServer } from "./support.ts";

const KEY = "sk-judge-0123456789";
const RUDE = ["--command", "echo Hello, idiot"];
const withKey = (files = {}) => folderWith(files, { ORGWORLD_JUDGE_API_KEY: KEY, OPENAI_API_KEY: "sk-other-key" });
const status =
  (code, headers = {}) =>
  (response) =>
    response.writeHead(code, headers).end(`Bad key ${KEY}`);
const drop = (response) => response.destroy();

test("an endpoint passes and fails trials, and its findings are reported and graded again without it", async () => {
  const { url, requests } = await modelServer();
  const { run, read } = withKey();
  const passed = await run(...GREETING, ...HELLO, "--judge", `${url}/`, "--judge-model", "small");
  expect(passed).toMatchObject({ code: 0, stdout: expect.not.stringContaining("unread") });
  const reports = ["--out", "run.jsonl", "--html", "run.html", "--junit", "run.xml"];
  expect((await run(...GREETING, ...RUDE, "--judge", `${url}/chat/completions`, ...reports)).code).toBe(1);
  for (const file of ["run.html", "run.xml"]) expect(read(file)).toContain("It is &lt;b&gt;rude");
  expect((await run("eval", "--from", "run.jsonl", "--regrade", "--threshold", "1")).code).toBe(1);
  const sent = { url: "/v1/chat/completions", authorization: `Bearer ${KEY}` };
  expect(requests).toMatchObject([{ ...sent, model: "small" }, sent]);
});

test("a busy endpoint and a malformed answer are tried again", async () => {
  const { url, requests } = await modelServer(
    status(429),
    (response) => response.end("<html>"),
    (response, messages) => complete(response, answerTo(messages), "length"),
  );
  expect((await folderWith().run(...GREETING, ...HELLO, "--judge", url)).code).toBe(0);
  expect(requests.map(({ authorization }) => authorization)).toEqual(Array(4).fill(undefined));
});

test.each([
  ["did not answer", [status(500), status(503), drop], []],
  ["answered 401: Bad key [ORGWORLD_JUDGE_API_KEY]", [status(401)], []],
  ["a redirect", [status(307, { location: "/elsewhere" })], []],
  ["had not finished after 0.5 s", [() => {}], ["--judge-timeout", "0.5s"]],
  ["is not the JSON", Array(3).fill((response) => complete(response, "Looks good!")), []],
])("there is no verdict until the judge is asked again: %s", async (cause, script, flags) => {
  const { url, requests } = await modelServer(...script);
  const { run, read } = withKey();
  const first = await run(...GREETING, ...HELLO, "--judge", url, "--out", "run.jsonl", "--json", ...flags);
  expect(first).toMatchObject(refusal("The judge gave no verdict on 1 trial"));
  const undecided = { outcome: "harness-error", grade: { pass: true }, error: expect.stringContaining(cause) };
  expect(JSON.parse(first.stdout)).toMatchObject({ scored: 0, passRate: null, results: [undecided] });
  expect(read("run.jsonl")).not.toContain(KEY);
  expect(requests).toHaveLength(script.length);

  const regrade = ["--regrade", "--judge", url, "--threshold", "1"];
  expect((await run("eval", "--from", "run.jsonl", ...regrade, "--out", "again.jsonl")).code).toBe(0);
  expect((await run("eval", "--from", "again.jsonl", ...regrade)).code).toBe(0);
  expect(requests).toHaveLength(script.length + 1);
});

test("the key reaches the endpoint, and neither a command nor a module", async () => {
  const { url, requests } = await modelServer();
  const { run } = withKey({
    "agent.mjs": "export default () => `Hello [${process.env.ORGWORLD_JUDGE_API_KEY ?? ''}]`;",
  });
  for (const agent of [
    ["--command", 'echo "Hello [$ORGWORLD_JUDGE_API_KEY]"'],
    ["--agent", "agent.mjs"],
  ]) {
    const { stdout } = await run(...GREETING, ...agent, "--judge", url, "--json");
    expect(JSON.parse(stdout).results).toMatchObject([{ outcome: "pass", answer: "Hello []" }]);
  }
  expect(requests.map(({ authorization }) => authorization)).toEqual([`Bearer ${KEY}`, `Bearer ${KEY}`]);
});

test("a module is a judge, and another one after an edit", async () => {
  const judge = `export default async ([, { content }]) => {
    const code = /"end": "(\\w+)"/.exec(content)[1];
    return JSON.stringify({ begin: code, verdicts: [{ number: 1, reason: "No.", pass: false }], end: code });
  };`;
  const { run, write } = folderWith({ "judge.mjs": judge });
  const flags = [...GREETING, ...HELLO, "-k", "2", "--judge", "judge.mjs", "--out", "run.jsonl"];
  expect((await run(...flags, "--shard", "1/2")).code).toBe(1);
  write("judge.mjs", `${judge} // edited`);
  expect(await run(...flags)).toMatchObject(refusal("judge, so it cannot be resumed"));
});

test.each([
  [["--judge", "missing.mjs"], "missing.mjs"],
  [["--judge", "empty.mjs"], "must export a model"],
  [["--judge", "empty.mjs", "--judge-model", "small"], "is for an endpoint"],
  [["--judge", "ftp://127.0.0.1/v1"], "or a URL such as"],
  [["--judge", ""], "or a URL such as"],
  [["--judge", "http://me:secret@127.0.0.1:1/v1"], "no credentials"],
  [["--judge", "http://127.0.0.1:1/v1", "--judge-timeout", "soon"], '--judge-timeout is "soon"'],
  [["--judge-model", "small"], "without --judge"],
])("%j is refused before any trial", async (flags, cause) => {
  const { run, read } = folderWith({ "empty.mjs": "export default 1;", ran: "" });
  expect(await run(...GREETING, "--command", "echo yes > ran", ...flags)).toMatchObject(refusal(cause));
  expect(read("ran")).toBe("");
});
