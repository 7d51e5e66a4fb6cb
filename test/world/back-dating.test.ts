import { expect, test } from "vitest";
import { smallWorld } from "../support/apis.ts";

const LONG_AGO = { at: "-60d" };

function arrange(world) {
  const now = world.as(world.actor);
  const ticket = now.createTicket({ project: "SUP", summary: "Exports time out" });
  const account = now.createAccount({ name: "Tern Logistics" });
  const channel = now.createChannel({ name: "tern" });
  const times = { start: "2026-06-10T09:00", end: "2026-06-10T10:00" };
  const board = now.createBoard({ project: now.createProject({ key: "NEW", name: "New" }) });
  return {
    ticket,
    account,
    channel,
    comment: now.addComment(ticket, "Seen"),
    worklog: now.logWork(ticket, { seconds: 3600 }),
    sprint: now.startSprint(now.createSprint({ board })),
    deal: now.createOpportunity({ account, name: "Tern", stage: "Prospecting", closeDate: "2026-07-01" }),
    supportCase: now.createCase({ account, subject: "Slow" }),
    task: now.logActivity({ account, subject: "Call", status: "Not Started" }),
    message: now.postMessage({ channel, text: "Hello" }),
    bookmark: now.addBookmark({ channel, title: "Plan", link: "https://plan.example" }),
    group: now.createUserGroup({ name: "Tern", handle: "tern-team" }),
    user: now.updateSlackUser(now.createPerson({ firstName: "Ida", lastName: "Quill" }), { title: "Lead" }),
    series: now.createEvent({ summary: "Planning", ...times, recurrence: ["RRULE:FREQ=WEEKLY"] }),
  };
}

test.each(
  Object.entries({
    addComment: (past, { ticket }) => past.addComment(ticket, "Earlier"),
    editComment: (past, { comment }) => past.editComment(comment, "Again"),
    updateWorklog: (past, { worklog }) => past.updateWorklog(worklog, { seconds: 60 }),
    transitionTicket: (past, { ticket }) => past.transitionTicket(ticket, "Done"),
    completeSprint: (past, { sprint }) => past.completeSprint(sprint),
    updateAccount: (past, { account }) => past.updateAccount(account, { phone: "555 0100" }),
    updateOpportunity: (past, { deal }) => past.updateOpportunity(deal, { stage: "Closed Won" }),
    updateCase: (past, { supportCase }) => past.updateCase(supportCase, { status: "Closed" }),
    updateActivity: (past, { task }) => past.updateActivity(task, { status: "Completed" }),
    updateChannel: (past, { channel }) => past.updateChannel(channel, { topic: "Tern", purpose: "Tern" }),
    editMessage: (past, { message }) => past.editMessage(message, { text: "Hi" }),
    updateBookmark: (past, { bookmark }) => past.updateBookmark(bookmark, { title: "Old plan" }),
    updateUserGroup: (past, { group }) => past.updateUserGroup(group, { name: "Terns" }),
    updateSlackUser: (past, { user }) => past.updateSlackUser(user, { title: "Head" }),
    deactivateSlackUser: (past, { user }) => past.deactivateSlackUser(user),
    updateEvent: (past, { series }) => past.updateEvent(series, { summary: "Plans" }),
    updateOccurrence: (past, { series }) => past.updateOccurrence(series, "2026-06-17T09:00", { summary: "Once" }),
  }),
)("a back-dated %s moves no stamp backwards, or before its row's creation", async (_name, act) => {
  const world = await smallWorld();
  const rows = arrange(world);
  world.checkpoint();
  act(world.as(world.actor, LONG_AGO), rows);
  const early = world.diff().flatMap(({ id, before, after }) =>
    Object.entries(after ?? {})
      .filter(
        ([name, at]) => name.endsWith("At") && at !== null && at < Math.max(after.createdAt ?? 0, before?.[name] ?? 0),
      )
      .map(([name]) => `${id} ${name}`),
  );
  expect([world.diff().length > 0, early]).toEqual([true, []]);
});

test("a back-dated comment keeps its time, and a change takes its place in the ticket's history", async () => {
  const world = await smallWorld();
  const at = (time) => world.as(world.actor, { at: time });
  const daysAgo = (instant) => (Date.parse(world.clock.now()) - instant) / 86_400_000;
  const ticket = at("-10d").createTicket({ project: "SUP", summary: "Exports time out" });
  const comments = [at("-1d"), at("-60d")].map((acting) => acting.addComment(ticket, "Seen"));
  at("-60d").updateTicket(ticket, { summary: "One" });
  at("-5d").updateTicket(ticket, { summary: "Two" });
  at("-7d").updateTicket(ticket, { summary: "Three" });
  expect(comments.map(({ createdAt }) => daysAgo(createdAt))).toEqual([1, 60]);
  expect(world.ticketChanges.where({ ticket }).map(({ createdAt }) => daysAgo(createdAt))).toEqual([10, 5, 5]);
  expect(daysAgo(world.tickets.get(ticket).updatedAt)).toBe(1);
});
