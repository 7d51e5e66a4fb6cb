#!/usr/bin/env node
import module from "node:module";

// From Node 22 on, this spares each start the compiling of the code.
module.enableCompileCache?.();
await import("../dist/cli.mjs");
