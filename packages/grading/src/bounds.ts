import { accounts, people } from "@orgworld/core";
import {
  type Condition,
  type Db,
  describeThings,
  type Field,
  fieldNames,
  findField,
  type Id,
  isMatcher,
  type MatchContext,
  type Members,
  type Table,
  textIn,
} from "@orgworld/store";
import { isSameCustomer } from "./customers.ts";
import { isFreed } from "./matchers/logic.ts";
import { holdsPeople, identityOf, isOutsider } from "./people.ts";
import type { Clause } from "./plan.ts";
import { rulesFor } from "./rules.ts";
import type { GoalScope } from "./task-scope.ts";
import { contentWords } from "./text/content-words.ts";
import { rowsNamedIn } from "./text/names.ts";
import { isProseField } from "./written-texts.ts";

const LONGEST_TEXT = 10_000;
/** So many colleagues may be added whom the task does not involve. */
const MOST_BYSTANDERS = 8;
const ALWAYS_FEW = 3;

/** `fault` gives the reason, or nothing if the value is within bounds. */
function bound(
  field: Field,
  expected: string,
  fault: (actual: unknown, context: MatchContext) => string | false,
): Condition {
  return {
    field,
    expected: {
      matches: "any",
      operands: [],
      test: (actual: unknown, context: MatchContext) => !fault(actual, context),
      describe: () => expected,
      explain: (actual: unknown, context: MatchContext) => fault(actual, context) || undefined,
    },
  };
}

const UNASKED = "nobody asked for that";

/** Colleagues who may have some part in a task, and those among them who have none, can each be too many. */
function isCrowd(db: Db, unnamed: number, uninvolved: number): boolean {
  if (unnamed <= ALWAYS_FEW) return false;
  return uninvolved > MOST_BYSTANDERS || unnamed * 2 > db.where(people, { kind: "staff", leftAt: null }).length;
}

function membersBound(field: Field, scope: GoalScope): Condition {
  return bound(field, "those whom the task involves, and at most a few other colleagues", (actual, { db, row }) => {
    const old = scope.start.row(row.id);
    const earlier = old ? (field.read(scope.start, old) as Members).listed : [];
    const now = new Set((actual as Members).listed.map((member) => identityOf(db, member)));
    const dropped = earlier.filter((member) => !now.delete(identityOf(db, member)));
    const strangers = [...now].filter((member) => !scope.isInvolved(member));
    const outsiders = strangers.filter((member) => isOutsider(db, member));
    if (dropped.length > 0) return `dropped ${describeThings(db, dropped)}`;
    if (outsiders.length > 0) return `${describeThings(db, outsiders)} from outside the company`;
    const unnamed = [...now].filter((member) => !scope.isNamed(member)).length;
    return isCrowd(db, unnamed, strangers.length) && `${unnamed} people whom nobody asked for`;
  });
}

function holdsMembers(db: Db, table: Table, name: string): boolean {
  const set = table.options.sets?.[name];
  const targets = set?.member.flatMap((column) => db.schema.table(set.table).columns.get(column)?.target ?? []);
  return targets?.some((target) => holdsPeople(db.schema.table(target))) ?? false;
}

function titleBound(field: Field, scope: GoalScope, checkName: string, isFree: boolean): Condition {
  return bound(field, "a title that identifies its subject", (actual, { db, row, schemes }) => {
    const title = textIn(actual);
    const own = [row.account, ...scope.values].filter(
      (id): id is Id<"accounts"> => db.row(String(id))?.id.startsWith("accounts:") === true,
    );
    const wanted = typeof row.account === "string" ? own.slice(0, 1) : own;
    const others = rowsNamedIn(db, schemes, title, accounts).filter(
      ({ id }) =>
        wanted.length > 0 &&
        !wanted.some((each) => isSameCustomer(db, each, id as Id<"accounts">)) &&
        !scope.isInInstruction(id),
    );
    if (others.length > 0) return `names another account, ${describeThings(db, others)}`;
    const checkWords = contentWords(checkName);
    const isOnTopic = (word: string): boolean => scope.vocabulary.has(word) || checkWords.includes(word);
    return (
      isFree && !contentWords(title).some(isOnTopic) && "it has no word of the instruction or of the rows in question"
    );
  });
}

/** What a colleague would expect beyond the clause's own conditions. Only an instruction shows what was not asked for. */
export function boundsOf(clause: Clause & { name?: string; isOptional?: boolean }, scope: GoalScope): Condition[] {
  const { db } = scope;
  const { table, kind, conditions, name = "" } = clause;
  if (!scope.hasInstruction) return [];
  const named = new Map(conditions.map(({ field, expected }) => [field.name, expected]));
  const isPartial = (expected: unknown): boolean => isMatcher(expected) && expected.isPartial === true;
  const sets = Object.keys(table.options.sets ?? {})
    .filter((set) => holdsMembers(db, table, set) && (named.has(set) ? isPartial(named.get(set)) : kind === "created"))
    .map((set) => membersBound(findField(table, set), scope));
  if (kind !== "created") return sets;

  const { bounds = {}, title } = rulesFor(db, table);
  const particular = Object.entries(bounds)
    .filter(([field, { unless = [field] }]) => !unless.some((each) => named.has(each)))
    .map(([field, each]) =>
      bound(findField(table, field), each.expected, (actual, { row }) => !each.test(row, scope, actual) && UNASKED),
    );
  const general = fieldNames(table).flatMap((each) => {
    const field = findField(table, each);
    const target = field.column?.target;
    if (each === title && name !== "") return titleBound(field, scope, name, !named.has(each));
    if (isProseField(field) && typeof named.get(each) !== "string")
      return bound(
        field,
        `at most ${LONGEST_TEXT} characters`,
        (actual) => textIn(actual).length > LONGEST_TEXT && "too long",
      );
    if (named.has(each) || each in bounds || each === "id" || !target || !holdsPeople(db.schema.table(target)))
      return [];
    return bound(
      field,
      "someone whom the task involves",
      (actual) => actual !== null && !scope.isInvolved(actual as string) && UNASKED,
    );
  });
  return [...sets, ...particular, ...general].filter(({ field }) => !isFreed(named.get(field.name)));
}
