import { createWorld } from "orgworld";
import options from "./world.ts";

const world = await createWorld(options);
for (const { name } of options.tasks) {
  const trial = world.trial(name);
  console.log(`${trial.instruction}\n${trial.grade(await trial.solve()).summary}\n`);
}
