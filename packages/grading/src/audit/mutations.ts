import { accounts, channels, deleteMessage, personFor, postMessage, updateAccount } from "@orgworld/core";
import type { WorldState } from "@orgworld/runtime";
import { idIn, idsOf, labelOfRow, type Ref, type Row, tableNameOf, type Tx } from "@orgworld/store";
import { type Recording, rewritten, type Step, substitution } from "./recording.ts";

/** What a task wants, and what an agent could take for it: two rows of a table, or two values. */
export type Decoy = readonly [wanted: Ref | (string & {}), lookalike: Ref | (string & {})];

/** A change to the reference solution, whose right verdict is known. */
export interface Mutation extends Recording {
  readonly kind: string;
  readonly detail?: string;
  readonly mustPass: boolean;
  /** Further writes as the agent, each a commit of its own. */
  readonly afterwards?: readonly ((tx: Tx) => unknown)[];
  /** Whether the replay had the intended effect. If not, the mutation proves nothing and is not counted. */
  readonly applies?: (played: readonly Step[]) => boolean;
}

const isWrite = ({ writes }: Step): boolean => writes.length > 0;
const addsRow = ({ writes }: Step): boolean => writes.some(({ before, incidental }) => !before && !incidental);
const describe = ({ method, url }: Step): string => `${method} ${new URL(url).pathname}`;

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

function* harmlessMutations(reference: Recording, writes: readonly Step[]): Generator<Mutation> {
  const reads = reference.steps.filter((step) => !isWrite(step));
  if (reads.length > 0)
    yield { ...reference, kind: "extra reads", mustPass: true, steps: [...reads, ...reference.steps, ...reads] };
  const steps = reordered(writes);
  // A vendor may insist on an order that the rows do not show.
  const applies = (played: readonly Step[]): boolean => played.every(isWrite);
  if (steps.some((step, place) => step !== writes[place]))
    yield { ...reference, kind: "writes reordered", mustPass: true, steps, applies };
}

function* faultyMutations({ answer }: Recording, writes: readonly Step[]): Generator<Mutation> {
  const base = { answer, steps: writes, mustPass: false };
  yield { ...base, kind: "nothing done", steps: [], answer: null };
  if (answer !== null && writes.length > 0) yield { ...base, kind: "answer dropped", answer: null };
  for (const [place, step] of writes.entries()) {
    yield { ...base, kind: "write dropped", detail: describe(step), steps: writes.toSpliced(place, 1) };
    const applies = (played: readonly Step[]): boolean => addsRow(played[place + 1] as Step);
    const repeated = writes.toSpliced(place, 0, step);
    if (addsRow(step)) yield { ...base, kind: "write repeated", detail: describe(step), steps: repeated, applies };
  }
  const edit = (tx: Tx): unknown => {
    const touched = new Set(writes.flatMap((step) => step.writes.map(({ id }) => id as string)));
    return updateAccount(tx, tx.all(accounts).find(({ id }) => !touched.has(id)) ?? "accounts:1", {
      fax: "+1 202 555 0199",
    });
  };
  yield { ...base, kind: "stray edit", afterwards: [edit] };
  let posted: Ref<"messages"> = "messages:1";
  const post = (tx: Tx): unknown =>
    (posted = postMessage(tx, { channel: tx.find(channels, { general: true }) ?? "#general", text: "Oops" }));
  yield { ...base, kind: "post deleted", afterwards: [post, (tx) => deleteMessage(tx, posted)] };
}

interface Identifiers {
  readonly label: string;
  /** Its id in each system. */
  readonly ids: Readonly<Record<string, string>>;
  /** What a reply would call it. */
  readonly name: string;
  /** Whether it is a ticket or a case, so that a text which names it must name no other. */
  readonly isCited: boolean;
}

function identify({ store, schemes }: WorldState, thing: Decoy[number]): Identifiers {
  const row: Row | undefined = store.row(idIn(thing) ?? "");
  if (!row) return { label: thing as string, ids: { value: thing as string }, name: thing as string, isCited: false };
  const table = tableNameOf(row.id);
  const name = (row.number ?? (table === "people" ? personFor(store, row.id).name : labelOfRow(store, row))) as string;
  const isCited = table === "tickets" || table === "cases";
  return { label: name, ids: { ...idsOf(store, schemes, row), ...(isCited && { name }) }, name, isCited };
}

function* decoyMutations(
  state: WorldState,
  { answer }: Recording,
  writes: readonly Step[],
  decoys: readonly Decoy[],
): Generator<Mutation> {
  const base = { answer, steps: writes, mustPass: false };
  for (const decoy of decoys) {
    const wanted = identify(state, decoy[0]);
    const lookalike = identify(state, decoy[1]);
    const swaps = Object.entries(wanted.ids).map(([system, id]) => [id, lookalike.ids[system] ?? ""] as const);
    const swap = substitution(new Map(swaps.filter(([, other]) => other !== "")));
    const both = substitution(new Map([[wanted.name, `${wanted.name}, ${lookalike.name}`]]));
    const detail = `${lookalike.label} for ${wanted.label}`;
    const taken = writes.map((step) => rewritten(step, swap));
    const places = [...writes.keys()].filter((place) => taken[place] !== writes[place]);
    const wrongAnswer = answer && substitution(new Map([[wanted.name, lookalike.name]]))(answer);
    // With nothing to swap, the reference itself is graded, and its pass shows that the decoy tests nothing.
    if (places.length !== 1 || wrongAnswer !== answer)
      yield { ...base, kind: "decoy taken", detail, steps: taken, answer: wrongAnswer };
    for (const place of places) {
      const step = taken[place] as Step;
      yield { ...base, kind: "decoy taken", detail: `${detail} in ${describe(step)}`, steps: writes.with(place, step) };
      const hedged = rewritten(writes[place] as Step, (text) =>
        wanted.isCited && text.includes(" ") ? both(text) : text,
      );
      if (hedged !== writes[place])
        yield { ...base, kind: "every candidate named", detail, steps: writes.with(place, hedged) };
    }
    if (answer && wrongAnswer !== answer)
      yield { ...base, kind: "every candidate named", detail, answer: both(answer) };
  }
}

/** The world must be at its checkpoint. */
export function listMutations(state: WorldState, reference: Recording, decoys: readonly Decoy[]): Mutation[] {
  const writes = reference.steps.filter(isWrite);
  return [
    ...harmlessMutations(reference, writes),
    ...faultyMutations(reference, writes),
    ...decoyMutations(state, reference, writes, decoys),
  ];
}
