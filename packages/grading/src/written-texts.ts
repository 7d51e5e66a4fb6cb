import {
  type Db,
  fieldNames,
  findField,
  isList,
  isRecord,
  memoizeWeak,
  type Field,
  type Table,
  textIn,
  words,
} from "@orgworld/store";
import type { AgentChange } from "./changes.ts";

/** A text that the agent put into one field of a row. */
export interface WrittenText {
  readonly change: AgentChange;
  readonly field: string;
  /** Without the text that the field had already, if the agent kept that. */
  readonly text: string;
  /** The commit that wrote it. */
  readonly sequence: number;
  /** False if the agent replaced it later, or deleted the row. */
  readonly isFinal: boolean;
  /** Whether it is written for people to read, rather than a code or a setting. */
  readonly isProse: boolean;
}

const PROSE_FIELDS = new Set(["text", "body", "summary", "subject", "description", "comment", "topic", "purpose"]);
/** In any other field, so many words are a sentence. */
const WORDS_OF_PROSE = 4;

export function isProseField({ name, kind }: Field): boolean {
  return kind === "document" || PROSE_FIELDS.has(name);
}

const textFieldsOf = memoizeWeak((table: Table): Field[] => {
  const { bookkeeping = [], minted = [], covers = {} } = table.options;
  const skipped = [...bookkeeping, ...minted, ...Object.values(covers).flat()];
  return fieldNames(table)
    .filter((name) => !skipped.includes(name))
    .map((name) => findField(table, name))
    .filter(
      (field) => isProseField(field) || field.kind === "json" || (field.kind === "text" && !field.column?.values),
    );
});

/** Every string in a JSON value. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return (isList(value) ? value : isRecord(value) ? Object.values(value) : []).flatMap(stringsIn);
}

/** Each version of each text that the agent wrote into a row, since colleagues saw the earlier ones too. */
export function textsWrittenIn(db: Db, change: AgentChange): WrittenText[] {
  const rows = change.writes.flatMap(({ after, sequence }) => (after ? { row: after, sequence } : []));
  if (rows.length === 0) return [];
  return textFieldsOf(change.table).flatMap((field) => {
    const textOf = (value: unknown): string => (field.kind === "json" ? stringsIn(value).join("\n") : textIn(value));
    const earlier = change.before ? textOf(field.read(db, change.before)) : "";
    const versions = rows.map(({ row, sequence }) => ({
      text: textOf(field.read(db, row)).replace(earlier, "").trim(),
      sequence,
    }));
    const final = change.kind === "undone" ? undefined : versions.at(-1)?.text;
    return versions
      .filter(({ text }, place) => text !== "" && text !== versions[place - 1]?.text)
      .map(({ text, sequence }) => {
        const isProse = isProseField(field) || (/\s/.test(text) && words(text).length >= WORDS_OF_PROSE);
        return { change, field: field.name, text, sequence, isFinal: text === final, isProse };
      });
  });
}
