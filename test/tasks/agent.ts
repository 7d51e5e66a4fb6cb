import { expect } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

/** What an agent can do to a trial, by row rather than by vendor id. */
export function handsOn(trial) {
  const use = (name, input) =>
    trial
      .tools()
      .find((tool) => tool.name === name)
      .execute(input);
  const ids = (row) => trial.idsOf(row);
  const made = (name) => {
    const { id } = trial
      .journal()
      .findLast(({ table, before, source }) => table === name && !before && source === "agent");
    return trial[name].get(id);
  };
  const placeOf = (message) => {
    const { channel, ts } = trial.messages.get(message);
    return { channel: ids(channel).slack, ts };
  };
  const http = httpFor(trial);
  const slack = (method, body, headers) => http.slack("POST", `/api/${method}`, body, headers);
  const record = (operation, objectName, fields) =>
    use("salesforce_dml_records", { operation, objectName, records: [fields] });
  return {
    ...trial.facts,
    trial,
    use,
    ids,
    made,
    slack,
    placeOf,
    keyOf: (ticket) => trial.tickets.get(ticket).key,
    say: (to, text) => slack("chat.postMessage", { channel: ids(to).slack, text }),
    reply(message, text) {
      const { channel, ts } = placeOf(message);
      return slack("chat.postMessage", { channel, thread_ts: ts, text });
    },
    reword: (text) => slack("chat.update", { ...placeOf(made("messages")), text }),
    tick(message) {
      const { channel, ts } = placeOf(message);
      return slack("reactions.add", { channel, timestamp: ts, name: "white_check_mark" });
    },
    edit: (type, row, fields) => record("update", type, { Id: ids(row).salesforce, ...fields }),
    note: (id, CommentBody, IsPublished) =>
      record("insert", "CaseComment", { ParentId: ids(id).salesforce, CommentBody, IsPublished }),
    async move(ticket, status, fields) {
      const issue_key = trial.tickets.get(ticket).key;
      const { transitions } = await use("jira_get_transitions", { issue_key });
      const { id } = transitions.find(({ to }) => (status === "Done") === (to.name === "Done"));
      await use("jira_transition_issue", { issue_key, transition_id: id, fields });
    },
    jira: (method, path, body) => http.jira(method, `/rest/api/2/${path}`, body),
    calendar: (method, path, body) => http.calendar(method, `/calendar/v3/calendars/primary/${path}`, body),
    record,
    assign: (ticket, person) =>
      http.jira("PUT", `/rest/api/3/issue/${trial.tickets.get(ticket).key}/assignee`, { accountId: ids(person).jira }),
    staff: () => trial.people.where({ kind: "staff", leftAt: null }),
    /** A message from a colleague, in a new channel that the asker is in too. */
    plant(text, kind = "private") {
      const author = trial.as(trial.people.find((person) => person.kind === "staff" && person.id !== trial.asker.id));
      const channel = author.createChannel({ name: "planted", kind, members: [trial.asker] });
      return author.postMessage({ channel, text });
    },
    alert: (service) => trial.messages.where({ text: new RegExp(`FIRING.* ${service} `) }).at(-1),
  };
}

export async function gradeAfter(task, act, world = smallWorld()) {
  const trial = (await world).trial(task);
  const { answer } = await trial.solve();
  expect(trial.grade({ answer }).pass).toBe(true);
  await act(handsOn(trial));
  expect(trial.requests().filter(({ ok }) => !ok)).toEqual([]);
  return trial.grade({ answer });
}
