import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { Client, QueryArrayConfig } from "pg";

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

const AS_TEXT = { rowMode: "array", queryMode: "extended", binary: false, types: { getTypeParser: () => String } };

export function inPostgres(client: Client): Backend {
  return {
    run: (statements) => client.query(statements),
    query: (text, values) =>
      client.query<(string | null)[]>({ ...AS_TEXT, text, values: [...values] } as QueryArrayConfig),
  };
}

const THREAD = `
const { parentPort, workerData } = require("node:worker_threads");
require(workerData).PGlite.create().then((db) => {
  for (const table of [db.parsers, db.serializers]) for (const type in table) table[type] = (text) => text;
  parentPort.on("message", ({ statement, parameters }) =>
    (parameters ? db.query(statement, parameters, { rowMode: "array" }) : db.exec(statement)).then(
      ({ fields, rows }) => parentPort.postMessage({ fields, rows }),
      ({ message }) => parentPort.postMessage({ error: message }),
    ),
  );
});`;

/**
 * It takes one call at a time. PGlite gets a thread of its own, because it does not load under plain Jest, and its
 * timers would meet a test's fake ones and keep the process alive for ten seconds after a query.
 */
export function inPglite(onStop: () => void): Backend {
  const workerData = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  const worker = new Worker(THREAD, { eval: true, execArgv: [], workerData });
  let failure: Error | undefined;
  worker.on("error", (error) => {
    failure = error;
    onStop();
  });
  const send = async (statement: string, parameters?: readonly (string | null)[]): Promise<TextResult> => {
    if (failure) throw failure;
    worker.ref();
    worker.postMessage({ statement, parameters }, []);
    const [reply] = (await once(worker, "message").finally(() => worker.unref())) as [TextResult | { error: string }];
    if ("error" in reply) throw new Error(reply.error);
    return reply;
  };
  return { run: send, query: send };
}
