import { extendSystem } from "orgworld";
import { expect, test } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { lines, NAMES, reportOn, tourAt } from "./support.ts";

test("another preset shows no drift either", async () => {
  const connection = (await smallWorld({ preset: "saas" })).connect();
  const report = await reportOn(await Promise.all(NAMES.map((name) => tourAt(connection, name))));
  expect(lines(report)).toEqual([]);
  expect(report.systems.map(({ stopped }) => stopped)).toEqual([null, null, null, null]);
});

const FAULTS = {
  slack: [
    ["conversations.history", {}, "missing conversations.history messages[].text"],
    ["users.list", { field: "is_bot", value: "no" }, "retyped users.list members[].is_bot string"],
    ["users.list", { field: "profile.email", rename: "mail" }, "extra users.list members[].profile.mail string"],
    ["conversations.list", { field: "name", value: null }, "retyped conversations.list channels[].name null"],
  ],
  jira: [
    [
      "search.get",
      { field: "status.name", value: "Parked" },
      "new-value search.get issues[].fields.status.name (not shown, f32a)",
    ],
    ["search.get", { field: "assignee", rename: "owner" }, "missing search.get issues[].fields.assignee"],
    ["status.list", {}, "missing status.list [].description"],
    ["search.get", {}, "missing search.get issues[].fields.description.content[paragraph].content[text].text"],
    ["issue.get", { field: "summary", value: 7 }, "retyped issue.get fields.summary number"],
    [
      "user.myself",
      { field: "accountType", value: "a@b.example" },
      "new-value user.myself accountType (not shown, ebb1)",
    ],
  ],
  calendar: [
    ["events.list", { field: "items.summary", rename: "title" }, "extra events.list items[].title string"],
    [
      "events.list",
      { field: "responseStatus", value: "maybe" },
      "new-value events.list items[].attendees[].responseStatus maybe",
    ],
    ["events.list", { field: "recurrence" }, "extra events.list items[].recurrence_v2 list"],
  ],
  salesforce: [
    [
      "query",
      { field: "StageName", value: "Stalled" },
      "new-value query Opportunity records[].StageName (not shown, 2b8c)",
    ],
    ["query", { field: "Amount", value: "12" }, "retyped query Opportunity records[].Amount string"],
    ["query", { field: "CaseNumber", value: null }, "retyped query Case records[].CaseNumber null"],
    ["query", { field: "totalSize" }, "missing query Lead totalSize"],
  ],
};

test.each(NAMES)("each drift fault in %s is named", async (system) => {
  const faults = FAULTS[system].map(([operation, rule]) => ({ system, operation, kind: "drift", ...rule }));
  const report = await reportOn([await tourAt((await smallWorld({ seed: 1, faults })).connect(), system)]);
  expect(lines(report)).toEqual(expect.arrayContaining(FAULTS[system].map(([, , line]) => line)));
});

test("fields that are empty, optional or custom, and maps by id, are no drift", async () => {
  const edited = (edit) => (_call, original) => {
    const body = structuredClone(original().body);
    return edit(body) ?? body;
  };
  const users = edited(({ members }) => {
    for (const member of members) {
      Object.assign(member, { blank: null, "ana@corp.example": { seen: 1 }, U0123ABCDE: true });
      Object.assign(member.profile, { fields: { Xf01: { value: "x" } }, skype: undefined, email: undefined });
    }
    members[1].has_2fa = true;
  });
  const issues = edited((body) => {
    for (const { fields } of body.issues)
      Object.assign(fields, { customfield_10016: "3", customfield_777: 1, priority: null, labels: [] });
  });
  const records = edited((body) => {
    for (const record of body.records) Object.assign(record, { Tier__c: "Gold" }, "Phone" in record && { Phone: null });
  });
  const systems = [
    extendSystem("slack", { replace: { "users.list": users } }),
    extendSystem("jira", { replace: { "search.get": issues } }),
    extendSystem("salesforce", { replace: { query: records } }),
  ];
  const connection = (await smallWorld({ systems })).connect();
  const report = await reportOn(await Promise.all(systems.map(({ name }) => tourAt(connection, name))));
  expect(lines(report)).toEqual([]);
  expect(report.systems.flatMap(({ skipped, stopped }) => stopped ?? skipped)).toEqual([]);
});
