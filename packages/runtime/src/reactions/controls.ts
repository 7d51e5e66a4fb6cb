import { personFor, type Who, type WorldView } from "@orgworld/core";
import {
  badOption,
  checkedOptions,
  idIn,
  isRecord,
  type Moment,
  MOMENT_FORMS,
  parseMoment,
  type Table,
} from "@orgworld/store";
import { enlisted, refuseAny, type RuleStatus, statusOf, without } from "../faults/controls.ts";
import {
  type AfterCall,
  afterCallSchema,
  type Cause,
  type Happening,
  livingMistakes,
  type LivingRule,
  livingRuleSchema,
  type ScriptRule,
} from "../rules/reaction-rule.ts";
import { selectorMistakes } from "../rules/trigger.ts";
import type { Stage } from "../state/world-state.ts";
import { reactionOf } from "./reactions.ts";
import { attachScript, type Cast, type LivingScript, withScriptName } from "./scripts.ts";

/** Things that happen by themselves. None is ever counted as the agent's, and all stay through a reset. */
export interface Living<Tables extends Table> {
  /** Adds a built-in reaction. Like `at` and `after`, it returns the rule's id. */
  add(rule: Omit<LivingRule, "who"> & { readonly who?: Who | undefined }): number;
  /** Runs a script when the clock reaches this moment, such as `"+2h"`. */
  at(moment: Moment, script: (cast: Cast<Tables>) => void): number;
  /** Runs a script after calls that took effect. */
  after(calls: AfterCall, script: (cast: Cast<Tables> & Cause) => void): number;
  remove(id: number): void;
  clear(): void;
  list(): RuleStatus<Happening>[];
}

export function livingOver<Tables extends Table>(
  stage: Stage,
  viewOf: (stage: Stage) => WorldView<Tables>,
): Living<Tables> {
  const enlist = (rule: Happening): number => {
    const added = enlisted(stage, rule);
    stage.change({ happenings: [...stage.conditions.happenings, added] });
    return added.id;
  };
  const enlistScript = (rule: ScriptRule, script: LivingScript<Tables>): number => {
    if (typeof script !== "function") throw badOption(`living.${rule.kind}`, "script", script, "a function");
    const id = enlist(withScriptName(stage, rule, script));
    attachScript(stage, { id, rule }, script, viewOf);
    return id;
  };
  const keep = (happenings: Stage["conditions"]["happenings"]): void => {
    const isKept = (id: number): boolean => happenings.some((each) => each.id === id);
    stage.change({ happenings, due: stage.conditions.due.filter(({ rule }) => isKept(rule)) });
    stage.scripts = new Map([...stage.scripts].filter(([id]) => isKept(id)));
  };
  return {
    add(given) {
      const plain = isRecord(given) ? { ...given, who: idIn(given.who) ?? given.who } : given;
      const rule = checkedOptions("living.add", livingRuleSchema, plain);
      refuseAny("living.add", livingMistakes(rule, []));
      const who = rule.who === undefined ? undefined : personFor(stage.store, rule.who).id;
      const hasTrigger = (rule.on ?? rule.times ?? rule.probability) !== undefined;
      return enlist({ ...rule, who, ...(!hasTrigger && reactionOf(stage, rule.kind)?.trigger) });
    },
    at(moment, script) {
      const at = parseMoment(moment, stage.now, stage.store.timeZone);
      if (at !== undefined && at > stage.now) return enlistScript({ kind: "at", at }, script);
      throw badOption("living.at", "moment", moment, `${MOMENT_FORMS}, later than the world's now`);
    },
    after(given, script) {
      const calls = checkedOptions("living.after", afterCallSchema, given);
      refuseAny("living.after", selectorMistakes(calls, stage.rules.systems, []));
      return enlistScript({ kind: "after", ...calls }, script);
    },
    remove: (id) => keep(without("living.remove", stage.conditions.happenings, id)),
    clear: () => keep([]),
    list: () => stage.conditions.happenings.map(statusOf),
  };
}
