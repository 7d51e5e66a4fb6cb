const CODE = /(```.*?```|`[^`\n]+`)/s;
/** Keeps bold apart from italics, which use the same character, until both are rewritten. */
const BOLD = "\uE010";

function prose(markdown: string): string {
  return markdown
    .replace(/!?\[([^[\]\n]+)\]\(([^()\s]+)\)/g, "<$2|$1>")
    .replace(/^( {0,12})[*+-] /gm, "$1• ")
    .replace(/^#{1,6} (.+)$/gm, (_line, heading: string) => BOLD + heading.replaceAll("**", "") + BOLD)
    .replace(/\*\*([^*\n]+)\*\*|\b__([^_\n]+)__\b/g, `${BOLD}$1$2${BOLD}`)
    .replace(/\*([^*\s][^*\n]*)\*/g, "_$1_")
    .replace(/~~([^~\n]+)~~/g, "~$1~")
    .replaceAll(BOLD, "*");
}

/** Markdown's emphasis, links, headings and bullets in Slack's own markup. Code stays as it is. */
export function toMrkdwn(markdown: string): string {
  return markdown
    .split(CODE)
    .map((piece, index) => (index % 2 === 0 ? prose(piece) : piece))
    .join("");
}
