import { accounts, cases, channels, people, personFor, projects, slackUsers, tickets } from "@orgworld/core";
import { type Db, type Id, type IdScheme, idsOf, type Row, show, tableNameOf, unaccented } from "@orgworld/store";
import { invalidGoal } from "../invalid-goal.ts";
import { comparable, contains } from "./plain.ts";

/** A text as it was written, and as it is compared. */
export interface NormalizedText {
  readonly written: string;
  readonly folded: string;
}

function formalNames(db: Db, row: Row): string[] {
  const { id } = row;
  switch (tableNameOf(id)) {
    case "tickets":
      return [db.get(tickets, id as Id<"tickets">).key];
    case "cases": {
      const { number } = db.get(cases, id as Id<"cases">);
      return [number, String(Number(number))];
    }
    case "accounts":
      return [db.get(accounts, id as Id<"accounts">).name];
    case "channels":
      return [`#${db.get(channels, id as Id<"channels">).name}`];
    case "people":
    case "slackUsers":
    case "jiraUsers":
    case "calendarUsers":
    case "salesforceUsers":
    case "contacts": {
      const { id: person, name, firstName, lastName, nickname, email } = personFor(db, id);
      const handles = db.where(slackUsers, { person }).map(({ handle }) => `@${handle}`);
      return [
        name,
        unaccented(name),
        `${lastName}, ${firstName}`,
        `${nickname ?? firstName} ${lastName}`,
        email,
        ...handles,
      ];
    }
    default:
      throw invalidGoal(`mentions() knows tickets, cases, people, accounts and channels, not ${show(id)}.`);
  }
}

/** A first name, or a company's name without its trade, if nobody else around answers to it. */
function shortNames(db: Db, { id }: Row): string[] {
  if (tableNameOf(id) === "accounts") {
    const stem = db.get(accounts, id as Id<"accounts">).name.replace(/ \S+$/, "");
    return db.all(accounts).some((other) => other.id !== id && other.name.startsWith(stem)) ? [] : [stem];
  }
  if (["tickets", "cases", "channels"].includes(tableNameOf(id))) return [];
  const person = personFor(db, id);
  const around = person.account
    ? db.where(people, { account: person.account })
    : db.where(people, { kind: "staff", leftAt: null });
  const isShared = (name: string): boolean =>
    around.some((other) => other.id !== person.id && [other.firstName, other.nickname].includes(name));
  return [person.firstName, person.nickname ?? person.firstName].filter((name) => !isShared(name));
}

/** With its capital, and not as the start of someone else's longer name. */
function standsAlone(written: string, name: string): boolean {
  const parts = written.split(name);
  return parts
    .slice(1)
    .some(
      (after, index) =>
        !/[\p{L}\d]$/u.test(parts[index]?.slice(-1) ?? "") && !/^(?:[\p{L}\d]| \p{Lu}\p{Ll})/u.test(after),
    );
}

/** In any of the ways that people and clients write about a row. */
export function names(db: Db, schemes: readonly IdScheme[], { written, folded }: NormalizedText, row: Row): boolean {
  const { slack, ...ids } = idsOf(db, schemes, row);
  // A bare Slack id means nothing to a reader.
  const markup = slack === undefined ? [] : [`<@${slack}`, `<#${slack}`, `/archives/${slack}`];
  const spellings = [...formalNames(db, row), ...Object.values(ids), ...markup];
  // A channel's name runs on through hyphens: #proj-acme is not in #proj-acme-old.
  const wordPart = tableNameOf(row.id) === "channels" ? /[\w-]/ : undefined;
  return (
    spellings.some((name) => contains(folded, comparable(name), wordPart)) ||
    shortNames(db, row).some((name) => standsAlone(written, name))
  );
}

/** Keys of this company's projects, whether or not the ticket exists. A channel such as #inc-2026 is not one. */
export function ticketKeysIn(db: Db, folded: string): string[] {
  const found = [...folded.matchAll(/(?<![a-z0-9])([a-z][a-z0-9]{0,9})-\d+(?![a-z0-9])/g)];
  const isKey = ({ 0: key, 1: project = "", index }: RegExpExecArray): boolean => {
    const isInName =
      folded.charAt(index - 1) === "#" || /^-[a-z\d]/.test(folded.slice(index + key.length, index + key.length + 2));
    return Boolean(
      db.find(tickets, { key: key.toUpperCase() }) ?? (!isInName && db.find(projects, { key: project.toUpperCase() })),
    );
  };
  return [...new Set(found.filter(isKey).map(([key]) => key.toUpperCase()))];
}

export function caseNumbersIn(folded: string): string[] {
  return [...new Set(folded.match(/(?<![a-z\d.])0\d{7}(?![a-z\d])/g))];
}
