import { AsyncLocalStorage } from "node:async_hooks";
import { delimiter } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Agent, findSecrets, isOwnSecret, messageOf, redact, SHARED_TRIAL_FOLDER } from "@orgworld/evals";
import { printable } from "@orgworld/store";
import { EXIT } from "./exit.ts";

function reportExit(): void {
  console.error("error: the agent exited before the run ended. A --command cannot do that.");
  process.exitCode = EXIT.error;
}

/** Keeps an agent that runs in this process from reading our secrets, or from ending the run with a stray error. */
export class AgentModuleHost {
  /** An error came after its trial had been judged, so the verdict does not show it. */
  hasLateError = false;
  readonly #trial = new AsyncLocalStorage<{ fail: ((error: unknown) => void) | undefined }>();

  constructor() {
    for (const name of Object.keys(process.env).filter(isOwnSecret)) delete process.env[name];
    process.env.PATH = [process.env.PATH, SHARED_TRIAL_FOLDER].join(delimiter);
    process.on("exit", reportExit).on("uncaughtException", (error) => {
      const fail = this.#trial.getStore()?.fail;
      if (fail) return fail(error);
      this.hasLateError = true;
      console.error(printable(`error: outside any trial: ${redact(messageOf(error), findSecrets(process.env))}`));
    });
  }

  /** An error that nobody catches would crash the agent in production, so it ends the trial that it came from. */
  wrap(agent: Agent): Agent {
    return (run) =>
      new Promise((resolve, reject) => {
        const trial: { fail: typeof reject | undefined } = { fail: reject };
        const replied = this.#trial.run(trial, async () => agent(run));
        // Node reports an unhandled rejection one turn later.
        replied
          .then((reply) => nextTurn(reply))
          .finally(() => (trial.fail = undefined))
          .then(resolve, reject);
      });
  }

  /** From here on, the process may exit. */
  release(): void {
    process.off("exit", reportExit);
  }
}
