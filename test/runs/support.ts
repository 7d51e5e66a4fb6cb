import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { orgworld, scratch } from "../support/command.ts";

export const GREETING = ["eval", "greeting", "--preset", "startup", "--scale", "0.1"];
export const HELLO = ["--command", "echo Hello"];

export function folderWith(files = {}, env = {}) {
  const cwd = scratch();
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  for (const [name, text] of Object.entries(files)) write(name, text);
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return { cwd, read, write, run: (...flags) => orgworld(flags, { cwd, env }) };
}

export const refusal = (cause) => ({ code: 2, stderr: expect.stringContaining(cause) });
