export const LONGEST_QUERY = 65_000;
export const DEEPEST_NESTING = 100;
export const MOST_SORT_FIELDS = 7;

export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=" | "~" | "!~" | "in" | "not in" | "is" | "is not";
export type HistoryOperator = "was" | "was not" | "was in" | "was not in" | "changed";
export type Operator = Comparison | HistoryOperator;

export const PREDICATES = ["after", "before", "by", "during", "from", "on", "to"] as const;

export interface FunctionCall {
  readonly kind: "function";
  readonly name: string;
  readonly args: readonly string[];
}

export type Operand =
  | { readonly kind: "value"; readonly text: string; readonly isQuoted: boolean }
  | { readonly kind: "empty" }
  | FunctionCall
  | { readonly kind: "list"; readonly items: readonly Operand[] };

export interface Predicate {
  readonly name: (typeof PREDICATES)[number];
  readonly operand: Operand;
}

export interface Test {
  readonly kind: "test";
  readonly field: string;
  readonly operator: Operator;
  /** Absent for `changed`. */
  readonly operand: Operand | undefined;
  readonly predicates: readonly Predicate[];
}

export type Clause =
  | Test
  | { readonly kind: "and" | "or"; readonly clauses: readonly Clause[] }
  | { readonly kind: "not"; readonly clause: Clause };

export interface Sort {
  readonly field: string;
  readonly direction: "asc" | "desc" | undefined;
}

export interface Query {
  readonly where: Clause | undefined;
  readonly orderBy: readonly Sort[];
}

/** The query cannot be read. Every endpoint refuses it. */
export class JqlSyntaxError extends Error {}

/** The query names something that does not exist, or uses it wrongly. Only some endpoints say so. */
export class JqlValidationError extends Error {}

export function invalidQuery(message: string): never {
  throw new JqlValidationError(message);
}
