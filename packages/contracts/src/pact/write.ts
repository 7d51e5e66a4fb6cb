import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { aBoolean, checkedOptions, fileError, keyed, OrgworldError, pathOf } from "@orgworld/store";
import { buildPacts, type Logs, type PactOptions, pactOptions } from "./pacts.ts";

/** How contracts are named and written. */
export interface WritePactsOptions extends PactOptions {
  /** Replaces files that exist. Otherwise one that does is an error, and nothing is written. */
  readonly overwrite?: boolean | undefined;
}

const writeOptions = keyed({ ...pactOptions.shape, overwrite: aBoolean.optional() });

/** Writes `<consumer>-<system>.json` for each system into a folder, and resolves to the files' paths. */
export async function writePacts(folder: string | URL, logs: Logs, options: WritePactsOptions = {}): Promise<string[]> {
  checkedOptions("writePacts", writeOptions, options);
  const place = pathOf(folder);
  const files = Object.values(buildPacts("writePacts", logs, options)).map((pact) => ({
    path: join(place, `${pact.consumer.name}-${encodeURIComponent(pact.provider.name)}.json`),
    text: `${JSON.stringify(pact, undefined, 2)}\n`,
  }));
  if (files.length === 0) throw new OrgworldError("misuse", "writePacts: none of the calls makes a contract.");
  const taken = options.overwrite ? undefined : files.find(({ path }) => existsSync(path));
  if (taken)
    throw new OrgworldError("invalid-file", `${taken.path}: it exists already. Remove it, or ask to overwrite it.`);
  try {
    await mkdir(place, { recursive: true });
    for (const { path, text } of files) await writeFile(path, text, { flag: options.overwrite ? "w" : "wx" });
  } catch (error) {
    throw fileError(place, error);
  }
  return files.map(({ path }) => path);
}
