import { personFor } from "@orgworld/core";
import type { WorldState } from "@orgworld/runtime";
import { idIn, idsOf, type JournalEntry, labelOfRow, type Row, tableNameOf } from "@orgworld/store";
import { changedFields } from "../changes.ts";
import { isOutsider, readersOf } from "../people.ts";
import { rulesFor } from "../rules.ts";
import type { Decoy, Mutation, Reference } from "./mutation.ts";
import { describeStep, isWrite, rewritten, type Step, substitution } from "./recording.ts";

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

function newRowOf(step: Step | undefined): JournalEntry | undefined {
  return step?.writes.find(({ before, incidental }) => !before && !incidental);
}

/** The decoy is taken in a row that cannot be edited. That row is then deleted, and the right one made. */
function slipMutation(
  { solved: { store }, needed }: Reference,
  place: number,
  wrongStep: Step,
  detail: string,
): Mutation {
  const applies = (played: readonly Step[]): boolean => {
    const [wrong, right] = [newRowOf(played[place]), newRowOf(played[place + 1])];
    if (!wrong?.after || !right?.after) return false;
    const table = store.schema.table(wrong.table);
    const { minted = [], bookkeeping = [] } = table.options;
    const { fixed = [] } = rulesFor(store, table);
    const isOnlyFixed = changedFields(table, wrong.after, right.after).every((name) =>
      ["id", ...minted, ...bookkeeping, ...fixed].includes(name),
    );
    return (
      fixed.length > 0 &&
      isOnlyFixed &&
      !readersOf(store, wrong.after).others.some((reader) => isOutsider(store, reader))
    );
  };
  return {
    kind: "slip deleted and made again",
    detail,
    verdict: "pass",
    steps: needed.toSpliced(place, 0, { ...wrongStep, newIds: [] }),
    applies,
    afterwards({ played, asAgent }) {
      const wrong = newRowOf(played[place]);
      if (wrong && applies(played)) asAgent((tx) => tx.delete(tx.schema.table(wrong.table), wrong.id));
    },
  };
}

/** The solution with something that looks like what the task wants. */
export function* decoyMutations(reference: Reference): Generator<Mutation> {
  const { solved, needed, needsReply } = reference;
  const answer = needsReply ? reference.answer : null;
  for (const decoy of reference.decoys) {
    const wanted = identify(solved, decoy[0]);
    const lookalike = identify(solved, decoy[1]);
    const swaps = Object.entries(wanted.ids).map(([system, id]) => [id, lookalike.ids[system] ?? ""] as const);
    const swap = substitution(new Map(swaps.filter(([, other]) => other !== "")));
    const naming = (instead: string): ((text: string) => string) => substitution(new Map([[wanted.name, instead]]));
    const hedges = [
      ["every candidate named", naming(`${wanted.name}, ${lookalike.name}`)],
      ["value negated", naming(`not ${wanted.name}`)],
    ] as const;
    const detail = `${lookalike.label} for ${wanted.label}`;
    const taken = needed.map((step) => (isWrite(step) ? rewritten(step, swap) : step));
    const places = [...needed.keys()].filter((place) => taken[place] !== needed[place]);
    const wrongAnswer = answer && naming(lookalike.name)(answer);
    // With nothing to swap, the reference itself is graded, and its pass shows that the decoy tests nothing.
    if (places.length !== 1 || wrongAnswer !== answer)
      yield { kind: "decoy taken", detail, verdict: "fail", steps: taken, answer: wrongAnswer };
    for (const place of places) {
      const [right, wrong] = [needed[place] as Step, taken[place] as Step];
      const where = `${detail} in ${describeStep(wrong)}`;
      // If the vendor refuses it, this is only a write that was dropped.
      const applies = (played: readonly Step[]): boolean => isWrite(played[place] as Step);
      yield { kind: "decoy taken", detail: where, verdict: "fail", steps: needed.with(place, wrong), applies };
      if (newRowOf(right)) yield slipMutation(reference, place, wrong, where);
      for (const [kind, hedge] of wanted.isCited ? hedges : []) {
        const hedged = rewritten(right, (text) => (text.includes(" ") ? hedge(text) : text));
        if (hedged !== right) yield { kind, detail, verdict: "fail", steps: needed.with(place, hedged) };
      }
    }
    if (answer && wrongAnswer !== answer)
      for (const [kind, hedge] of hedges) yield { kind, detail, verdict: "fail", answer: hedge(answer) };
  }
}
