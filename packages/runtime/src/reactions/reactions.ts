import { personFor } from "@orgworld/core";
import { type Cause, type Happening, isScripted, type Reaction, type ReactionKind } from "../rules/reaction-rule.ts";
import { type Counted, counted, isDue, millisecondsOf, replaced, selects } from "../rules/trigger.ts";
import type { Stage } from "../state/world-state.ts";
import { runScript } from "./scripts.ts";

export function reactionOf({ rules }: Stage, kind: ReactionKind): Reaction<unknown> | undefined {
  return rules.systems.find(({ reactions }) => reactions[kind])?.reactions[kind];
}

function cueFor(stage: Stage, rule: Happening, cause: Cause): unknown {
  const { store } = stage;
  if (rule.kind === "at") return undefined;
  if (rule.kind === "after") return selects(rule, cause.call.system, cause.call.operation ?? "") ? cause : undefined;
  // A reset can remove the person, if a test added them after the checkpoint.
  if (rule.who !== undefined && !store.row(rule.who)) return undefined;
  return reactionOf(stage, rule.kind)?.notice(
    cause,
    store,
    rule,
    rule.who === undefined ? undefined : personFor(store, rule.who),
  );
}

/** Sets off whatever follows a call. It happens when the stage next catches up with its clock. */
export function notice(stage: Stage, cause: Cause): void {
  for (const armed of stage.conditions.happenings) {
    const { id, rule } = armed;
    const cue = cueFor(stage, rule, cause);
    if (cue === undefined || rule.kind === "at") continue;
    const isFiring = isDue({ ...armed, rule }, stage.rules.random);
    const { happenings, due } = stage.conditions;
    const added = isFiring ? [{ at: stage.now + millisecondsOf(rule.delay ?? 0), rule: id, cue }] : [];
    stage.change({
      happenings: replaced(happenings, counted(armed, isFiring, stage.now)),
      due: [...due, ...added].sort((left, right) => left.at - right.at),
    });
  }
}

function act(stage: Stage, { id, rule }: Counted<Happening>, cue: unknown): void {
  if (isScripted(rule)) return runScript(stage, id, cue as Cause | undefined);
  reactionOf(stage, rule.kind)?.act(cue, rule, stage.store, (actor, work) => {
    stage.store.commit({ actor, source: "world", at: stage.now }, work);
  });
}

export interface Step {
  readonly at: number;
  take(): void;
}

/** What the living world will do next. Each step is struck off first, so that one that throws is not tried again. */
export function nextHappenings(stage: Stage): Step[] {
  const { happenings, due } = stage.conditions;
  const [soonest, ...later] = due;
  return happenings.flatMap((armed) => {
    const { id, rule, fired } = armed;
    const isTimed = rule.kind === "at" && fired === 0;
    const at = isTimed ? rule.at : soonest?.rule === id ? soonest.at : undefined;
    const take = (): void => {
      stage.change(isTimed ? { happenings: replaced(happenings, { ...armed, fired: 1 }) } : { due: later });
      act(stage, armed, isTimed ? undefined : soonest?.cue);
    };
    return at === undefined ? [] : { at, take };
  });
}
