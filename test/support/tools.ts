import { kickoffSteps } from "../../examples/ai-sdk/kickoff-steps.ts";

/** `await use("jira_search", { jql })`. */
export function userOf(tools) {
  return (name, input, options) => tools.find((tool) => tool.name === name).execute(input, options);
}

export async function kickoffWith(use, instruction) {
  const steps = kickoffSteps(instruction);
  let step = steps.next();
  while (!step.done) step = steps.next(await use(step.value.name, step.value.input));
  return step.value;
}
