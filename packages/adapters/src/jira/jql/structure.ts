import type { Clause, Operand, Query } from "./syntax.ts";

function wireField(name: string): object {
  return { name, encodedName: /^[\w.-]+$|^cf\[/.test(name) ? name : JSON.stringify(name) };
}

function wireOperand(operand: Operand): object {
  switch (operand.kind) {
    case "empty":
      return { keyword: "empty" };
    case "list":
      return { values: operand.items.map(wireOperand) };
    case "function":
      return { function: operand.name, arguments: operand.args };
    case "value":
      return { value: operand.text, encodedValue: operand.isQuoted ? JSON.stringify(operand.text) : operand.text };
  }
}

function wireClause(clause: Clause): object {
  if (clause.kind !== "test")
    return {
      clauses: (clause.kind === "not" ? [clause.clause] : clause.clauses).map(wireClause),
      operator: clause.kind,
    };
  const { field, operator, operand, predicates } = clause;
  const isHistory = !operand || operator.startsWith("was");
  return {
    field: wireField(field),
    operator,
    operand: operand && wireOperand(operand),
    predicates: isHistory
      ? predicates.map((each) => ({ operator: each.name, operand: wireOperand(each.operand) }))
      : undefined,
  };
}

/** A query as `/jql/parse` shows it. */
export function wireStructure({ where, orderBy }: Query): object {
  const fields = orderBy.map(({ field, direction }) => ({ field: wireField(field), direction }));
  return { where: where && wireClause(where), orderBy: fields.length > 0 ? { fields } : undefined };
}
