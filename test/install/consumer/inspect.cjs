async function main() {
  const { createWorld } = process.argv[2] === "import" ? await import("orgworld") : require("orgworld");
  const inspector = await (await createWorld({ preset: "startup" })).inspect();
  const { headers } = await fetch(inspector.url, { redirect: "manual" });
  const get = (path) =>
    fetch(new URL(path, inspector.url), { headers: { cookie: headers.get("set-cookie").split(";")[0] } });
  const page = await get(headers.get("location"));
  const assets = Array.from((await page.text()).matchAll(/"([^"]+\.(?:css|js|svg))"/g), ([, path]) => get(path));
  console.log([page, ...(await Promise.all(assets))].map(({ status }) => status).join(" "));
  await inspector.close();
}

void main();
