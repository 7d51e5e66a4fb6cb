import { shorten, spokenTime, textIn } from "@orgworld/store";

/** For each table that is quoted: where a row is seen, and its text. */
const PLACES = {
  cases: (row) => ["Salesforce case", row.subject],
  caseComments: (row) => ["Case comment", row.body],
  tickets: (row) => [`Jira, ${row.key}`, row.summary],
  comments: (row) => ["Jira comment", textIn(row.body)],
  messages: (row, world) => [`Slack, #${world.channels.get(row.channel).name}`, row.text],
};

/** The shortest support case that ended in a fix, as a Markdown table. */
export function quotedStory(world) {
  const rowsOf = (story) =>
    Object.entries(PLACES).flatMap(([table, place]) =>
      world.rowsOf(story, table).map((row) => [row.createdAt, ...place(row, world)]),
    );
  const stories = world.stories.where({ kind: "case", state: "closed" }).map(rowsOf);
  const [shortest] = stories.sort((left, right) => left.length - right.length);
  const lines = shortest
    .sort(([left], [right]) => left - right)
    .map(([at, place, text]) => {
      const when = spokenTime(at, world.timeZone).replace(/^\w+ (\d+ \w{3})\w* \d+(, \d\d:\d\d).*/, "$1$2");
      const named = text.replace(/<@(\w+)>/g, (_, id) => `@${world.resolve("slack", id).name}`);
      return `| ${when} | ${place} | \`${shorten(named.replace(/[\s`|]+/g, " "), 140)}\` |\n`;
    });
  return `| When | Where | What |\n| --- | --- | --- |\n${lines.join("")}`;
}
