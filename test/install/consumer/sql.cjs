const { createWorld } = require("orgworld");

// A CommonJS project meets both builds.
async function main() {
  const world = await createWorld({ preset: "startup" });
  for (const { openSql } of [require("orgworld/sql"), await import("orgworld/sql")])
    await openSql(world).catch((error) => console.log(error.message));
}

void main();
