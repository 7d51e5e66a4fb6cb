import type { Db, RowOf, Table, Tx } from "@orgworld/store";
import type { Person } from "./company/tables.ts";
import type { GradingRules } from "./grading-rules.ts";

/** How text names the rows of one table, for `mentions()`. */
export interface TextNames<Of extends Table = Table> {
  readonly table: Of;
  /** Its rows are a system's records of people. A name of the person, or of any such record of theirs, counts. */
  readonly isPerson?: boolean;
  /** Names that count in upper or lower case. The row's `ids` count too. */
  full?(db: Db, row: RowOf<Of>): readonly string[];
  /** Names that count only as they are spelt here, and not at the start of a longer name. */
  short?(db: Db, row: RowOf<Of>): readonly string[];
  /** The row's bare id means nothing to a reader, and does not count. */
  readonly ignoresId?: boolean;
  /** The characters through which a name runs on. Defaults to letters and digits. */
  readonly wordPart?: RegExp;
  /** For rows with keys such as `OPS-12`: a text that must name one row may give no other key. */
  readonly keys?: { of(row: RowOf<Of>): string; find(db: Db, lowerCaseText: string): readonly string[] };
}

/** The part of a system that operations and goals need. */
export interface SystemModel {
  /** Adds the system's accounts for a new member of staff, and for the company's bot. */
  readonly provision?: ((db: Tx, person: Person) => void) | undefined;
  /** How text names its rows, for `mentions()`. */
  readonly names?: readonly TextNames[] | undefined;
  /** Bounds, courtesies and readers of its rows, for grades. */
  readonly grading?: GradingRules | undefined;
}

/** The models of the world's systems, in their order. Each system is one of the schema's groups of tables. */
export function systemModels(db: Db): readonly SystemModel[] {
  return db.schema.groups as readonly SystemModel[];
}
