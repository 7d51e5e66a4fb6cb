import {
  type Account,
  accounts,
  cases,
  channels,
  contacts,
  leads,
  opportunities,
  type Opportunity,
  stageNamed,
  tickets,
} from "@orgworld/core";
import { compareValues, counted, groupedBy } from "@orgworld/store";
import { money } from "../html/format.ts";
import { type Content, html, joined } from "../html/html.ts";
import { badge, bar, card, facts, link, list, listing, muted, note, split, tabs, title } from "../html/parts.ts";
import { type Page, type PageContext, rowPath } from "../page-context.ts";
import { tiedToAccount } from "../reading/related-rows.ts";
import { storiesAbout } from "../reading/stories.ts";
import { idFacts, ownCards, storiesCard } from "../views/around.ts";
import { caseBadge, stageBadge } from "../views/entry.ts";
import { named } from "../views/names.ts";
import { paged, pagedTable } from "../views/paging.ts";
import { timeline } from "../views/timeline.ts";

const KEPT = { deleted: false };

function isOpen({ stage }: Opportunity): boolean {
  return !stageNamed(stage).closed;
}

function worth(deals: readonly Opportunity[]): number {
  return deals.reduce((sum, { amount }) => sum + (amount ?? 0), 0);
}

function pipeline({ db }: PageContext): Content {
  const open = db.where(opportunities, KEPT).filter(isOpen);
  const stages = [...groupedBy(open, ({ stage }) => stage)].sort(
    ([left], [right]) => stageNamed(left).probability - stageNamed(right).probability || compareValues(left, right),
  );
  const tiles = stages
    .slice(0, 12)
    .map(
      ([stage, own]) =>
        html`<div>
          ${muted(stage)}<b>${money(worth(own))}</b>${bar(worth(own) / (worth(open) || 1))}
          ${muted(counted(own.length, "deal"))}
        </div>`,
    );
  return card("Open pipeline", html`<div class="figures">${tiles}</div>`, muted(money(worth(open))));
}

const LISTS: Readonly<Record<string, (pageContext: PageContext) => Content>> = {
  Accounts(pageContext) {
    const all = pageContext.db.where(accounts, KEPT).sort((left, right) => compareValues(left.name, right.name));
    return pagedTable(pageContext, all, ["Account", "Type", "Industry", "Owner", ">Open pipeline"], (account) => {
      const open = pageContext.db.where(opportunities, { account: account.id, ...KEPT }).filter(isOpen);
      return [
        named(pageContext, account.id),
        account.type,
        account.industry,
        named(pageContext, account.owner),
        money(worth(open) || null),
      ];
    });
  },
  Opportunities: (pageContext) =>
    pagedTable(
      pageContext,
      pageContext.db.where(opportunities, KEPT).reverse(),
      ["Opportunity", "Account", "Stage", ">Amount", ">Closes"],
      (deal) => [
        named(pageContext, deal.id),
        named(pageContext, deal.account),
        stageBadge(deal),
        money(deal.amount),
        deal.closeDate,
      ],
    ),
  Cases: (pageContext) =>
    pagedTable(
      pageContext,
      pageContext.db.where(cases, KEPT).reverse(),
      ["Case", "Subject", "Account", "Status", "Owner"],
      (each) => [
        named(pageContext, each.id, each.number),
        each.subject,
        named(pageContext, each.account),
        caseBadge(each),
        named(pageContext, each.owner),
      ],
    ),
  Contacts: (pageContext) =>
    pagedTable(
      pageContext,
      pageContext.db.where(contacts, KEPT).reverse(),
      ["Contact", "Title", "Account", "E-mail"],
      (each) => [named(pageContext, each.id), each.title, named(pageContext, each.account), each.email],
    ),
  Leads: (pageContext) =>
    pagedTable(
      pageContext,
      pageContext.db.where(leads, KEPT).reverse(),
      ["Lead", "Company", "Status", "Owner"],
      (each) => [named(pageContext, each.id), each.company, each.status, named(pageContext, each.owner)],
    ),
};

export function salesforcePage(pageContext: PageContext): Page {
  const names = Object.keys(LISTS);
  const name = names.find((each) => each === pageContext.query.list) ?? "Accounts";
  const choices = names.map((text) => ({ href: `${pageContext.path}?list=${text}`, text, isCurrent: text === name }));
  const isSales = name === "Accounts" || name === "Opportunities";
  const body = [
    title("Salesforce", name),
    tabs("Objects", choices),
    isSales && pipeline(pageContext),
    LISTS[name]?.(pageContext),
  ];
  return { title: name, section: "salesforce", body };
}

/** Only Salesforce has accounts. The others know one by a channel, a field or a domain. */
function knownAs(pageContext: PageContext, account: Account): Content {
  const { db } = pageContext;
  const own = db.where(channels, { account: account.id });
  const spellings = new Set(db.where(tickets, { account: account.id }).flatMap(({ customer }) => customer ?? []));
  const addresses = db.where(contacts, { account: account.id }).flatMap(({ email }) => email?.split("@")[1] ?? []);
  const others = {
    jira: Array.from(spellings, (name) => html`<div><code>${name}</code> ${muted("as Customer")}</div>`),
    calendar: Array.from(new Set(addresses), (domain) => html`<div><code>@${domain}</code> ${muted("guests")}</div>`),
  };
  return idFacts(pageContext, [account, ...own], (row) => row !== account && [" ", named(pageContext, row.id)], others);
}

export function accountPage(pageContext: PageContext, account: Account): Page {
  const { db } = pageContext;
  const of = { account: account.id, ...KEPT };
  const deals = paged(pageContext, db.where(opportunities, of).reverse(), { size: 10, parameter: "deals" });
  const staff = paged(pageContext, db.where(contacts, of), { size: 10, parameter: "contacts" });
  const dealRows = deals.items.map((deal) => [
    named(pageContext, deal.id),
    stageBadge(deal),
    money(deal.amount),
    deal.closeDate,
  ]);
  const contactRows = staff.items.map(({ id, title: job }) => [named(pageContext, id), " ", muted(job)]);
  const details = facts([
    ["Owner", named(pageContext, account.owner)],
    ["Parent", named(pageContext, account.parent)],
    ["Website", account.website],
    ["Employees", account.employees],
    ["Revenue", money(account.annualRevenue)],
    ["Place", [account.billingCity, account.billingCountry].filter(Boolean).join(", ")],
    ["Description", account.description],
  ]);
  const about = [account.type, account.industry, account.deleted && badge("Deleted", "bad")].filter(Boolean);
  const body = [
    title([link(`${pageContext.root}/salesforce`, "Salesforce"), " / Account"], account.name, joined(about, " · ")),
    split(
      [
        card("Pipeline", [listing(["Opportunity", "Stage", ">Amount", ">Closes"], dealRows), deals.pager]),
        timeline(pageContext, tiedToAccount(pageContext, account)),
      ],
      [
        card("In each system", knownAs(pageContext, account)),
        card("Details", details, link(`${rowPath(pageContext, account.id)}?stored=1`, "All fields")),
        card("Contacts", [contactRows.length > 0 ? list(contactRows) : note("None."), staff.pager]),
        ownCards(pageContext, [account]),
        storiesCard(pageContext, storiesAbout(db, account.id)),
      ],
    ),
  ];
  return { title: account.name, section: "salesforce", body };
}
