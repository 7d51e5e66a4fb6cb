const { createWorld } = require("orgworld");

// A CommonJS project meets both builds.
async function main() {
  const world = await createWorld({ preset: "startup" });
  for (const { openSql, toPgMem } of [require("orgworld/sql"), await import("orgworld/sql")]) {
    console.log(
      await (await openSql(world)).execute("select key from tickets where key like 'SUP-_' order by key limit 1"),
    );
    await toPgMem(world).catch((error) => console.log(error.message));
  }
}

void main();
