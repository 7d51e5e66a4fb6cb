import type { AnyTask, WorldHandle } from "@orgworld/grading";
import type { Seed } from "./plan.ts";
import { messageOf } from "./result.ts";

/** The world of one seed. */
export interface RunWorld {
  /** The digest of its company. */
  readonly company: string;
  readonly snapshot: Buffer | undefined;
  trial(task: AnyTask, options: object): WorldHandle;
}

/** Gives a seed's world, or why it has none. Seeds must be asked for in their order. */
export type WorldQueue = (seed: Seed) => Promise<RunWorld | Error>;

/** Opens the worlds of the next seeds while agents run on this one, and lets go of those that are past. */
export function createWorldQueue(
  seeds: readonly Seed[],
  ahead: number,
  open: (seed: Seed) => Promise<RunWorld>,
): WorldQueue {
  let opened = new Map<Seed, Promise<RunWorld | Error>>();
  let place = 0;
  const settle = (seed: Seed): Promise<RunWorld | Error> =>
    open(seed).catch((error: unknown) => new Error(messageOf(error)));
  return (seed) => {
    place = seeds.indexOf(seed, place);
    const wanted = seeds.slice(place, place + 1 + ahead);
    opened = new Map(wanted.map((each) => [each, opened.get(each) ?? settle(each)]));
    return opened.get(seed) as Promise<RunWorld | Error>;
  };
}
