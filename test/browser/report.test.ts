import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { saveRun } from "../inspector/runs.ts";
import { MARKUP } from "../inspector/support.ts";
import { orgworld, scratch, serverForTest } from "../support/command.ts";
import { overflowOf, tabTo, useBrowser } from "./support.ts";

const open = useBrowser();

test("from the grid to a failed trial, and by its command into the inspector", async () => {
  const folder = scratch();
  const [before, after, report] = ["v1.jsonl", "v2.jsonl", "report.html"].map((name) => join(folder, name));
  await saveRun(before, "v1", false);
  await saveRun(after, "v2", true);
  await orgworld(["eval", "--from", after, "--baseline", before, "--html", report]);

  const page = await open(pathToFileURL(report).href);
  expect(await page.locator(".curve polyline").count()).toBe(2);
  expect(await page.locator("body").evaluate((body) => getComputedStyle(body).fontSize)).toBe("14px");
  await tabTo(page, page.getByRole("link", { name: "kickoff, seed 42: 0/4 passed" }));
  await page.keyboard.press("Enter");
  const trial = page.locator(".trial[open]");
  await trial.locator(".call summary").click();
  const text = await trial.innerText();
  for (const part of ["0 of 4 checks met", "POST /api/chat.postMessage", "in #general", MARKUP])
    expect(text).toContain(part);
  await page.setViewportSize({ width: 375, height: 700 });
  expect(await overflowOf(page)).toBe(0);

  const verdict = await trial.locator(".verdict").innerText();
  const [, flags] = (await trial.locator(".command").innerText()).split("npx orgworld serve ");
  const { inspector } = await serverForTest(flags.split(" "));
  await page.goto(inspector);
  expect(await page.locator(".verdict").innerText()).toBe(verdict);
  expect(await page.locator("#reply").inputValue()).toBe(MARKUP);
  await page.goto("about:blank");
});
