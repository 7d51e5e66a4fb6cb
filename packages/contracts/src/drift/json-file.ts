import { readFile, stat } from "node:fs/promises";
import { fileError, OrgworldError } from "@orgworld/store";
import type { z } from "zod";

const LARGEST_FILE = 256 * 1024 * 1024;

/** No error quotes the file, as the parser's own would: a recording is full of credentials. */
export async function readJsonFile<Content>(path: string, schema: z.ZodType<Content>, what: string): Promise<Content> {
  const refusal = (problem: string): OrgworldError => new OrgworldError("invalid-file", `${problem}.`);
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw refusal("it is not a file");
    if (stats.size > LARGEST_FILE) throw refusal(`it has ${stats.size} bytes, and may have ${LARGEST_FILE}`);
    const text = new TextDecoder().decode(await readFile(path));
    if (text.trim() === "") throw refusal("it is empty");
    if (text.includes("\0")) throw refusal("it is not UTF-8 text. Unpack it, or save it in that encoding");
    const result = schema.safeParse(JSON.parse(text));
    if (result.success) return result.data;
    throw refusal(
      `it is not ${what}: ${result.error.issues[0]?.path.join(".") || "its top"} is absent or of the wrong type`,
    );
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw fileError(path, error);
    const [, place] = / at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(error.message) ?? [];
    throw fileError(
      path,
      refusal(`it is not valid JSON${place ? `, from character ${place}` : ""}. Save ${what} again, without edits`),
    );
  }
}
