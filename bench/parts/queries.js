import { child, cpuPerRequest, inTurn, mirrored } from "../measure.js";

const DAY = 86_400_000;
/** From words that the company uses a few times to those that it uses hundreds of times, and two that it never does. */
const SEARCHES = [
  ..."export invoice renewal dashboard timeout migration billing permission onboarding walrus webhook".split(" "),
  ..."report sync* migrat* marmalade".split(" "),
  "export failed",
  "invoice total",
  '"root cause"',
];

function combinations(lefts, rights, make) {
  return lefts.flatMap((left) => rights.map((right) => make(left, right)));
}

/** Each kind of work: its name, its calls and its target. */
export function callsTo({ url, jira, slack, calendar, salesforce }) {
  const get = (authorization, path, query) => ({
    url: `${url}${path}?${new URLSearchParams(query)}`,
    headers: { authorization },
  });
  const jql = (text) =>
    get(`Basic ${btoa(`${jira.email}:${jira.token}`)}`, "/rest/api/3/search/jql", {
      jql: text,
      fields: "summary,status,assignee,updated",
    });
  const soql = (q) => get(`Bearer ${salesforce.token}`, "/services/data/v62.0/query", { q });
  const week = (weeksAgo) => {
    const start = Date.parse("2026-06-01T00:00:00Z") - weeksAgo * 7 * DAY;
    return get(`Bearer ${calendar.token}`, "/calendar/v3/calendars/primary/events", {
      timeMin: new Date(start).toISOString(),
      timeMax: new Date(start + 7 * DAY).toISOString(),
      singleEvents: true,
      orderBy: "startTime",
    });
  };
  const tickets = combinations(
    ["SUP", "PLAT", "WEB", "FLOW", "INT"],
    ["updated DESC", "created ASC", "priority DESC, key ASC"],
    (project, order) => jql(`project = "${project}" AND statusCategory = Done ORDER BY ${order}`),
  );
  const deals = combinations(
    ["IsClosed = true", "IsWon = true", "Amount > 10000", "CloseDate = LAST_N_DAYS:365"],
    ["CloseDate DESC", "Amount DESC", "Account.Name"],
    (filter, order) =>
      soql(`SELECT Name, Amount, StageName, Account.Name FROM Opportunity WHERE ${filter} ORDER BY ${order} LIMIT 50`),
  );
  const unindexed = combinations(["High", "Medium", "Low"], [30, 60, 90], (priority, days) =>
    jql(`priority = ${priority} AND created >= -${days}d`),
  );
  return [
    ["JQL: 50 of a project's tickets, sorted", tickets, 3],
    ["SOQL: 50 deals with their accounts, sorted", deals, 3],
    ["Calendar: a week of events", Array.from({ length: 10 }, (_unused, weeksAgo) => week(weeksAgo)), 3],
    ["JQL: a filter with no index", unindexed],
    ["JQL: a text search", SEARCHES.map((text) => jql(`text ~ ${JSON.stringify(text)}`)), 5],
    [
      "Slack: a text search",
      SEARCHES.map((query) => get(`Bearer ${slack.token}`, "/api/search.messages", { query })),
      5,
    ],
  ];
}

export async function* queries() {
  const [server, hono] = [child("orgworld"), child("hono")];
  for (const [work, calls, most] of callsTo(await server.serve({}))) {
    const contender = inTurn(server, 900, calls);
    const [ours, theirs] = await cpuPerRequest([contender, await mirrored(hono, contender)]);
    yield { work, unit: "µs", ours, peer: "Hono", theirs, most };
  }
  await Promise.all([server.stop(), hono.stop()]);
}
