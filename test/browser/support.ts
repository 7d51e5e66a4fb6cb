import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

/** Without these, Chromium calls its maker's hosts. */
const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function executable() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser"].map((name) => join(folder, name)),
  );
  const found = process.env.ORGWORLD_CHROMIUM ?? onPath.find(existsSync);
  if (found) return found;
  throw new Error("These tests need Chromium. Put it on the PATH, or name it in ORGWORLD_CHROMIUM.");
}

/** Gives a function that opens a tab. Its test fails on a console error, a dialog or a request for anywhere else. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: executable(), args: OFFLINE });
  });
  afterAll(() => browser.close());

  return async (url, options = {}) => {
    const page = await browser.newPage({ viewport: { width: 1360, height: 900 }, ...options });
    const troubles = [];
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("dialog", (dialog) => {
      troubles.push(`A dialog: ${dialog.message()}`);
      void dialog.dismiss();
    });
    await page.context().route(
      ({ protocol, hostname }) => protocol !== "file:" && hostname !== "127.0.0.1",
      (route) => {
        troubles.push(`A request for ${route.request().url()}`);
        return route.abort();
      },
    );
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export function overflowOf(page) {
  return page.evaluate("document.documentElement.scrollWidth - innerWidth");
}

/** Presses Tab until something has the focus. */
export async function tabTo(page, locator) {
  for (let presses = 0; presses < 200; presses++) {
    await page.keyboard.press("Tab");
    if (await locator.evaluate((element) => element.matches(":focus-visible"))) return;
  }
  throw new Error(`The keyboard never reached ${locator}.`);
}
