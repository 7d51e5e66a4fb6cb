// What programs are written against. After an intended change, run this with `--update`, and read the diff.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "vitest";
import { orgworld, ROOT, scratch, serverForTest } from "../support/command.ts";

function typesOf(entry) {
  const [folder, file] = [scratch(), join(ROOT, `dist/${entry}.d.${entry === "vitest" ? "mts" : "cts"}`)];
  const configObject = {
    projectFolder: ROOT,
    mainEntryPointFilePath: file,
    newlineKind: "lf",
    compiler: { overrideTsconfig: { compilerOptions: { strict: true, module: "NodeNext" }, files: [file] } },
    apiReport: {
      enabled: true,
      reportFileName: entry,
      reportFolder: folder,
      reportTempFolder: folder,
      includeForgottenExports: entry === "index",
    },
  };
  const config = ExtractorConfig.prepare({ configObject, packageJsonFullPath: join(ROOT, "package.json") });
  Extractor.invoke(config, { localBuild: true, messageCallback: (message) => (message.handled = true) });
  // The compiler lists an enum's values in the order in which it first met them, which any edit can change.
  return readFileSync(join(folder, `${entry}.api.md`), "utf8").replace(/(?<=ZodEnum<\{\n)[^}]*(?=\n *\})/g, (values) =>
    values.split("\n").sort().join("\n"),
  );
}

test.each(["index", "sql", "vitest"])(
  "the types of %s are as recorded, and each export is explained",
  async (entry) => {
    const report = typesOf(entry);
    expect(report.match(/(?<=@public \(undocumented\)\n)export .*/g)).toBeNull();
    await expect(report.replace(/^ *\/\/ .*\n/gm, "")).toMatchFileSnapshot(`surface/${entry}.txt`);
  },
);

test("the commands and their flags are as recorded", async () => {
  const names = (await orgworld(["--help"])).stdout.match(/(?<=^ {2})[a-z]+(?= \[options)/gm);
  const lines = [];
  for (const name of names) {
    const flags = (await orgworld([name, "--help"])).stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+( <[^>]+>)?/gm);
    lines.push(...flags.map((flag) => `${name} ${flag}\n`));
  }
  await expect(lines.join("")).toMatchFileSnapshot("surface/flags.txt");
});

test("the control API's routes and the tools' inputs are as recorded", async () => {
  const { control } = await serverForTest(["--preset", "startup"]);
  const { paths } = (await control("GET", "/openapi.json")).body;
  const routes = Object.entries(paths).flatMap(([path, item]) => Object.keys(item).map((verb) => `${verb} ${path}\n`));
  await expect(routes.join("")).toMatchFileSnapshot("surface/routes.txt");

  const { createWorld } = await import("../../dist/index.mjs");
  const tools = (await createWorld({ preset: "startup" })).tools().map(({ name, inputSchema }) => {
    const inputs = Object.keys(inputSchema.properties).map((key) =>
      inputSchema.required?.includes(key) ? key : `${key}?`,
    );
    return `${name}(${inputs.join(", ")})\n`;
  });
  await expect(tools.join("")).toMatchFileSnapshot("surface/tools.txt");
});
