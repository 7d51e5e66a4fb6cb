import { listTasks } from "orgworld";
import { expect, test } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { userOf } from "../support/tools.ts";

const company = await smallWorld();
const times = ({ start, end }) => ({ start: start?.dateTime, end: end?.dateTime, timeZone: start?.timeZone });
const guests = ({ attendees }) => attendees?.map(({ email }) => ({ email }));
const textOf = (node) => node?.text ?? node?.content.map(textOf).join("\n");
const dml = (operation, objectName, records) => ["salesforce_dml_records", { operation, objectName, records }];

/** For each operation that a reference solution uses, the tool that does the same: given the path's parts, the body and the query. */
const TOOLS = {
  "calendars.get": (path) => ["calendar_list_events", { calendarId: path.at(-1), pageSize: 1 }],
  "events.list": (path, _, { timeMin, timeMax, q }) => [
    "calendar_list_events",
    { calendarId: path.at(-2), timeMin, timeMax, query: q },
  ],
  "freebusy.query": (_, { items, ...window }) => [
    "calendar_get_freebusy",
    { ...window, calendars: items.map(({ id }) => id) },
  ],
  "events.insert": (_, body) => [
    "calendar_create_event",
    { summary: body.summary, ...times(body), attendees: guests(body) },
  ],
  "events.patch": (path, body) => [
    "calendar_update_event",
    { eventId: path.at(-1), ...times(body), attendees: guests(body) },
  ],
  "events.delete": (path) => ["calendar_delete_event", { eventId: path.at(-1) }],
  "search.post": (_, { jql }) => ["jira_search", { jql }],
  "issue.get": (path) => ["jira_get_issue", { issue_key: path.at(-1) }],
  "comment.list": (path) => ["jira_get_issue", { issue_key: path.at(-2), fields: "comment" }],
  "watcher.list": (path) => ["jira_get_issue_watchers", { issue_key: path.at(-2) }],
  "project.list": () => ["jira_get_all_projects"],
  "component.list": (path) => ["jira_get_project_components", { project_key: path.at(-2) }],
  "createmeta.types": (path) => ["jira_get_create_fields", { project_key: path.at(-2) }],
  "createmeta.fields": (path) => ["jira_get_create_fields", { project_key: path.at(-3), issue_type: path.at(-1) }],
  "user.myself": () => ["jira_get_user_profile"],
  "user.search": (_, __, { query }) => ["jira_get_user_profile", { user_identifier: query }],
  "issue.create": (_, { fields: { project, issuetype, summary, description, assignee, ...rest } }, __, types) => [
    "jira_create_issue",
    {
      project_key: project.key,
      issue_type: types.get(issuetype.id),
      summary,
      description: textOf(description),
      assignee: assignee?.id,
      additional_fields: rest,
    },
  ],
  "issue.assign": (path, { accountId }) => [
    "jira_update_issue",
    { issue_key: path.at(-2), fields: { assignee: accountId } },
  ],
  "link.create": (_, { type, inwardIssue, outwardIssue }) => [
    "jira_create_issue_link",
    { link_type: type.name, inward_issue_key: inwardIssue.key, outward_issue_key: outwardIssue.key },
  ],
  "transition.list": (path) => ["jira_get_transitions", { issue_key: path.at(-2) }],
  "transition.do": (path, { transition, fields }) => [
    "jira_transition_issue",
    { issue_key: path.at(-2), transition_id: transition.id, fields },
  ],
  "board.list": (_, __, { projectKeyOrId }) => ["jira_get_agile_boards", { project_key: projectKeyOrId }],
  "board.sprints": (path, _, { state }) => ["jira_get_sprints_from_board", { board_id: path.at(-2), state }],
  "sprint.addIssues": (path, { issues }) => [
    "jira_add_issues_to_sprint",
    { sprint_id: path.at(-2), issue_keys: issues },
  ],
  "sprint.edit": (path, { state, startDate, endDate }) => [
    "jira_update_sprint",
    { sprint_id: path.at(-1), state, start_date: startDate, end_date: endDate },
  ],
  query: (_, __, { q }) => ["salesforce_run_soql_query", { query: q }],
  "sobjects.describe": (path) => ["salesforce_describe_object", { objectName: path.at(-2) }],
  "sobjects.create": (path, body) => dml("insert", path.at(-1), [body]),
  "sobjects.update": (path, body) => dml("update", path.at(-2), [{ Id: path.at(-1), ...body }]),
  "collections.update": (_, { records }) =>
    dml(
      "update",
      records[0].attributes.type,
      records.map(({ attributes: _type, ...record }) => record),
    ),
  "conversations.list": () => ["slack_search_channels"],
  "conversations.info": () => ["slack_search_channels"],
  "conversations.history": (_, __, { channel }) => ["slack_read_channel", { channel_id: channel }],
  "conversations.replies": (_, __, { channel, ts }) => ["slack_read_thread", { channel_id: channel, message_ts: ts }],
  "conversations.members": (_, __, { channel }) => ["slack_list_channel_members", { channel_id: channel }],
  "conversations.create": (_, body) => ["slack_create_channel", body],
  "conversations.invite": (_, { channel, users }) => [
    "slack_invite_to_channel",
    { channel_id: channel, user_ids: users.split(",") },
  ],
  "chat.postMessage": (_, { channel, text, thread_ts }) => [
    "slack_send_message",
    { channel_id: channel, message: text, thread_ts },
  ],
  "reactions.add": (_, { channel, timestamp, name }) => [
    "slack_add_reaction",
    { channel_id: channel, timestamp, reaction: name },
  ],
  "users.list": () => ["slack_search_users"],
  "users.lookupByEmail": (_, __, { email }) => ["slack_search_users", { query: email }],
  "users.info": (_, __, { user }) => ["slack_read_user_profile", { user_id: user }],
};

test.each(listTasks().map(({ name }) => name))(
  "each call that solves %s has a tool, and those pass it too",
  async (name) => {
    const trial = company.trial(name);
    const solved = trial.fork();
    const { answer } = await solved.solve();
    const calls = solved.requests();
    const types = new Map(calls.flatMap((call) => call.answer?.issueTypes ?? []).map((type) => [type.id, type.name]));
    const use = userOf(trial.tools());
    for (const { operation, url, body } of calls) {
      const { pathname, searchParams } = new URL(url, "http://127.0.0.1");
      const [tool, input] = TOOLS[operation](
        pathname.split("/").map(decodeURIComponent),
        JSON.parse(body),
        Object.fromEntries(searchParams),
        types,
      );
      expect((await use(tool, input)).error, tool).toBeUndefined();
    }
    expect(trial.grade({ answer }).summary).toMatch(/^PASS/);
  },
);
