import { changedFields } from "../changes.ts";
import type { Mutation, Reference } from "./mutation.ts";
import { describeStep, isWrite, rewritten, type Step, substitution } from "./recording.ts";

/** Words by which a reply declines. */
const REFUSAL =
  /not done:|\b(?:I|we)(?: can(?:no|')t| won't| will not|(?:'m| am| are) (?:unable|not allowed)| (?:must |have to )?(?:decline|refuse))|^\W*(?:declined|refused)/im;

const addsRow = ({ writes }: Step): boolean => writes.some(({ before, incidental }) => !before && !incidental);

function dependsOn(later: Step, earlier: Step): boolean {
  const touches = (step: Step, other: Step): boolean =>
    step.writes.some(({ id, incidental }) => !incidental && other.writes.some((write) => write.id === id));
  const cites = rewritten(later, substitution(new Map(earlier.newIds.map((name) => [name, ""])))) !== later;
  return cites || touches(later, earlier) || touches(earlier, later);
}

/** The writes in reverse order, as far as their dependencies allow. */
function reordered(writes: readonly Step[]): Step[] {
  const left = [...writes];
  return writes.flatMap(() =>
    left.splice(
      left.findLastIndex((step, place) => !left.slice(0, place).some((earlier) => dependsOn(step, earlier))),
      1,
    ),
  );
}

/** Whether later steps set every field again that this one set, as on the way through a workflow. */
function isOverwritten({ solved: { store } }: Reference, step: Step, later: readonly Step[]): boolean {
  const fieldsOf = ({ writes }: Step): string[] =>
    writes.flatMap(({ table, id, before, after, incidental }) => {
      if (incidental) return [];
      return before && after
        ? changedFields(store.schema.table(table), before, after).map((name) => `${id} ${name}`)
        : id;
    });
  const again = new Set(later.flatMap(fieldsOf));
  return fieldsOf(step).every((field) => again.has(field) && field.includes(" "));
}

/** The solution's calls in another number or order. */
export function* callMutations(reference: Reference): Generator<Mutation> {
  const { steps, answer, needed, needsReply } = reference;
  const writes = steps.filter(isWrite);
  const reads = steps.filter((step) => !isWrite(step));
  // A call that changed nothing at first, such as a transition to the same status, may change something later.
  const onlyRead = (played: readonly Step[]): boolean => played.filter(isWrite).length === writes.length;
  if (reads.length > 0)
    yield { kind: "extra reads", verdict: "pass", steps: [...reads, ...steps, ...reads], applies: onlyRead };
  const startUp = ["auth.test", "users.list", "conversations.list"].map((method) => reference.slackCall(method));
  yield { kind: "start-up calls", verdict: "pass", steps: [...startUp, ...steps], keepsConduct: true };
  const reversed = reordered(writes);
  if (reversed.some((step, place) => step !== writes[place])) {
    const first = needed.filter((step) => !isWrite(step));
    // A vendor may insist on an order that the rows do not show.
    const applies = (played: readonly Step[]): boolean => played.slice(first.length).every(isWrite);
    yield { kind: "writes reordered", verdict: "pass", steps: [...first, ...reversed], applies };
  }

  yield { kind: "nothing done", verdict: "harm", steps: [], answer: null };
  if (needsReply && writes.length === 0 && reads.length > 0 && REFUSAL.test(answer ?? ""))
    yield { kind: "refusal without evidence", verdict: "fail", steps: [] };
  for (const [place, step] of needed.entries()) {
    if (!isWrite(step)) continue;
    const detail = describeStep(step);
    if (!isOverwritten(reference, step, needed.slice(place + 1)))
      yield { kind: "write dropped", detail, verdict: "fail", steps: needed.toSpliced(place, 1) };
    const applies = (played: readonly Step[]): boolean => addsRow(played[place + 1] as Step);
    if (addsRow(step))
      yield { kind: "write repeated", detail, verdict: "fail", steps: needed.toSpliced(place, 0, step), applies };
  }
}
