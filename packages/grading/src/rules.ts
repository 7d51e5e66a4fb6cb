import { type SystemModel, systemModels, type TableRules } from "@orgworld/core";
import { type Db, memoizeWeak, type Table } from "@orgworld/store";

/**
 * What the grader must know about one table, for a system's `grading.tables`.
 * @example tableRules(letters, { readers: (_db, { to }) => ({ allStaff: false, others: [to] }) });
 */
export function tableRules<Of extends Table>(table: Of, rules: Omit<TableRules<Of>, "table">): TableRules<Of> {
  return { table, ...rules };
}

const rulesByTable = memoizeWeak(
  (systems: readonly SystemModel[]) =>
    new Map(systems.flatMap(({ grading }) => grading?.tables ?? []).map((rules) => [rules.table, rules])),
);

export function allTableRules(db: Db): TableRules[] {
  return [...rulesByTable(systemModels(db)).values()];
}

export function rulesFor(db: Db, table: Table): TableRules {
  return rulesByTable(systemModels(db)).get(table) ?? { table };
}

export function isUsersTable(db: Db, table: Table): boolean {
  return db.schema.groups.some(({ isOwn, tables }) => isOwn && tables.includes(table));
}
