import { type Comment, companyOf, type Ticket, type TicketChange, tickets } from "@orgworld/core";
import { actionLine, joined, rowLink, textPreview } from "@orgworld/inspector";
import type { Access, Pages } from "@orgworld/runtime";
import { type Id, type Row, shellWord, textOfDocument } from "@orgworld/store";
import { jiraPage, projectPage, projectsPage, statusBadge } from "./board.ts";
import { fieldChange, ticketPage } from "./ticket.ts";

const style = `
.remark { margin-top: 4px; padding: 8px 12px; border-radius: 6px; background: var(--sunk); }
.board { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(190px, 1fr); gap: 10px; overflow-x: auto; }
.column { display: flex; flex-direction: column; gap: 6px; padding: 8px; border-radius: 10px; background: light-dark(#ebedf1, #14181d); min-height: 240px; }
.column h2 { padding: 2px 4px; font-size: 12px; text-transform: uppercase; letter-spacing: 0.03em; }
.ticket { display: grid; gap: 6px; padding: 10px; border: 1px solid var(--line); border-radius: 7px; background: var(--card); color: var(--ink); font-size: 13px; }
.ticket:hover { text-decoration: none; border-color: var(--faint); }
.foot { display: flex; gap: 6px; align-items: center; font-size: 12px; white-space: nowrap; } .urgent { color: var(--bad); font-size: 10px; }
.who { margin-left: auto; display: flex; } .who .avatar { width: 22px; height: 22px; border-radius: 50%; font-size: 9px; }
.two-up .facts { grid-template-columns: repeat(2, fit-content(20%) minmax(0, 1fr)); }
@media (max-width: 760px) {
  .two-up .facts { grid-template-columns: fit-content(40%) minmax(0, 1fr); }
  .board { grid-auto-flow: row; } .column { min-height: 0; }
}
`;

export const pages: Pages = {
  routes: { "": jiraPage, projects: projectsPage },
  tables: {
    jiraUsers: { shownOn: "person" },
    projects: { page: projectPage },
    tickets: {
      page: ticketPage,
      searched: ["key", "summary", "description", "customer", "labels"],
      inTimelines: true,
      entry: (context, ticket: Ticket) => ({
        head: [rowLink(context, ticket.id, `${ticket.key} ${ticket.summary}`), " ", statusBadge(context, ticket)],
        body: ticket.description && textPreview(context, textOfDocument(ticket.description)),
      }),
    },
    comments: {
      shownOn: "ticket",
      searched: ["body"],
      inTimelines: true,
      entry: (context, { id, author, ticket, body }: Comment) => ({
        head: actionLine(context, author, "commented on", rowLink(context, id, context.db.get(tickets, ticket).key)),
        body: textPreview(context, textOfDocument(body)),
      }),
    },
    ticketChanges: {
      shownOn: "ticket",
      inTimelines: true,
      entry: (context, { author, ticket, items }: TicketChange) => ({
        head: actionLine(context, author, "changed", rowLink(context, ticket)),
        body: joined(
          items.map((item) => fieldChange(context, item)),
          " · ",
        ),
      }),
    },
    worklogs: {
      shownOn: "ticket",
      inTimelines: true,
      entry: (context, { author, ticket }: Row) => ({
        head: actionLine(context, author, "logged work on", rowLink(context, ticket as Id)),
      }),
    },
  },
  headlines: ["tickets"],
  counted: ["tickets", "projects"],
  style,
  keys: { pattern: /\b[A-Z][A-Z\d]{1,9}-\d{1,9}\b/g, find: (db, key) => db.find(tickets, { key }) },
  rowAtUrl: (db, { hostname, pathname }) =>
    hostname === `${companyOf(db).slug}.atlassian.example`
      ? db.find(tickets, { key: pathname.replace("/browse/", "") })
      : undefined,
  snippets: ({ url, email, token }: Access & { email: string }) => ({
    shell: `curl ${shellWord(`${url}/rest/api/3/myself`)} \\\n  -u ${shellWord(`${email}:${token}`)}`,
    sdk: {
      imports: 'import { createCloudClient } from "jira.js";',
      code: `const jira = createCloudClient({ host: ${JSON.stringify(url)}, auth: { type: "basic", email: ${JSON.stringify(email)}, apiToken: ${JSON.stringify(token)} } });`,
    },
  }),
};
