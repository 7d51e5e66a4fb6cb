/** Values as Postgres writes them, so that one piece of code reads them for every backend. */
export interface TextResult {
  readonly fields: readonly { readonly name: string; readonly dataTypeID: number }[];
  readonly rows: readonly (readonly (string | null)[])[];
}

/** One session with a Postgres. */
export interface Backend {
  /** Any number of statements, for their effect. */
  run(statements: string): Promise<unknown>;
  query(statement: string, parameters: readonly (string | null)[]): Promise<TextResult>;
}
