import type { tables, WorldView } from "@orgworld/core";
import { anyOf } from "@orgworld/grading";
import type { Id, Matcher, Pattern } from "@orgworld/store";

/** A matcher from a predicate. A grade shows `expected` as the value that it wanted. */
export function matcherFrom(expected: string, test: (actual: unknown) => boolean): Matcher<"any"> {
  return { matches: "any", operands: [], test, describe: () => expected };
}

/** Matches any text that names no other account. Near-duplicates of the account count as the same company. */
export function namesNoOtherAccount(world: WorldView, account: Id<"accounts">): Matcher<"any"> {
  const own = world.accounts.get(account).name;
  const stemOf = (name: string): string => name.toLowerCase().split(" ", 1).join();
  const others = world.accounts.where(({ name }) => name.includes(" ") && stemOf(name) !== stemOf(own));
  return matcherFrom(`to name no other account than ${own}`, (title) => {
    const rest = typeof title === "string" ? title.toLowerCase().replaceAll(own.toLowerCase(), "") : "";
    return !others.some(({ name }) => rest.includes(name.toLowerCase()));
  });
}

/** The pattern of a Salesforce event that is about this account and no other. */
export function eventOn(world: WorldView, account: Id<"accounts">): Pattern<typeof tables.activities> {
  const contact = anyOf(null, ...world.contacts.where({ account }));
  return { kind: "event", account, contact, subject: namesNoOtherAccount(world, account) };
}
