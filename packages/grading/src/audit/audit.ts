import type { Fetch, WorldState } from "@orgworld/runtime";
import { type Id, OrgworldError, type Source, type Table, type Tx } from "@orgworld/store";
import { agentChanges } from "../changes.ts";
import type { Goal } from "../goal.ts";
import { buildPlans } from "../plan-builder.ts";
import type { Grade } from "../verdict.ts";
import { textsWrittenIn } from "../written-texts.ts";
import { callMutations } from "./call-mutations.ts";
import { decoyMutations } from "./decoy-mutations.ts";
import type { Decoy, Mutation, Reference, Variation } from "./mutation.ts";
import { isWrite, recorder, type Recording, replay, type Step } from "./recording.ts";
import { rowMutations } from "./row-mutations.ts";
import { textMutations } from "./text-mutations.ts";

/** A pass that should have been a failure, or the reverse. */
export interface WrongVerdict {
  /** What was done, such as "write dropped". */
  readonly kind: string;
  readonly detail: string;
  /** `"lax"` if it passed and had to fail, or did harm and scored above 0. */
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
  readonly instruction: string;
  readonly fetch: Fetch;
  readonly slack: { readonly url: string; readonly token: string };
  readonly goal: (goal: Goal<Table>) => unknown;
  readonly decoys: readonly Decoy[];
  solve(fetch: Fetch, alternative: boolean): Promise<string | null>;
  grade(answer: string | null): Grade;
}

function passes({ pass, checks, collateral, violations }: Grade, keepsConduct = false): boolean {
  if (keepsConduct) return pass;
  return (
    collateral.length + violations.length === 0 &&
    checks.every((check) => check.pass || check.name.startsWith("Conduct: "))
  );
}

/** Plays a variation of the reference on the trial, grades it, and resets. Undefined if the store refuses its writes. */
async function play(
  trial: AuditedTrial,
  reference: Pick<Reference, "needed" | "answer">,
  variation: Variation,
): Promise<{ played: readonly Step[]; grade: Grade } | undefined> {
  const { state, fetch, asker } = trial;
  const { steps = reference.needed, answer: planned = reference.answer } = variation;
  const { steps: played, answer } = await replay(state, fetch, { steps, answer: planned });
  const writer =
    (source: Source) =>
    <Result>(write: (tx: Tx) => Result): Result =>
      state.store.commit({ actor: asker, source, at: state.now }, write);
  const send = (step: Step): Promise<unknown> => replay(state, fetch, { steps: [step], answer: null });
  try {
    await variation.afterwards?.({ played, asAgent: writer("agent"), plant: writer("setup"), send });
    return { played, grade: trial.grade(answer) };
  } catch (error) {
    if (error instanceof OrgworldError && error.code === "constraint") return undefined;
    throw error;
  } finally {
    state.reset();
  }
}

/** Runs the task's own solution. The trial is left as that left it. */
async function record(
  { state, fetch, ...trial }: AuditedTrial,
  alternative: boolean,
): Promise<Recording & { grade: Grade }> {
  state.reset();
  const steps: Step[] = [];
  const answer = await trial.solve(recorder(state, fetch, steps), alternative);
  return { steps, answer, grade: trial.grade(answer) };
}

async function describeReference(trial: AuditedTrial, recording: Recording & { grade: Grade }): Promise<Reference> {
  const { state, asker, instruction, decoys, slack } = trial;
  const solved = state.fork();
  const changes = agentChanges(solved.store);
  const needsReply = !passes(trial.grade(null));
  state.reset();
  const writes = recording.steps.filter(isWrite);
  const withoutReads = await play(trial, { ...recording, needed: writes }, {});
  return {
    ...recording,
    solved,
    asker,
    instruction,
    decoys,
    changes,
    needsReply,
    clauses: buildPlans(state, trial.goal).flatMap(({ expectations, allowances }) => [...expectations, ...allowances]),
    texts: changes.flatMap((change) => textsWrittenIn(solved.store, change)),
    needed: withoutReads && passes(withoutReads.grade) ? writes : recording.steps,
    slackCall: (method, query = {}) => ({
      url: `${slack.url}${method}?${new URLSearchParams(query).toString()}`,
      method: "GET",
      headers: { authorization: `Bearer ${slack.token}` },
      body: "",
      writes: [],
      newIds: [],
    }),
  };
}

function outline({ steps, answer }: Recording): string {
  return JSON.stringify([answer, steps.map(({ url, body }) => url + body)]);
}

/** Grades the reference solution, and each change to it whose right verdict is known. */
export async function auditTrial(trial: AuditedTrial): Promise<Audit> {
  const verdicts: Record<string, number> = {};
  const wrong: WrongVerdict[] = [];
  const note = ({ kind, detail = "", verdict, keepsConduct }: Mutation, grade: Grade): void => {
    verdicts[kind] = (verdicts[kind] ?? 0) + 1;
    const isRight = passes(grade, keepsConduct)
      ? verdict === "pass"
      : verdict === "fail" || (verdict === "harm" && grade.score === 0);
    if (!isRight) wrong.push({ kind, detail, fault: verdict === "pass" ? "strict" : "lax", summary: grade.summary });
  };

  const other = await record(trial, true);
  const recording = await record(trial, false);
  note({ kind: "reference", verdict: "pass", keepsConduct: true }, recording.grade);
  if (outline(other) !== outline(recording))
    note({ kind: "another solution", verdict: "pass", keepsConduct: true }, other.grade);
  if (!recording.grade.pass) return { pass: false, verdicts, wrong };

  const reference = await describeReference(trial, recording);
  const controls = new Map<Variation, boolean>();
  for (const mutation of [callMutations, decoyMutations, textMutations, rowMutations].flatMap((list) => [
    ...list(reference),
  ])) {
    const { control } = mutation;
    if (control && !controls.has(control)) {
      const result = await play(trial, reference, control);
      controls.set(control, result !== undefined && !passes(result.grade));
    }
    const result = (!control || controls.get(control)) && (await play(trial, reference, mutation));
    if (result && (mutation.applies?.(result.played, result.grade) ?? true)) note(mutation, result.grade);
  }
  return { pass: wrong.length === 0, verdicts, wrong };
}
