// By the package's name, so that the types are those that the user's own import gives.
import {
  createWorld,
  type Goal,
  type GradeOptions,
  matchers,
  type Served,
  type ServeOptions,
  type System,
  type Table,
  type World,
  type WorldOptions,
} from "orgworld";
import { expect, test as baseTest, type TestAPI } from "vitest";

/** The goal that a world's `check` takes, with the tables of its own systems. */
type GoalFor<Received> = Received extends { check(goal: infer Write, ...rest: never[]): unknown }
  ? Write
  : (goal: Goal<Table>) => unknown;

declare module "vitest" {
  interface Matchers<T> {
    /** The grade is a pass. A failure prints its summary. */
    toPass(): T;
    /** The agent's writes to this world meet the goal, and it changed nothing else. */
    toMatchGoal(goal: GoalFor<T>, options?: GradeOptions): T;
    /** The agent did to this world what was done to the other, a fork of it. */
    toMatchWorld(expected: object): T;
  }
}

expect.extend(matchers);

/** What a test can ask for. */
export interface WorldFixtures<Systems = never> {
  /** This test's own fork. */
  world: World<Systems>;
  /** That fork, served until the test ends. */
  apis: Served<Systems>;
  /** Serves a trial, or any other fork, until the test ends. */
  serve: (world: World<Systems>, options?: ServeOptions) => Promise<Served<Systems>>;
}

/** A `test` whose tests each get a fork of one world: from these options, or one that was arranged already. */
export function worldTest<Systems extends System = never>(
  source: WorldOptions<Systems> | World<Systems> | Promise<World<Systems>> = {},
): TestAPI<WorldFixtures<Systems>> {
  let original: Promise<World<Systems>> | undefined;
  const load = async (): Promise<World<Systems>> => {
    const given = await source;
    return "fork" in given ? given : createWorld(given);
  };
  return baseTest.extend<WorldFixtures<Systems>>({
    // Vitest reads a fixture's needs from this pattern, so it must name something.
    world: async ({ task: _task }, use) => use((await (original ??= load())).fork()),
    serve: async ({ task: _task }, use) => {
      const servers: Served<Systems>[] = [];
      await use(async (world, options) => {
        const served = await world.serve(options);
        servers.push(served);
        return served;
      });
      await Promise.all(servers.map((served) => served.close()));
    },
    apis: async ({ world, serve }, use) => use(await serve(world)),
  });
}

/** Each test gets a fork of the default world. */
export const test: TestAPI<WorldFixtures> = worldTest();
