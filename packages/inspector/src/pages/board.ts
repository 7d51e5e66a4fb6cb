import { boards, type Project, projects, rankOf, sprints, type Ticket, tickets, workflows } from "@orgworld/core";
import { compareValues, counted, grouped, groupedBy, labelOf, toWall } from "@orgworld/store";
import { shortDay, shortTime } from "../html/format.ts";
import { type Content, type Html, html, joined } from "../html/html.ts";
import { avatar, badge, link, muted, note, tabs, title } from "../html/parts.ts";
import { type Page, type PageContext, rowPath, withQuery } from "../page-context.ts";
import { statusBadge } from "../views/entry.ts";
import { named } from "../views/names.ts";
import { pagedTable } from "../views/paging.ts";

const MOST_IN_A_COLUMN = 15;
const MOST_PROJECT_TABS = 10;

export function typeBadge({ type }: Ticket): Html {
  return badge(type, type === "Bug" ? "bad" : type === "Story" ? "good" : type === "Epic" ? "warn" : "info");
}

function ticketCard(pageContext: PageContext, ticket: Ticket): Html {
  const assignee = ticket.assignee && labelOf(pageContext.db, ticket.assignee);
  const isUrgent = ticket.priority.startsWith("High");
  return html`<a class="ticket" href="${rowPath(pageContext, ticket.id)}">
    <span>${ticket.summary}</span>
    ${ticket.customer && html`<span class="small muted">${ticket.customer}</span>`}
    <span class="foot">
      ${typeBadge(ticket)} ${muted(ticket.key)}
      ${isUrgent && html`<span class="urgent" role="img" aria-label="${ticket.priority} priority">▲</span>`}
      ${assignee && html`<span class="who" role="img" aria-label="${assignee}" title="${assignee}">${avatar(assignee)}</span>`}
    </span>
  </a>`;
}

function board(pageContext: PageContext, project: Project, shown: readonly Ticket[]): Html {
  const byStatus = groupedBy(shown, ({ status }) => status);
  const columns = pageContext.db.get(workflows, project.workflow).statuses.map(({ name, category }) => {
    const own = (byStatus.get(name) ?? []).sort((left, right) =>
      category === "done" ? right.updatedAt - left.updatedAt : compareValues(rankOf(left), rankOf(right)),
    );
    const all = withQuery(rowPath(pageContext, project.id), { view: "list", status: name });
    return html`<section class="column">
      <h2>${name} ${muted(grouped(own.length))}</h2>
      ${own.slice(0, MOST_IN_A_COLUMN).map((ticket) => ticketCard(pageContext, ticket))}
      ${own.length > MOST_IN_A_COLUMN && note(link(all, `All in ${name}`))}
    </section>`;
  });
  return html`<div class="board" data-scroll>${columns}</div>`;
}

function ticketList(pageContext: PageContext, all: readonly Ticket[]): Content {
  const { status } = pageContext.query;
  const shown = all.filter((ticket) => status === undefined || ticket.status === status).reverse();
  return pagedTable(pageContext, shown, ["Key", "Summary", "Type", "Status", "Assignee", ">Updated"], (ticket) => [
    html`<span class="unbroken">${named(pageContext, ticket.id)}</span>`,
    ticket.summary,
    typeBadge(ticket),
    statusBadge(pageContext, ticket),
    named(pageContext, ticket.assignee) ?? muted("Unassigned"),
    shortTime(ticket.updatedAt, pageContext.db.timeZone),
  ]);
}

export function projectPage(pageContext: PageContext, project: Project): Page {
  const { db, query } = pageContext;
  const all = db.where(tickets, { project: project.id });
  const active = db
    .where(boards, { project: project.id })
    .flatMap(({ id }) => db.where(sprints, { board: id, state: "active" }));
  const views = [...(active.length > 0 ? ["sprint"] : []), "board", "list"];
  const view = views.find((name) => name === query.view) ?? views[0];
  const path = rowPath(pageContext, project.id);
  const others = db.all(projects).slice(0, MOST_PROJECT_TABS);
  const projectTabs = tabs("Projects", [
    ...others.map((each) => ({ href: rowPath(pageContext, each.id), text: each.name, isCurrent: each === project })),
    { href: `${pageContext.root}/projects`, text: "All projects…", isCurrent: false },
  ]);
  const names: Partial<Record<string, string>> = { sprint: "Active sprint", board: "Whole board", list: "List" };
  const viewTabs = tabs(
    "Views",
    views.map((name) => ({ href: `${path}?view=${name}`, text: names[name], isCurrent: name === view })),
  );
  const sprintNotes = active
    .slice(0, 3)
    .map(({ name, end }) => `${name}${end === null ? "" : `, until ${shortDay(toWall(end, db.timeZone))}`}`);
  const about = joined(
    [counted(all.length, "ticket"), ["led by ", named(pageContext, project.lead)], ...sprintNotes],
    " · ",
  );
  const shown = view === "sprint" ? all.filter(({ sprint }) => active.some(({ id }) => id === sprint)) : all;
  const content = view === "list" ? ticketList({ ...pageContext, path }, all) : board(pageContext, project, shown);
  const body = [projectTabs, title(`Jira / ${project.key}`, project.name, about), viewTabs, content];
  return { title: project.name, section: "jira", body };
}

export function projectsPage(pageContext: PageContext): Page {
  const { db } = pageContext;
  const rows = pagedTable(
    pageContext,
    db.all(projects),
    ["Project", "Key", "Lead", ">Size"],
    ({ id, name, key, lead }) => [
      named(pageContext, id, name),
      key,
      named(pageContext, lead),
      counted(db.where(tickets, { project: id }).length, "ticket"),
    ],
  );
  return { title: "Projects", section: "jira", body: [title("Jira", "Projects"), rows] };
}

export function jiraPage(pageContext: PageContext): Page {
  const { db } = pageContext;
  const [first] = db.all(boards);
  const project = first ? db.get(projects, first.project) : db.all(projects)[0];
  return project ? projectPage(pageContext, project) : projectsPage(pageContext);
}
