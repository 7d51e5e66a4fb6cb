import type { WorldState } from "@orgworld/runtime";
import {
  type Db,
  describeThings,
  idsOf,
  itemsOf,
  namesOf,
  OrgworldError,
  type Row,
  tableNameOf,
} from "@orgworld/store";
import { holdsPeople } from "../people.ts";
import type { Evidence } from "../plan.ts";
import { contains } from "../text/plain.ts";

/** The ids by which an answer can show a row. A person is shown by their record in any system. */
function idsInAnswers(db: Db, { schemes }: WorldState, row: Row): string[] {
  const cited = holdsPeople(db.schema.table(tableNameOf(row.id))) ? [] : namesOf(db, schemes, row).slice(1);
  return [...cited, ...Object.values(idsOf(db, schemes, row))];
}

/** Why the agent cannot have known what the goal wants it to have seen, if so. */
export function missingEvidence(
  state: WorldState,
  start: Db,
  { name, rows, atLeast, matching }: Evidence,
): string | undefined {
  const calls = itemsOf(state.log.entries).filter(({ ok }) => ok);
  const fitting = calls.filter(
    ({ url, body, answer }) => !matching || [url, body ?? "", answer ?? ""].some((text) => text.search(matching) >= 0),
  );
  const unseen = rows.filter((row) => {
    const ids = idsInAnswers(start, state, row);
    return !fitting.some(({ answer }) =>
      ids.some((id) => answer?.includes(id) && contains(answer.toLowerCase(), id.toLowerCase())),
    );
  });
  if (rows.length - unseen.length >= atLeast) return undefined;
  if (calls.some(({ truncated }) => truncated))
    throw new OrgworldError(
      "grader-budget",
      `The check "${name}" has no verdict: the request log was full, and left out answers.`,
    );
  const what = `${describeThings(start, unseen)}${matching ? ` with ${String(matching)}` : ""}`;
  return `No answer showed ${what}.${atLeast < rows.length ? ` It needed ${atLeast} of ${rows.length}.` : ""}`;
}
