import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { AWKWARD, busyTrial } from "../support/awkward.ts";
import { orgworld, scratch } from "../support/command.ts";

async function exporter() {
  const [{ trial }, cwd] = [await busyTrial(), scratch()];
  await trial.save(join(cwd, "trial"));
  return { trial, cwd, run: (...flags) => orgworld(["export", "--world", "trial", ...flags], { cwd }) };
}

test("JSON Lines hold every row exactly, with times as ISO text", async () => {
  const { trial, cwd, run } = await exporter();
  const { rows } = JSON.parse((await run("--out", "out", "--format", "jsonl", "--json")).stdout);
  const times = (_key, value) => (/^\d{4}-.{14}\.\d{3}Z$/.test(value?.trim?.()) ? Date.parse(value) : value);
  for (const [table, expected] of Object.entries(trial.state())) {
    const lines = readFileSync(join(cwd, "out", `${table}.jsonl`), "utf8")
      .split("\n")
      .slice(0, -1);
    expect(
      lines.map((line) => JSON.parse(line, times)),
      table,
    ).toEqual(JSON.parse(JSON.stringify(expected), times));
    expect(rows[table]).toBe(expected.length);
  }
});

test("another parser reads the CSV back, and no cell is a formula", async () => {
  const { trial, cwd, run } = await exporter();
  await run("--out", "out");
  const read = (table) =>
    Papa.parse(readFileSync(join(cwd, "out", `${table}.csv`), "utf8"), {
      header: true,
      delimiter: ",",
      newline: "\n",
      skipEmptyLines: true,
    });
  for (const [table, expected] of Object.entries(trial.state())) {
    const { data, errors } = read(table);
    expect([errors, data.map(({ id }) => id)], table).toEqual([[], expected.map(({ id }) => id)]);
    expect(data.flatMap(Object.values).filter((cell) => /^[=+@\t\r-]/.test(cell) && !/^-[\d.]+$/.test(cell))).toEqual(
      [],
    );
  }
  const ticket = trial.tickets.find({ summary: AWKWARD });
  const line = read("tickets").data.find(({ id }) => id === ticket.id);
  expect(line.summary).toBe(`'${AWKWARD.replace("␛", "␛241b").replace("\0", "␛0000").replace(" \ud800", " ␛d800")}`);
  expect([Date.parse(line.createdAt), JSON.parse(line.description).type]).toEqual([ticket.createdAt, "doc"]);
  expect(read("vendorIds").data).toContainEqual(
    expect.objectContaining({ system: "slack", vendorId: trial.idsOf(trial.actor).slack, person: trial.actor.id }),
  );
});

test("one system can be exported alone, and nothing is overwritten unless asked", async () => {
  const { cwd, run } = await exporter();
  writeFileSync(join(cwd, "messages.csv"), "mine");
  expect(await run("--out", ".", "--system", "slack")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("messages.csv exists. Add --force"),
  });
  expect(readdirSync(cwd)).toEqual(["messages.csv", "trial"]);
  await run("--out", ".", "--system", "slack", "--force");
  expect(readdirSync(cwd)).toEqual(expect.arrayContaining(["channels.csv", "vendorIds.csv"]));
  expect(readdirSync(cwd)).not.toContain("tickets.csv");
  expect(readFileSync(join(cwd, "vendorIds.csv"), "utf8")).not.toContain("jira");
  expect((await run("--out", "postgres://me:hunter2@127.0.0.1/db", "--format", "csv")).stderr).toMatch(
    /^error: --out must be(?!.*hunter2)/,
  );
});

test("a trial's calls are exported as Pact contracts, and a world without calls says so", async () => {
  const { cwd, run } = await exporter();
  const flags = ["--format", "pact", "--out", "pacts"];
  const { files } = JSON.parse((await run(...flags, "--json")).stdout);
  const providers = files.map((file) => JSON.parse(readFileSync(join(cwd, file), "utf8")).provider.name);
  expect(providers.sort()).toEqual(["calendar", "jira", "salesforce", "slack"]);
  expect((await run(...flags)).stderr).toContain("it exists already");
  expect((await run(...flags, "--force")).code).toBe(0);
  expect((await orgworld(["export", "--preset", "startup", ...flags], { cwd })).stderr).toContain("has had no calls");
});
