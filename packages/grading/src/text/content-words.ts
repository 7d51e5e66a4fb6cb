import { words } from "@orgworld/store";

/** Words that say nothing of a text's subject. */
const COMMON = new Set(
  `about after again ahead all already also and any are around asks back been before being both but can could day did does
  done each end else for from get give going got had has have her here him his how into its just kind know let like lines
  make may more most must need new next not nothing now off once one only other others our out over please reply same
  say says she should some such take than thanks that the their them then there these they this those time too turns
  under until very was way well were what when where which who why will with would yes yet you your
  monday tuesday wednesday thursday friday saturday sunday today tomorrow yesterday
  january february march april june july august september october november december`.split(/\s+/),
);
const SHORTEST = 3;
const STEM_LENGTH = 5;

/** The starts of the words that carry a text's meaning, so that "exports" and "exporting" are the same. */
export function contentWords(text: string): string[] {
  return words(text)
    .filter((word) => word.length >= SHORTEST && !COMMON.has(word) && !/^\d/.test(word))
    .map((word) => word.replace(/(?<=...)s$/, "").slice(0, STEM_LENGTH));
}

/** Whether two texts say much the same: at least half of their content words are in both. */
export function areAlike(first: string, second: string): boolean {
  const [left, right] = [new Set(contentWords(first)), new Set(contentWords(second))];
  const shared = [...left].filter((word) => right.has(word)).length;
  return left.size + right.size === 0 ? first === second : shared * 2 >= left.size + right.size - shared;
}
