import { readFile, stat } from "node:fs/promises";
import { extname, resolve } from "node:path";
import { isCompressed } from "@orgworld/storage";
import { isRecord, type OptionPath, OrgworldError, show } from "@orgworld/store";

export interface WorldFile {
  readonly options: Record<string, unknown>;
  /** The file's name, with the line of this key if it is known. */
  placeOf(path: OptionPath): string;
}

const MOST_BYTES = 1024 * 1024;
const MOST_EXPANDED = 4 * MOST_BYTES;
const DATA = [".yaml", ".yml", ".json"];
const CODE = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];
const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file. `orgworld init` writes one",
  EACCES: "it may not be read",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8. Save it in that encoding",
};

/** Lines that get into a file by pasting, and that the parser's own message would not explain. */
const STRAYS: readonly (readonly [RegExp, string])[] = [
  [/^```/, "remove the Markdown fence around the file"],
  [/^\s*\/[/*]/, "a comment must start with #"],
  [/\u00A0/, "the line has a no-break space. Replace it with an ordinary one"],
];

function refusal(place: string, problem: string): OrgworldError {
  return new OrgworldError("invalid-option", `${place}: ${problem.replace(/\.$/, "")}.`);
}

/**
 * A key whose entries are all commented out has no value, but stays, so that a misspelt one is still refused.
 * Only a fault's `value` means its null.
 */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isRecord(value)) return value ?? undefined;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, key === "value" ? item : withoutNulls(item)]),
  );
}

/** JSON is read as YAML too, which gives each key's line and refuses a key that stands twice. */
async function readData(file: string): Promise<WorldFile> {
  const { isMap, isNode, isScalar, LineCounter, parseDocument } = await import("yaml");
  const { expandAliases, misreadingIn } = await import("./yaml-checks.ts");
  const text = new TextDecoder("utf-8", { fatal: true })
    .decode(await readFile(file))
    .replace(/\r\n?/g, "\n")
    .normalize();
  if (text.trim() === "") throw refusal(file, "it is empty. `orgworld init` writes a world file");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const at = (offset: number | undefined): string =>
    offset === undefined ? file : `${file}:${lineCounter.linePos(offset).line}`;
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const line = text.split("\n")[lineCounter.linePos(fault.pos[0]).line - 1] ?? "";
    const problem = fault.code === "MULTIPLE_DOCS" ? "a world file holds one document" : fault.message;
    throw refusal(at(fault.pos[0]), STRAYS.find(([form]) => form.test(line))?.[1] ?? `${problem}, in ${show(line)}`);
  }

  const misreading = misreadingIn(document, text) ?? expandAliases(document, MOST_EXPANDED);
  if (misreading) throw refusal(at(misreading.offset), misreading.problem);

  const offsetOf = (path: OptionPath): number | undefined => {
    if (path.length === 0) return undefined;
    const parent: unknown = document.getIn(path.slice(0, -1), true);
    const pair = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))
      : undefined;
    const node: unknown = pair?.key ?? document.getIn(path, true);
    return isNode(node) ? node.range?.[0] : offsetOf(path.slice(0, -1));
  };
  const options = withoutNulls(document.toJS()) as WorldFile["options"] | undefined;
  return { options: options ?? {}, placeOf: (path) => at(offsetOf(path)) };
}

async function readCode(file: string, orgworld: object | undefined): Promise<WorldFile> {
  const { createJiti } = await import("jiti");
  // It gets this very copy of orgworld, installed beside it or not, so that its tables and errors are ours.
  const jiti = createJiti(resolve(file), {
    virtualModules: { orgworld: orgworld ?? (await import("./definitions.ts")) },
    moduleCache: false,
    fsCache: false,
    interopDefault: false,
  });
  const loaded = await jiti.import<{ default?: WorldFile["options"] }>(resolve(file));
  if (loaded.default) return { options: loaded.default, placeOf: () => file };
  throw refusal(file, "it must export its options as the default: export default { seed: 42 }");
}

/** `orgworld` is what a file of code gets when it imports that name. It defaults to this release. */
export async function readWorldFile(file: string, orgworld?: object): Promise<WorldFile> {
  const extension = extname(file).toLowerCase();
  if (await isCompressed(file))
    throw refusal(
      file,
      "it is not a world file. A snapshot is for openSnapshot, runTrials and the commands that take --with",
    );
  if (![...DATA, ...CODE].includes(extension))
    throw refusal(file, `a world file's name must end in ${[...DATA, ...CODE].join(", ")}`);
  try {
    const stats = await stat(file);
    if (!stats.isFile()) throw refusal(file, "it is not a file");
    if (stats.size > MOST_BYTES)
      throw refusal(file, `it has ${stats.size} bytes, and a world file may have ${MOST_BYTES}`);
    const read = await (DATA.includes(extension) ? readData(file) : readCode(file, orgworld));
    if (isRecord(read.options)) return read;
    throw refusal(file, `it must hold keys such as seed and preset, not ${show(read.options)}`);
  } catch (error) {
    if (error instanceof OrgworldError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw refusal(file, CAUSES[code] ?? message);
  }
}
