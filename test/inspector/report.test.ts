import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { orgworld } from "../support/command.ts";
import { saveRun } from "./runs.ts";
import { hazardsIn, linksIn, MARKUP, wordsIn } from "./support.ts";

const cwd = mkdtempSync(join(tmpdir(), "orgworld-report-"));
const read = (name) => readFileSync(join(cwd, name), "utf8");
let run;
beforeAll(async () => {
  await saveRun(join(cwd, "old.jsonl"), "v1", false);
  run = await saveRun(join(cwd, "new run.jsonl"), MARKUP, true);
});
afterAll(() => rmSync(cwd, { recursive: true }));

test("the report has the figures, both runs and each failed trial, and nothing that could run or load", async () => {
  const { code } = await orgworld(
    ["eval", "--from", "new run.jsonl", "--baseline", "old.jsonl", "--html", "out/report.html"],
    { cwd },
  );
  const html = read("out/report.html");
  const words = wordsIn(html);
  expect(code).toBe(1);
  expect(hazardsIn(html)).toEqual([]);
  expect(html).toContain(
    `default-src &#39;none&#39;; style-src &#39;sha256-${createHash("sha256")
      .update(/<style>(.*?)<\/style>/s.exec(html)[1])
      .digest("base64")}&#39;`,
  );
  expect(words).toContain(`Evaluation report ${MARKUP} 8 trials · 2 tasks · 1 seed`);
  expect(words).toMatch(/Pass rate 0.0% .*pass\^4 0.0% .*Collateral in messages in greeting 4 of 4/);
  expect(words).toMatch(/Worse by more than noise .*greeting 100.0% 0.0% -100.0 .*Seed 42 greeting 0\/4 kickoff 0\/4/);
  expect(words).toMatch(/Created message .* in #general Channel #general Author [A-Z]/);
  for (const { id } of run.results) expect(words).toContain(`npx orgworld serve --run 'new run.jsonl' --trial ${id}`);
  expect(linksIn(html)).toHaveLength(2);
  for (const href of linksIn(html)) expect(html).toContain(`id="${href.slice(1)}"`);
});

test("thousands of failures make a small report, which says what it left out and keeps a rare kind", async () => {
  const record = JSON.parse(read("new run.jsonl").split("\n")[0]);
  const long = Array.from({ length: 60 }, () => ({ ...record.calls[0], answer: "x".repeat(1000) }));
  const lines = Array.from({ length: 2000 }, (_, count) => ({
    ...record,
    // As in a run that has not been migrated.
    company: count < 50 ? record.company : null,
    companySnapshot: count === 0 ? record.companySnapshot : undefined,
    id: `t${count}`,
    case: `c${count % 200}`,
    // A task that is not at hand must not stop the report.
    task: { ...record.task, name: "mine" },
    world: { ...record.world, seed: count % 200 },
    attempt: Math.floor(count / 200) + 1,
    calls: count % 200 < 10 ? long : [],
    ...(count === 1999 && { outcome: "timeout", error: "The rare one" }),
  }));
  writeFileSync(join(cwd, "many.jsonl"), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  expect(await orgworld(["eval", "--from", "many.jsonl", "--html", "many.html"], { cwd })).toMatchObject({
    code: 0,
    stderr: "",
  });
  const html = read("many.html");
  expect(html.length).toBeLessThan(6_000_000);
  expect(html.match(/id="trial-/g)).toHaveLength(100);
  expect(html).toContain('id="trial-t1999"');
  expect(wordsIn(html)).toMatch(
    /the 50 seeds with the most failures, of 200.*holds 100 of them in full.*lists 1,000 more.*other 900.*20 calls left out.*Rows go by their ids/,
  );
});

test.each([
  [["--html", "./old.jsonl"], "holds a run"],
  [["--html", "both", "--junit", "both"], "cannot both write"],
])("%j is refused", async (flags, message) => {
  const before = read("old.jsonl");
  expect(await orgworld(["eval", "--from", "old.jsonl", ...flags], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(read("old.jsonl")).toBe(before);
});
