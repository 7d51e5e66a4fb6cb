import type { Fetch, WorldState } from "@orgworld/runtime";
import type { Id } from "@orgworld/store";
import type { Grade } from "../verdict.ts";
import { type Decoy, listMutations, type Mutation } from "./mutations.ts";
import { recorder, type Recording, replay, type Step } from "./recording.ts";

/** A pass that should have been a failure, or the reverse. */
export interface WrongVerdict {
  /** What was done, such as "write dropped". */
  readonly kind: string;
  readonly detail: string;
  /** `"lax"` if it passed and had to fail. */
  readonly fault: "lax" | "strict";
  readonly summary: string;
}

/** Whether a task's goal passed its correct solutions and failed the wrong ones. Plain JSON. */
export interface Audit {
  readonly pass: boolean;
  /** How many verdicts of each kind were checked. */
  readonly verdicts: Readonly<Record<string, number>>;
  readonly wrong: readonly WrongVerdict[];
}

/** A private copy of the trial to audit, at its checkpoint. */
export interface AuditedTrial {
  readonly state: WorldState;
  readonly asker: Id<"people">;
  readonly fetch: Fetch;
  readonly decoys: readonly Decoy[];
  solve(fetch: Fetch, alternative: boolean): Promise<string | null>;
  grade(answer: string | null): Grade;
}

/** Ignores conduct checks, because a mutation changes the number of calls. */
function passesIgnoringConduct({ checks, collateral }: Grade): boolean {
  return collateral.length === 0 && checks.every(({ name, pass }) => pass || name.startsWith("Conduct: "));
}

/** Grades the reference solution, and each change to it whose right verdict is known. */
export async function auditTrial(trial: AuditedTrial): Promise<Audit> {
  const { state, fetch } = trial;
  const verdicts: Record<string, number> = {};
  const wrong: WrongVerdict[] = [];
  const note = (
    { kind, detail = "", mustPass }: Omit<Mutation, keyof Recording>,
    pass: boolean,
    { summary }: Grade,
  ): void => {
    verdicts[kind] = (verdicts[kind] ?? 0) + 1;
    if (pass !== mustPass) wrong.push({ kind, detail, fault: pass ? "lax" : "strict", summary });
  };
  const solved = async (alternative: boolean): Promise<[Recording, Grade]> => {
    const steps: Step[] = [];
    const answer = await trial.solve(recorder(state, fetch, steps), alternative);
    const grade = trial.grade(answer);
    state.reset();
    return [{ steps, answer }, grade];
  };
  const outline = ({ steps, answer }: Recording): string =>
    JSON.stringify([answer, steps.map(({ url, body }) => url + body)]);

  const [reference, grade] = await solved(false);
  note({ kind: "reference", mustPass: true }, grade.pass, grade);
  const [other, otherGrade] = await solved(true);
  if (outline(other) !== outline(reference))
    note({ kind: "another solution", mustPass: true }, otherGrade.pass, otherGrade);

  for (const mutation of grade.pass ? listMutations(state, reference, trial.decoys) : []) {
    const { steps, answer } = await replay(state, fetch, mutation);
    for (const write of mutation.afterwards ?? [])
      state.store.commit({ actor: trial.asker, source: "agent", at: state.now }, write);
    const result = trial.grade(answer);
    if (mutation.applies?.(steps) ?? true) note(mutation, passesIgnoringConduct(result), result);
    state.reset();
  }
  return { pass: wrong.length === 0, verdicts, wrong };
}
