import { choices, type Mistake, mistakeAt, mustBe, type OptionPath } from "@orgworld/store";
import { z } from "zod";
import { count, type SystemNames } from "./trigger.ts";

const SETTING = mustBe("true, false, or an object such as { slack: true, jira: 10 }");

export const rateLimitsSchema = z.union(
  [z.boolean(), z.record(z.string(), z.union([z.boolean(), count], mustBe("true, false or a number of calls")))],
  SETTING,
);

/** For all systems or for each: whether the vendor's limits hold. A number replaces the calls that a window allows. */
export type RateLimits = z.output<typeof rateLimitsSchema>;

export function rateLimitMistakes(setting: RateLimits, systems: readonly SystemNames[], path: OptionPath): Mistake[] {
  const known = systems.map(({ name }) => name);
  return Object.entries(setting)
    .filter(([name]) => !known.includes(name))
    .map(([name, value]) =>
      mistakeAt([...path, name], value, `, but there is no such system. ${choices(name, known)}`),
    );
}
