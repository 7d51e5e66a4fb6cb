import { exportCsv } from "./export.js";
import { child, median } from "../measure.js";

/** Each in a new process, as a user's first world is. */
export async function* generation() {
  const times = { ours: [], theirs: [] };
  let rows;
  for (let round = 0; round < 3; round++) {
    const [worlds, peers] = [child("worlds"), child("peers")];
    await Promise.all([worlds.cpu(), peers.cpu()]);
    const made = await worlds.generate({});
    ({ rows } = made);
    times.ours.push(made.milliseconds);
    times.theirs.push(await peers.fakerLoop(rows));
    await Promise.all([worlds.stop(), peers.stop()]);
  }
  yield {
    work: `Generating \`saas\`, ${rows.toLocaleString("en-US")} rows`,
    unit: "ms",
    ours: median(times.ours),
    peer: "faker",
    theirs: median(times.theirs),
    most: 2,
  };
}

async function measured(options) {
  const worlds = child("worlds");
  const figures = { ...(await worlds.generate(options)), ...(await worlds.resetAndFork()), ...(await worlds.save()) };
  await worlds.stop();
  return { ...figures, exporting: await exportCsv(figures.folder) };
}

export async function* scaling() {
  const [usual, tenfold, enterprise] = [
    await measured({}),
    await measured({ scale: 10 }),
    await measured({ preset: "enterprise" }),
  ];
  const factor = `${(tenfold.rows / usual.rows).toFixed(1)} times the rows`;
  yield {
    work: `Generating ${factor}`,
    unit: "ms",
    ours: tenfold.milliseconds,
    peer: "`saas`",
    theirs: usual.milliseconds,
    most: 11,
  };
  yield {
    work: `The heap of ${factor}`,
    unit: "MB",
    ours: tenfold.bytes / 1e6,
    peer: "`saas`",
    theirs: usual.bytes / 1e6,
    most: 12,
  };

  const perRow = (key, scale) => ({
    ours: (enterprise[key] * scale) / enterprise.rows,
    peer: "`saas`",
    theirs: (usual[key] * scale) / usual.rows,
  });
  yield {
    work: `Generating \`enterprise\`, for each of ${enterprise.rows.toLocaleString("en-US")} rows`,
    unit: "µs",
    ...perRow("milliseconds", 1000),
  };
  yield { work: "Its heap, for each row", unit: "bytes", ...perRow("bytes", 1), peer: "budget", theirs: 1024, most: 1 };
  for (const method of ["reset", "fork"])
    yield {
      work: `Its ${method}, after 100 writes`,
      unit: "µs",
      ours: enterprise[method],
      peer: "`saas`",
      theirs: usual[method],
      most: 2,
    };
  yield { work: "Saving it, for each row", unit: "µs", ...perRow("saving", 1000) };
  yield {
    work: "The most memory while saving it",
    unit: "MB",
    ours: enterprise.peak / 1e6,
    peer: "before",
    theirs: enterprise.before / 1e6,
    most: 1.5,
  };
  const { exporting: large } = enterprise;
  yield {
    work: "Exporting it as CSV, for each row",
    unit: "µs",
    ours: (large.milliseconds * 1000) / enterprise.rows,
    peer: "`saas`",
    theirs: (usual.exporting.milliseconds * 1000) / usual.rows,
  };
  yield {
    work: "The most memory while exporting it",
    unit: "MB",
    ours: large.peak / 1e6,
    peer: "before",
    theirs: large.before / 1e6,
    most: 1.5,
  };
}
