import { child, cpuPerRequest, mirrored } from "../measure.js";

function callsTo({ url, jira, slack, calendar, salesforce }) {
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
  const week = {
    timeMin: "2026-05-18T00:00:00Z",
    timeMax: "2026-05-25T00:00:00Z",
    singleEvents: true,
    orderBy: "startTime",
  };
  return [
    ["JQL: 50 of a project's tickets, sorted", jql("project = SUP AND statusCategory = Done ORDER BY updated DESC"), 3],
    [
      "SOQL: 50 deals with their accounts, sorted",
      soql(
        "SELECT Name, Amount, StageName, Account.Name FROM Opportunity WHERE IsClosed = true ORDER BY CloseDate DESC LIMIT 50",
      ),
      3,
    ],
    ["Calendar: a week of events", get(`Bearer ${calendar.token}`, "/calendar/v3/calendars/primary/events", week), 3],
    ["JQL: a filter with no index", jql("priority = High AND created >= -60d")],
    ["JQL: a text search", jql('text ~ "export"')],
    ["Slack: a text search", get(`Bearer ${slack.token}`, "/api/search.messages", { query: "export" })],
  ];
}

export async function* queries() {
  const [server, hono] = [child("orgworld"), child("hono")];
  for (const [work, call, most] of callsTo(await server.serve({}))) {
    const contender = { server, count: most ? 600 : 100, callAt: () => call };
    const [ours, theirs] = await cpuPerRequest([contender, { ...(await mirrored(hono, contender)), count: 600 }]);
    yield { work, unit: "µs", ours, peer: "Hono", theirs, most };
  }
  await Promise.all([server.stop(), hono.stop()]);
}
