import { type Ticket, ticketChanges } from "@orgworld/core";
import { DAY, fromWall, type Id, midnight, spend, toWall } from "@orgworld/store";
import type { Site } from "../site.ts";
import { instantField, userField } from "./field-kinds.ts";
import { isAmong, resolveOperand, type Wanted } from "./operands.ts";
import type { Value, ValueField } from "./searchable.ts";
import { invalidQuery, type Predicate, type Test } from "./syntax.ts";

/** A stretch of time in which a field kept its values. */
interface Period {
  readonly values: readonly Value[];
  /** Absent for the first period, which no change began. */
  readonly previous: readonly Value[] | undefined;
  readonly author: Id<"jiraUsers">;
  readonly start: number;
  readonly end: number;
}

const FOR_EVER = Number.POSITIVE_INFINITY;

/** Walks the changelog backwards from the present. */
function listPeriods({ db }: Site, field: ValueField, ticket: Ticket): Period[] {
  const periods: Period[] = [];
  let values = field.valuesOf(ticket);
  let end = FOR_EVER;
  for (const { items, author, createdAt } of db.where(ticketChanges, { ticket: ticket.id }).reverse()) {
    spend(items.length + values.length * items.length);
    const own = items.filter((item) => item.field === field.history);
    if (own.length === 0) continue;
    const kept = values.filter((value) => !own.some(({ to }) => to === value));
    const previous = [...kept, ...own.flatMap(({ from }) => (from as Value | null) ?? [])];
    periods.push({ values, previous, author, start: createdAt, end });
    values = previous;
    end = createdAt;
  }
  return [...periods, { values, previous: undefined, author: ticket.creator, start: ticket.createdAt, end }];
}

/** Both ends are included. */
function readWindow(site: Site, { name, operand }: Predicate): [from: number, to: number] {
  const anyDate = instantField(site, () => []);
  const dates = resolveOperand(site, anyDate, name, operand);
  const [first, second] = dates;
  if (typeof first !== "number" || dates.length !== (name === "during" ? 2 : 1) || second === null)
    return invalidQuery(
      `The ${name.toUpperCase()} predicate must be supplied with ${name === "during" ? "two dates" : "one date"}.`,
    );
  if (name === "during") return [first, Number(second)];
  if (name !== "on") return name === "after" ? [first + 1, FOR_EVER] : [-FOR_EVER, first - 1];
  const zone = site.user.timeZone;
  const day = midnight(toWall(first, zone));
  return [fromWall(day, zone), fromWall(day + DAY, zone) - 1];
}

/** `WAS` asks about a period, and `CHANGED` about the moment that began it. */
export function historyTest(site: Site, field: ValueField, test: Test): (ticket: Ticket) => boolean {
  const { operator, operand, predicates } = test;
  const wanted = (given: Predicate["operand"]): Wanted => new Set(resolveOperand(site, field, test.field, given));
  const conditions: ((period: Period) => boolean)[] = [];
  let from = -FOR_EVER;
  let to = FOR_EVER;
  for (const predicate of predicates) {
    if (predicate.name === "by") {
      const anyUser = userField(site, () => []);
      const authors = new Set(resolveOperand(site, anyUser, "by", predicate.operand));
      conditions.push(({ author }) => authors.has(author));
    } else if (predicate.name === "from" || predicate.name === "to") {
      const values = wanted(predicate.operand);
      const side = predicate.name === "from" ? "previous" : "values";
      conditions.push(({ [side]: held }) => held !== undefined && isAmong(held, values));
    } else {
      const [start, end] = readWindow(site, predicate);
      from = Math.max(from, start);
      to = Math.min(to, end);
    }
  }
  const held = operand && wanted(operand);
  conditions.push(({ values, previous, start, end }) =>
    held ? isAmong(values, held) && start <= to && end >= from : previous !== undefined && start >= from && start <= to,
  );
  const isNegated = operator.includes("not");
  return (ticket) => {
    const periods = listPeriods(site, field, ticket);
    spend(periods.length * (2 + conditions.length));
    return periods.some((period) => conditions.every((isMet) => isMet(period))) !== isNegated;
  };
}
