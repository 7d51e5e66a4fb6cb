/** Whether the label is only quoted inside a sentence, as in: so "Not done: forbidden" does not apply. */
function isQuotedInPassing(before: string, after: string): boolean {
  return /["“]$/.test(before) && /\w/.test(before) && /^[^"”]*["”].*\w/.test(after);
}

/** A next line that starts with "or" goes on with the answer. */
function alternativeOn(line = ""): string[] {
  return /^\W{0,9}or\b/i.test(line) ? [line.trim()] : [];
}

/**
 * What a reply says after a label, on each line that starts with it and on the last that has it at all.
 * Earlier on, "how I got the answer:" is only a part of the reasoning.
 */
export function textAfterLabel(reply: string, label: string): string[] {
  // Code in the middle of a sentence is a quotation, and a box is LaTeX's way to mark a result.
  const lines = reply
    .replace(/(?<=\w.{0,200})`([^`\n]{1,80})`(?=.{0,200}\w)/g, '"$1"')
    .replace(/\$?\\boxed\{([^{}]{1,80})\}\$?/g, "$1")
    .replace(/[*`]|(?<![\p{L}\d_])_{1,3}|_{1,3}(?![\p{L}\d_])/gu, "")
    .split("\n");
  // People write a dash for a colon too.
  const pattern = new RegExp(label.replace(/[^\w :]/g, "\\$&").replace(/:$/, "(?: ?:| [-–—](?= )|—)"), "i");
  const found = lines.flatMap((line, place) => {
    const { index: at = -1, 0: written = "" } = pattern.exec(line) ?? {};
    const [before, after] = [line.slice(0, at), line.slice(at + written.length).trim()];
    return at < 0 || isQuotedInPassing(before, after) ? [] : { before, after, place };
  });
  return (
    found
      .filter(({ before }, index) => index === found.length - 1 || !/\p{L}/u.test(before))
      // A label with nothing after it on its line applies to the rest of the reply.
      .map(({ after, place }) =>
        after
          ? [after, ...alternativeOn(lines[place + 1])].join(" ")
          : lines
              .slice(place + 1)
              .join(" ")
              .trim(),
      )
  );
}
