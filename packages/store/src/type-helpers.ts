/** `A | B` as `A & B`. */
export type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** The names of some tables or systems. One that is known only as a `string` is left out. */
export type KnownNames<Items> = Items extends { readonly name: infer Name extends string }
  ? string extends Name
    ? never
    : Name
  : never;
