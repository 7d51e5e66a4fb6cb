import { recordOf } from "@orgworld/store";
import { people } from "../../model/company/tables.ts";
import { contacts } from "../../model/salesforce/tables.ts";
import { slackUsers } from "../../model/slack/tables.ts";
import { atRandomTimes } from "../parts/words.ts";
import { defineStoryline } from "../storyline.ts";
import deals from "../wording/deals.json" with { type: "json" };
import staffing from "../wording/staffing.json" with { type: "json" };

/** Someone gets a new title, which is not always updated in Slack. */
export const promotion = defineStoryline({
  name: "promotion",
  plan: (planner) => atRandomTimes(planner, planner.blueprint.sizes.staff / 25),
  *tell(scene) {
    const person = scene.cast("person");
    const lead = scene.squadOf(person)?.lead;
    const isPinned = scene.blueprint.people?.some(({ name }) => name === person.name);
    if (!lead || lead === person || isPinned) return;
    const announcer = yield* scene.until(lead, scene.time);
    const before = scene.db.get(people, person).title;
    if (scene.current(person) !== person || /^(Lead|Senior|Staff) /.test(before)) return;
    scene.know({ person, title: before });
    const title = scene.write(staffing.promotion.title);
    scene.know({ title });
    const actor = scene.as(announcer);
    actor.update(person, { title });
    actor.updateSalesforceUser(person, { title });
    const news = scene.post(announcer, scene.org.channels.general, staffing.promotion.announcement);
    const user = recordOf(scene.db, slackUsers, person);
    if (scene.isNoisy("staleValues", "title", 0.5))
      scene.markNoise("staleValues", user, { original: news, field: "title" });
    else actor.updateSlackUser(user, { title });
    scene.remember({ title: person.name, person: person.id });
    yield* scene.enter("promoted");
  },
});

/** A customer's contact gets a new title, which is not always updated in Salesforce. */
export const contactPromotion = defineStoryline({
  name: "contact-promotion",
  plan: (planner) => atRandomTimes(planner, planner.blueprint.sizes.customers / 6),
  *tell(scene, turn: number) {
    const { customers, channels } = scene.org;
    const customer = customers[turn];
    if (!customer || scene.blueprint.accounts?.some(({ name }) => name === customer.account.name)) return;
    const { account, champion } = customer;
    const manager = yield* scene.until(customer.manager, scene.time);
    const title = scene.random.pick("title", deals.promotions);
    scene.know({ customer: account.name, champion, title });
    scene.as(manager).update(champion, { title });
    const news = scene.post(manager, channels.renewals, deals.promoted);
    const contact = recordOf(scene.db, contacts, champion);
    const isStale = scene.isNoisy("staleValues", "title", 0.5);
    if (isStale) scene.markNoise("staleValues", contact, { original: news, field: "title" });
    else scene.as(manager).updateContact(contact, { title });
    scene.remember({ title: champion.name, person: champion.id, account: account.id });
    yield* scene.enter(isStale ? "heard" : "recorded");
  },
});
