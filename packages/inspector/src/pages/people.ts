import { people, type Person } from "@orgworld/core";
import type { Entry, InspectorPage, Markup, PageContext } from "@orgworld/runtime";
import { compareValues, groupedBy, labelOf, nounOf, type Row, toWall } from "@orgworld/store";
import { shortDay } from "../html/format.ts";
import { html, joined } from "../html/html.ts";
import { avatar, badge, card, facts, link, split, tabs, title } from "../html/parts.ts";
import { rowPath } from "../page-context.ts";
import { personActivity, personRecords } from "../reading/related-rows.ts";
import { isGone, tableOf } from "../reading/rows.ts";
import { storiesAbout } from "../reading/stories.ts";
import { rowLink } from "../views/names.ts";
import { pagedTable } from "../views/paging.ts";
import { idFacts, referrerCards, storiesCard } from "../views/related.ts";
import { timeline } from "../views/timeline.ts";

const KINDS = { staff: "Staff", customer: "Customers", service: "Service accounts" };

export function peoplePage(context: PageContext): InspectorPage {
  const { db, query } = context;
  const kinds = groupedBy(db.all(people), ({ kind }) => kind);
  const kind = query.kind ?? "staff";
  const choices = Object.entries(KINDS).map(([name, text]) => ({
    href: `${context.path}?kind=${name}`,
    text,
    count: kinds.get(name)?.length ?? 0,
    isCurrent: name === kind,
  }));
  const all = (kinds.get(kind) ?? []).sort((left, right) => compareValues(left.name, right.name));
  const rows = pagedTable(
    context,
    all,
    ["Name", "Title", kind === "customer" ? "Account" : "Team", "E-mail"],
    (person) => [
      html`<span class="person"
        >${avatar(person.name)}${rowLink(context, person.id)}${person.leftAt !== null && badge("Left")}</span
      >`,
      person.title,
      rowLink(context, person.account) ?? (person.team && labelOf(db, person.team)),
      person.email,
    ],
  );
  const about = "Who each person really is. Every system keeps a record of its own, which may be stale or missing.";
  return { title: "People", section: "people", body: [title(false, "People", about), tabs("Kinds", choices), rows] };
}

export function personEntry(context: PageContext, { id, title: job, email }: Person): Entry {
  return { head: rowLink(context, id), body: joined([job, email].filter(Boolean), " · "), isUndated: true };
}

export function personPage(context: PageContext, person: Person): InspectorPage {
  const { db } = context;
  const records = personRecords(context, person);
  const links = context.systems.map(({ pages }) => pages.aboutPerson?.(context, person).link).filter(Boolean);
  const day = (instant: number | null): Markup => instant !== null && shortDay(toWall(instant, db.timeZone));
  const caption = (row: Row): Markup => {
    const isOff = isGone(db, row) || row.deactivated === true || row.active === false;
    const stored = row !== person && link(`${rowPath(context, row.id)}?stored=1`, nounOf(tableOf(db, row)));
    return [" ", stored, " ", isOff && badge("Inactive")];
  };
  const details = facts([
    ["E-mail", person.email],
    ["Known as", person.nickname],
    ["Team", person.team && labelOf(db, person.team)],
    ["Manager", rowLink(context, person.manager)],
    ["Reports", joined(db.where(people, { manager: person.id }).map(({ id }) => rowLink(context, id)))],
    ["Hours", `${person.workStarts} to ${person.workEnds}, ${person.timeZone}`],
    [person.kind === "customer" ? "Known since" : "Joined", day(person.joinedAt)],
    ["Left", day(person.leftAt)],
  ]);
  const about = joined([person.title, rowLink(context, person.account)].filter(Boolean), " at ");
  const body = [
    title(
      [link(`${context.root}/people`, "People"), ` / ${KINDS[person.kind]}`],
      [avatar(person.name), person.name],
      about,
    ),
    split(timeline(context, personActivity(context, person)), [
      card("In each system", idFacts(context, [person, ...records], caption)),
      card("Details", details, html`<span>${joined(links, " · ")}</span>`),
      referrerCards(context, [person, ...records]),
      storiesCard(context, storiesAbout(context, person.id)),
    ]),
  ];
  return { title: person.name, section: "people", body };
}
