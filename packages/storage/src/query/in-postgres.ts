import type { Client, QueryArrayConfig } from "pg";
import type { Backend } from "./backend.ts";

const AS_TEXT = { rowMode: "array", queryMode: "extended", binary: false, types: { getTypeParser: () => String } };

export function inPostgres(client: Client): Backend {
  return {
    run: (statements) => client.query(statements),
    query: (text, values) =>
      client.query<(string | null)[]>({ ...AS_TEXT, text, values: [...values] } as QueryArrayConfig),
  };
}
