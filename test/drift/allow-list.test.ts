import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT_INS } from "@orgworld/adapters";
import { expect, test } from "vitest";
import { ROOT } from "../support/command.ts";

test("the page on seams lists exactly the operations that drift may call", () => {
  const [, table] = readFileSync(join(ROOT, "docs/seams.md"), "utf8").split("### What it calls");
  const listed = Array.from(table.matchAll(/^\|.*/gm), ([row]) => row.match(/(?<=`)[\w.]+(?=`)/g) ?? []);
  expect(listed.flat()).toEqual(
    Object.values(BUILT_INS).flatMap(({ drift }) => drift.probes.map(({ operation }) => operation)),
  );
});
