import { calendars, people, type Person } from "@orgworld/core";
import { compareValues, groupedBy, labelOf, nounOf, type Row, toWall } from "@orgworld/store";
import { shortDay } from "../html/format.ts";
import { type Content, html, joined } from "../html/html.ts";
import { avatar, badge, card, facts, link, split, tabs, title } from "../html/parts.ts";
import { type Page, type PageContext, rowPath } from "../page-context.ts";
import { recordsOf, tiedToPerson } from "../reading/related-rows.ts";
import { isGone, tableOf } from "../reading/rows.ts";
import { storiesAbout } from "../reading/stories.ts";
import { idFacts, ownCards, storiesCard } from "../views/around.ts";
import { named } from "../views/names.ts";
import { pagedTable } from "../views/paging.ts";
import { timeline } from "../views/timeline.ts";

const KINDS = { staff: "Staff", customer: "Customers", service: "Service accounts" };

export function peoplePage(pageContext: PageContext): Page {
  const { db, query } = pageContext;
  const kinds = groupedBy(db.all(people), ({ kind }) => kind);
  const kind = query.kind ?? "staff";
  const choices = Object.entries(KINDS).map(([name, text]) => ({
    href: `${pageContext.path}?kind=${name}`,
    text,
    count: kinds.get(name)?.length ?? 0,
    isCurrent: name === kind,
  }));
  const all = (kinds.get(kind) ?? []).sort((left, right) => compareValues(left.name, right.name));
  const rows = pagedTable(
    pageContext,
    all,
    ["Name", "Title", kind === "customer" ? "Account" : "Team", "E-mail"],
    (person) => [
      html`<span class="person"
        >${avatar(person.name)}${named(pageContext, person.id)}${person.leftAt !== null && badge("Left")}</span
      >`,
      person.title,
      named(pageContext, person.account) ?? (person.team && labelOf(db, person.team)),
      person.email,
    ],
  );
  const about = "Who each person really is. Every system keeps a record of its own, which may be stale or missing.";
  return { title: "People", section: "people", body: [title(false, "People", about), tabs("Kinds", choices), rows] };
}

export function personPage(pageContext: PageContext, person: Person): Page {
  const { db } = pageContext;
  const records = recordsOf(db, person);
  const calendar = db.find(calendars, { address: person.email });
  const day = (instant: number | null): Content => instant !== null && shortDay(toWall(instant, db.timeZone));
  const caption = (row: Row): Content => {
    const isOff = isGone(db, row) || row.deactivated === true || row.active === false;
    const stored = row !== person && link(`${rowPath(pageContext, row.id)}?stored=1`, nounOf(tableOf(db, row)));
    return [" ", stored, " ", isOff && badge("Inactive")];
  };
  const details = facts([
    ["E-mail", person.email],
    ["Known as", person.nickname],
    ["Team", person.team && labelOf(db, person.team)],
    ["Manager", named(pageContext, person.manager)],
    ["Reports", joined(db.where(people, { manager: person.id }).map(({ id }) => named(pageContext, id)))],
    ["Hours", `${person.workStarts} to ${person.workEnds}, ${person.timeZone}`],
    [person.kind === "customer" ? "Known since" : "Joined", day(person.joinedAt)],
    ["Left", day(person.leftAt)],
  ]);
  const about = joined([person.title, named(pageContext, person.account)].filter(Boolean), " at ");
  const body = [
    title(
      [link(`${pageContext.root}/people`, "People"), ` / ${KINDS[person.kind]}`],
      [avatar(person.name), person.name],
      about,
    ),
    split(timeline(pageContext, tiedToPerson(pageContext, person)), [
      card("In each system", idFacts(pageContext, [person, ...records], caption)),
      card("Details", details, named(pageContext, calendar?.id, "See their week")),
      ownCards(pageContext, [person, ...records]),
      storiesCard(pageContext, storiesAbout(db, person.id)),
    ]),
  ];
  return { title: person.name, section: "people", body };
}
