import { type Actor, actorOver, personFor, type Who, type WorldView } from "@orgworld/core";
import { badOption, isoInstant, OrgworldError, type Table } from "@orgworld/store";
import type { Cause } from "../api/reaction.ts";
import { isScripted, type ScriptRule } from "../rules/reaction-rule.ts";
import type { WorldState } from "../state/world-state.ts";

/** What a script gets. */
export interface ScriptContext<Tables extends Table> {
  /** The world that it runs in, which may be a fork of the one that it was added to. */
  readonly world: WorldView<Tables>;
  /** The domain operations as this person. Their writes have the source `"world"`. */
  readonly as: (who: Who) => Actor<Tables>;
}

export type LivingScript<Tables extends Table> = (cast: ScriptContext<Tables> & Cause) => unknown;

/** A name that another function has already would open a stored world with the wrong script. */
export function withScriptName(state: WorldState, rule: ScriptRule, script: { readonly name: string }): ScriptRule {
  const isTaken = state.rules.reactions.some(
    (each) => isScripted(each.rule) && each.rule.script === script.name && state.scripts.get(each.id)?.given !== script,
  );
  return script.name === "" || isTaken ? rule : { ...rule, script: script.name };
}

export function attachScript<Tables extends Table>(
  state: WorldState,
  { id, rule }: { readonly id: number; readonly rule: ScriptRule },
  script: LivingScript<Tables>,
  viewOf: (state: WorldState) => WorldView<Tables>,
): void {
  const run = (own: WorldState, cause: Cause | undefined): void => {
    const as = (who: Who): Actor<Tables> => {
      const actor = personFor(own.store, who ?? "undefined").id;
      return actorOver(own.store, () => ({ actor, source: "world", at: own.now }));
    };
    const result = script({ world: viewOf(own), as, ...(cause as Cause) });
    if (!(result instanceof Promise)) return;
    // The error below says it all; the promise's own rejection would only crash the process.
    result.catch(() => undefined);
    throw badOption(`living.${rule.kind}`, "script", script, "synchronous");
  };
  state.scripts = new Map(state.scripts).set(id, { given: script, run });
}

function requireScripts({ rules, scripts }: WorldState): void {
  const lacks = rules.reactions.flatMap(({ id, rule }) => {
    if (!isScripted(rule) || scripts.has(id)) return [];
    const calls = rule.kind === "after" && ([rule.system, rule.operation].filter(Boolean).join(" ") || "any call");
    return `the script "${rule.script ?? id}", which runs ${rule.kind === "at" ? `at ${isoInstant(rule.at)}` : `after ${calls}`}`;
  });
  if (lacks.length === 0) return;
  const remedy = `Pass each under that name in "scripts" (for the command, in a TypeScript world file). An empty function does without one.`;
  throw new OrgworldError("invalid-file", `It needs ${lacks.join(", and ")}. ${remedy}`);
}

/** Gives a stored world's rules their code again, and refuses by name what is not at hand. */
export function restoreScripts<Tables extends Table>(
  state: WorldState,
  scripts: Readonly<Record<string, LivingScript<Tables>>>,
  viewOf: (state: WorldState) => WorldView<Tables>,
): void {
  const byName = new Map(Object.entries(scripts));
  for (const { id, rule } of state.rules.reactions) {
    if (!isScripted(rule)) continue;
    const script = byName.get(rule.script ?? String(id));
    if (script) attachScript(state, { id, rule }, script, viewOf);
  }
  requireScripts(state);
}

export function runScript(state: WorldState, id: number, cause: Cause | undefined): void {
  // On a shared database, a rule can come from a script that ran on another server.
  if (!state.scripts.has(id)) requireScripts(state);
  state.scripts.get(id)?.run(state, cause);
}
