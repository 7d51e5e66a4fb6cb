import { child } from "../measure.js";

export async function* trials() {
  const [worlds, peers] = [child("worlds"), child("peers")];
  await worlds.generate({});
  const [{ reset, fork }, theirs] = [await worlds.resetAndFork(), await peers.emulateReset(20_000)];
  const beside = { unit: "µs", peer: "emulate's reset", theirs, most: 0.001 };
  yield { work: "Reset, after 100 writes", ours: reset, ...beside };
  yield { work: "Fork, after 100 writes", ours: fork, ...beside };
  const { requests, ...kickoff } = await worlds.kickoff();
  yield { work: `A kickoff: fork, bind, ${requests} requests, grade`, unit: "ms", peer: "Hono", ...kickoff, most: 5 };
  yield {
    work: "10,000 live forks of 10 writes",
    unit: "MB",
    ours: (await worlds.heapOfForks(10_000, 10)) / 1e6,
    peer: "budget",
    theirs: 200,
    most: 1,
  };
  await Promise.all([worlds.stop(), peers.stop()]);
}
