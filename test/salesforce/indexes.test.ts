import { expect, onTestFinished, test, vi } from "vitest";
import { Reader } from "../../packages/store/src/db/reader.ts";
import { salesOrg } from "./org.ts";

const CROWD = 400;
const org = await salesOrg();
const { as, id, world } = org;
as.defineSalesforceField({ object: "Account", name: "Ledger_Key__c", externalId: true, unique: true });
as.setSalesforceFields(org.acme, { Ledger_Key__c: "L-acme" });
const newcomer = as.createPerson({ firstName: "Nova", lastName: "Quill" });
as.changeOwner(org.upsell, newcomer);
for (let number = 0; number < CROWD; number++) {
  const account = as.createAccount({ name: `Crowd ${number}`, custom: { Ledger_Key__c: `L-${number}` } });
  const contact = as.createContact({ lastName: "Crowd", account, email: `crowd${number}@crowd.example` });
  as.createOpportunity({ name: "Crowd", account, stage: "Prospecting", closeDate: "2026-09-01" });
  as.createCase({ contact });
  as.logActivity({ account, contact });
}

/** How many rows the store hands over while this is done. */
async function rowsRead(work) {
  const spies = ["all", "where", "row"].map((method) => vi.spyOn(Reader.prototype, method));
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  await work();
  const rows = spies.flatMap((spy) => spy.mock.results.flatMap(({ value }) => value ?? []));
  return new Set(rows.map((row) => row.id).filter((each) => !each.startsWith("salesforceFields:"))).size;
}

test.for([
  ["an id", `Account WHERE Id = '${id(org.acme)}'`],
  ["several ids", `Contact WHERE Id IN ('${id(org.ana)}', '${id(org.bo)}')`],
  ["a case number", `Case WHERE CaseNumber = '${org.outage.number}'`],
  ["an external id", "Account WHERE Ledger_Key__c = 'l-ACME'"],
  ["an e-mail address", "Contact WHERE Email = 'ANA@acme.example'"],
  ["an account", `Opportunity WHERE Amount > 0 AND AccountId = '${id(org.acme)}'`],
  [
    "an account rather than a busy owner",
    `Contact WHERE OwnerId = '${id(world.actor)}' AND Account.Id = '${id(org.acme)}'`,
  ],
  ["an owner", `Opportunity WHERE OwnerId = '${id(newcomer)}'`],
  ["an owner's address", `Opportunity WHERE Owner.Email = '${newcomer.email}'`],
  ["who or what", `Task WHERE WhoId = '${id(org.lead)}' OR WhatId = '${id(org.upsell)}'`],
  ["a keyed semi-join", `Account WHERE Id IN (SELECT AccountId FROM Opportunity WHERE OwnerId = '${id(newcomer)}')`],
])("a query by %s reads only the rows around it", async ([, rest]) => {
  expect(await rowsRead(async () => expect(await org.column(`SELECT Id FROM ${rest}`)).not.toEqual([]))).toBeLessThan(
    15,
  );
});

test("a subquery and a write with its duplicate and unique checks do too", async () => {
  const read = await rowsRead(async () => {
    await org.records(
      `SELECT LastActivityDate, (SELECT Id FROM Contacts), (SELECT Id FROM Tasks) FROM Account WHERE Id = '${id(org.acme)}'`,
    );
    await org.create("Account", { Name: "New", BillingPostalCode: "1", Ledger_Key__c: "L-new" });
    await org.create("Contact", { FirstName: "New", LastName: "Comer", Email: "new@crowd.example" });
  });
  expect(read).toBeLessThan(15);
});

test("the count does see a scan", async () => {
  expect(await rowsRead(() => org.records("SELECT Id FROM Account WHERE Industry = 'Energy'"))).toBeGreaterThan(CROWD);
});
