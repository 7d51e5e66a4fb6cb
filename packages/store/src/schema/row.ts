/** A row's id names its table, such as `tickets:17`. No vendor API shows it. */
export type Id<Name extends string = string> = `${Name}:${number}`;

export interface Entity<Name extends string = string> {
  readonly id: Id<Name>;
}

/** A row, or its id. */
export type Ref<Name extends string = string> = Id<Name> | Entity<Name>;

/** A frozen record of any table. */
export interface Row extends Entity {
  readonly [column: string]: unknown;
}

const ID = /^[a-z][A-Za-z0-9]*:[1-9]\d*$/;

export function isId(value: unknown): value is Id {
  return typeof value === "string" && ID.test(value);
}

export function idOf<Name extends string>(ref: Ref<Name>): Id<Name> {
  return typeof ref === "string" ? ref : ref.id;
}

/** The id of what may be a row or an id, or undefined if it is neither. */
export function idIn(value: unknown): Id | undefined {
  const id = typeof value === "object" && value !== null && "id" in value ? value.id : value;
  return isId(id) ? id : undefined;
}

export function tableNameOf(id: string): string {
  return id.slice(0, id.indexOf(":"));
}

/** Counts from 1 in the order in which a table's rows were made. */
export function ordinalOf(id: Id): number {
  return Number(id.slice(id.indexOf(":") + 1));
}

/** Orders two rows of one table by creation. */
export function byCreation({ id: left }: Entity, { id: right }: Entity): number {
  return left.length - right.length || (left < right ? -1 : left > right ? 1 : 0);
}
