import { createPactHooks, type Pact, type PactHooks } from "@orgworld/contracts";
import { handleOf } from "./world.ts";

export {
  type Pact,
  type PactHooks,
  type PactOptions,
  toPacts,
  writePacts,
  type WritePactsOptions,
} from "@orgworld/contracts";

/**
 * Options for Pact's `Verifier`, with which it checks a contract against a served world or trial. They reset that
 * world, make the earlier calls again before each interaction, and add the credentials that a contract lacks.
 */
export function pactHooks(world: { reset(): void }, pact: Pact): PactHooks {
  return createPactHooks(handleOf("pactHooks", world), pact);
}
