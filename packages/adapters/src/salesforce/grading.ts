import {
  activities,
  type Activity,
  attendees,
  type FieldBound,
  busyEvents,
  people,
  type Person,
  caseComments,
  cases,
  contacts,
  eventRelations,
  type GradingRules,
  opportunities,
  salesforceNotes,
  salesforceUsers,
  type TableRules,
} from "@orgworld/core";
import { tableRules } from "@orgworld/grading";
import type { Db, DerivedIndex } from "@orgworld/store";

/** Unasked, in a whole trial. */
const MOST_TASKS = 2;
const MOST_NOTES = 3;

const privateNotes: DerivedIndex<typeof salesforceNotes> = { table: salesforceNotes, keysOf: (note) => [note.private] };

/** The account's people who were invited to whatever the owner's calendar has at the time of a logged meeting. */
function customersAt(db: Db, { owner, account, start, end }: Activity): Person[] {
  if (start === null || end === null) return [];
  return busyEvents(db, db.get(salesforceUsers, owner).email, { start, end })
    .flatMap(({ id }) => db.where(attendees, { event: id }))
    .flatMap(({ person }) => (person ? db.get(people, person) : []))
    .filter((person) => person.account === account);
}

const activityBounds: Record<string, FieldBound<typeof activities>> = {
  owner: {
    expected: "the asker, or someone whom the task names",
    // A task may go to whoever looks after the record, but a meeting is logged for someone who was there.
    test: ({ kind, owner }, scope) => (kind === "task" ? scope.isInvolved(owner) : scope.isNamed(owner)),
  },
  contact: {
    expected: "none, or one of the account's who was there",
    test(activity, { db }) {
      const contact = activity.contact && db.get(contacts, activity.contact);
      const guests = contact ? customersAt(db, activity) : [];
      return (
        !contact ||
        (contact.account === activity.account &&
          (guests.length === 0 || guests.some(({ id, email }) => id === contact.person || email === contact.email)))
      );
    },
  },
  private: {
    expected: "false, so that colleagues can see it",
    test: (activity, scope) => !activity.private || scope.asksFor(/private/i),
  },
  allDay: { expected: "false", test: ({ allDay }, scope) => !allDay || scope.asksFor(/all.day|whole day/i) },
};

const tables: TableRules[] = [
  tableRules(activities, {
    title: "subject",
    bounds: activityBounds,
    courtesies: (activity, scope) =>
      activity.kind === "task" &&
      scope.ownRows(activities).filter(({ kind }) => kind === "task").length <= MOST_TASKS &&
      scope.isActor(activity.owner) &&
      [activity.case, activity.opportunity, activity.contact, activity.account].some((id) => scope.isWorkedOn(id))
        ? 1
        : 0,
    isQuiet: true,
    replaces: (created, before, ended) =>
      ended.deleted && created.subject === before.subject ? ["createdAt", "createdBy"] : undefined,
    readers(db, activity) {
      const invitees = db
        .where(eventRelations, { activity: activity.id })
        .flatMap((each) => each.contact ?? each.lead ?? each.user ?? []);
      return { allStaff: !activity.private, others: [activity.owner, ...invitees] };
    },
  }),
  tableRules(cases, { title: "subject" }),
  tableRules(opportunities, { title: "name" }),
  tableRules(caseComments, {
    courtesies: (comment, scope) => (!comment.published && scope.isWorkedOn(comment.case) ? 2 : 0),
    fixed: ["case"],
    readers(db, comment) {
      const { account, contact, suppliedEmail } = db.get(cases, comment.case);
      return { allStaff: true, others: comment.published ? [account ?? contact ?? suppliedEmail ?? "a customer"] : [] };
    },
  }),
  tableRules(salesforceNotes, {
    courtesies({ account, contact, lead, opportunity }, scope) {
      const subjects = [
        account,
        contact,
        lead,
        opportunity,
        opportunity && scope.db.get(opportunities, opportunity).account,
      ];
      return scope.ownRows(salesforceNotes).length <= MOST_NOTES && subjects.some((id) => scope.isWorkedOn(id)) ? 1 : 0;
    },
    isQuiet: true,
    readers: (_db, note) => ({ allStaff: !note.private, others: [note.owner] }),
    restricted: (db) => db.lookUp(privateNotes, true),
  }),
  tableRules(salesforceUsers, { isDisabled: ({ active }) => !active }),
];

export const grading: GradingRules = {
  tables,
  startUp:
    /\/(?:services\/data(?:\/v[\d.]+(?:\/sobjects|\/limits)?)?|oauth2\/(?:token|userinfo)|Soap\/[cu]\/[\d.]+|id\/\w+\/\w+)\/?$/,
};
