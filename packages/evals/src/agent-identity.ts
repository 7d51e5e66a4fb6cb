import { accessSync, constants, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathOf, sha256 } from "@orgworld/store";
import type { AgentOption } from "./agent.ts";

const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|rb|sh|bash|go|java|jar|kt|php|ps1)$/;
const JS_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.{1,2}\/[^"']+)["']/g;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+\.?([\w.]*)[ \t]+)?import[ \t]+([\w., ]+)/gm;
const NOT_OWN_FOLDER = /^(?:\.|(?:node_modules|venv|__pycache__|target|dist|build)$)/;
const MOST_FOLDERS = 1000;
const JS_ENDINGS = ["", ".ts", ".js", ".mts", ".mjs", ".cjs", "/index.ts", "/index.js"];

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    // A word of a command need not be a path at all.
    return false;
  }
}

function isFile(path: string): boolean {
  return isReadable(path) && statSync(path).isFile();
}

function pythonFiles(folder: string, ...modules: string[]): string[] {
  const path = join(folder, ...modules.flatMap((name) => name.split(".")));
  return [`${path}.py`, join(path, "__init__.py"), join(path, "__main__.py")];
}

/** The paths that a JavaScript or Python file may import from its own project. */
function localImports(file: string, text: string): string[] {
  const folder = dirname(file);
  if (file.endsWith(".py"))
    return [...text.matchAll(PYTHON_IMPORT)].flatMap(([, parent = "", names = ""]) =>
      [folder, resolve()].flatMap((root) =>
        ["", ...names.split(/[, ]+/)].flatMap((name) => pythonFiles(root, parent, name)),
      ),
    );
  return [...text.matchAll(JS_IMPORT)].flatMap(([, specifier = ""]) => {
    const path = join(folder, specifier);
    return [...JS_ENDINGS.map((ending) => path + ending), path.replace(/js$/, "ts")];
  });
}

/** The program, the scripts among its arguments, and the module after Python's `-m`. */
function filesInCommand(command: string | readonly string[]): string[] {
  const words = [command].flat().flatMap((text) => [text, ...text.split(/[\s"';&|()]+/)]);
  return words.flatMap((word, index) => {
    if (words[index - 1] === "-m") return pythonFiles("", word);
    return SOURCE_FILE.test(word) || (index < 2 && word.startsWith("./")) ? [word] : [];
  });
}

/** The source files in the working directory and below it, nearest first. */
function filesInProject(): string[] {
  const folders = [resolve()];
  const files: string[] = [];
  for (const folder of folders) {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((left, right) =>
      left.name < right.name ? -1 : 1,
    );
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) files.push(path);
      else if (!NOT_OWN_FOLDER.test(entry.name) && folders.length < MOST_FOLDERS && isReadable(path))
        folders.push(path);
    }
  }
  return files.filter((path) => SOURCE_FILE.test(path));
}

function digestSources(entries: readonly string[]): string[] {
  const files = new Set(entries.filter(isFile).map((path) => resolve(path)));
  const digests = [];
  for (const file of files) {
    const bytes = readFileSync(file);
    digests.push(sha256(bytes));
    if (SOURCE_FILE.test(file)) for (const path of localImports(file, bytes.toString()).filter(isFile)) files.add(path);
  }
  return digests;
}

/** Changes with the agent's code, so that a run is not resumed or merged across an edit. */
export function identifyAgent(agent: AgentOption): unknown {
  if (typeof agent === "function") return String(agent);
  if ("module" in agent) return digestSources([pathOf(agent.module)]);
  // A command such as `npm start` names no file.
  const named = filesInCommand(agent.command).filter(isFile);
  return [agent.command, digestSources(named.length > 0 ? named : filesInProject())];
}
