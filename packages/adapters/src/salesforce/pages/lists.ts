import {
  accounts,
  type Case,
  cases,
  contacts,
  leads,
  opportunities,
  type Opportunity,
  stageNamed,
} from "@orgworld/core";
import { badge, bar, card, html, money, muted, pagedTable, rowLink, tabs, title } from "@orgworld/inspector";
import type { Html, InspectorPage, Markup, PageContext } from "@orgworld/runtime";
import { compareValues, counted, groupedBy } from "@orgworld/store";

export const NOT_DELETED = { deleted: false };

export function stageBadge({ stage }: Opportunity): Html {
  const { closed, won } = stageNamed(stage);
  return badge(stage, won ? "good" : closed ? "plain" : "info");
}

export function caseBadge({ status, closedAt }: Case): Markup {
  return status && badge(status, closedAt === null ? "warn" : "good");
}

function isOpen({ stage }: Opportunity): boolean {
  return !stageNamed(stage).closed;
}

function worth(deals: readonly Opportunity[]): number {
  return deals.reduce((sum, { amount }) => sum + (amount ?? 0), 0);
}

function pipeline({ db }: PageContext): Markup {
  const open = db.where(opportunities, NOT_DELETED).filter(isOpen);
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

const LISTS: Readonly<Record<string, (context: PageContext) => Markup>> = {
  Accounts(context) {
    const all = context.db.where(accounts, NOT_DELETED).sort((left, right) => compareValues(left.name, right.name));
    return pagedTable(context, all, ["Account", "Type", "Industry", "Owner", ">Open pipeline"], (account) => {
      const open = context.db.where(opportunities, { account: account.id, ...NOT_DELETED }).filter(isOpen);
      return [
        rowLink(context, account.id),
        account.type,
        account.industry,
        rowLink(context, account.owner),
        money(worth(open) || null),
      ];
    });
  },
  Opportunities: (context) =>
    pagedTable(
      context,
      context.db.where(opportunities, NOT_DELETED).reverse(),
      ["Opportunity", "Account", "Stage", ">Amount", ">Closes"],
      (deal) => [
        rowLink(context, deal.id),
        rowLink(context, deal.account),
        stageBadge(deal),
        money(deal.amount),
        deal.closeDate,
      ],
    ),
  Cases: (context) =>
    pagedTable(
      context,
      context.db.where(cases, NOT_DELETED).reverse(),
      ["Case", "Subject", "Account", "Status", "Owner"],
      (each) => [
        rowLink(context, each.id, each.number),
        each.subject,
        rowLink(context, each.account),
        caseBadge(each),
        rowLink(context, each.owner),
      ],
    ),
  Contacts: (context) =>
    pagedTable(
      context,
      context.db.where(contacts, NOT_DELETED).reverse(),
      ["Contact", "Title", "Account", "E-mail"],
      (each) => [rowLink(context, each.id), each.title, rowLink(context, each.account), each.email],
    ),
  Leads: (context) =>
    pagedTable(
      context,
      context.db.where(leads, NOT_DELETED).reverse(),
      ["Lead", "Company", "Status", "Owner"],
      (each) => [rowLink(context, each.id), each.company, each.status, rowLink(context, each.owner)],
    ),
};

export function salesforcePage(context: PageContext): InspectorPage {
  const names = Object.keys(LISTS);
  const name = names.find((each) => each === context.query.list) ?? "Accounts";
  const choices = names.map((text) => ({ href: `${context.path}?list=${text}`, text, isCurrent: text === name }));
  const isSales = name === "Accounts" || name === "Opportunities";
  const body = [
    title("Salesforce", name),
    tabs("Objects", choices),
    isSales && pipeline(context),
    LISTS[name]?.(context),
  ];
  return { title: name, body };
}
