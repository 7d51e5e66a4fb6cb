import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { matchRoute, tidyPath } from "@orgworld/runtime";
import { expect, test } from "vitest";
import { ROOT } from "../support/command.ts";
import { callsOf } from "../support/tour.ts";
import { departures, sampleWitness } from "./witness.ts";

/** The vendors' specs and recordings. Their licences keep them out of this repository. */
const CONTRACTS = process.env.ORGWORLD_CONTRACTS ?? join(ROOT, "../shared/contracts");
/** Other kinds were edited or pieced together, so they show what may appear and not what must. */
const WHOLE_KINDS = ["recording", "proxied-recording"];

export function contractText(path) {
  return readFileSync(join(CONTRACTS, path), "utf8");
}

export function contractJson(path) {
  return JSON.parse(contractText(path));
}

export function contractFiles(folder) {
  return readdirSync(join(CONTRACTS, folder)).map((name) => `${folder}/${name}`);
}

/** Each recorded exchange, with the operation of ours that its request reaches. */
export function recordingsOf(system, pathOf = (request) => request.path) {
  return [`${system.name}/recordings`, `${system.name}/recordings-elv2`]
    .filter((folder, index) => index === 0 || existsSync(join(CONTRACTS, folder)))
    .flatMap(contractFiles)
    .map((file) => ({ file, isError: file.includes("/error-"), ...contractJson(file) }))
    .map((each) => ({
      ...each,
      operation: matchRoute(system, each.request.method, tidyPath(pathOf(each.request))).endpoint?.name,
    }));
}

/**
 * Holds each answer of the tour against the vendor's word: no field that the vendor lacks, no wrong type, and none
 * missing that every recording has.
 *
 * - `specOf(call)` gives the witnesses from the spec.
 * - `isComparable(call, recording)` narrows the operation's recordings, such as to one API version.
 * - `maps` matches the paths of objects whose keys are data.
 * - `exceptions` are `[pattern, reason]`, where the pattern matches `<operation> <path>: <departure>`.
 */
export function testContract({ system, tour, specOf, pathOf, isComparable = () => true, maps = /(?!)/, exceptions }) {
  async function findings() {
    const recordings = recordingsOf(system, pathOf);
    const answered = (await callsOf(tour)).filter(({ answer }) => typeof answer === "object" && answer !== null);
    const lines = answered.flatMap((call) => {
      const samples = recordings
        .filter(({ isError, operation }) => (call.ok ? !isError && operation === call.operation : isError))
        .filter((recording) => typeof recording.response.body === "object" && isComparable(call, recording))
        .map(({ source, response }) => sampleWitness(response.body, WHOLE_KINDS.includes(source.kind)));
      const witnesses = [...samples, ...specOf(call)];
      const found =
        witnesses.length > 0 ? departures(call.answer, witnesses, (path) => maps.test(path)) : [": no evidence"];
      return found.map((line) => `${call.operation} ${line}`);
    });
    return [...new Set(lines)];
  }

  test(`${system.title}'s answers have the vendor's shapes`, async () => {
    expect((await findings()).filter((line) => !exceptions.some(([pattern]) => pattern.test(line)))).toEqual([]);
  });

  test(`every exception for ${system.title} has a reason and is still needed`, async () => {
    const lines = await findings();
    expect(exceptions.filter(([pattern, reason]) => !reason || !lines.some((line) => pattern.test(line)))).toEqual([]);
  });
}
