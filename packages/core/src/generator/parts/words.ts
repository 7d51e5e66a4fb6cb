import { isoDate, Random, spokenDay, timeOfDay, toWall } from "@orgworld/store";
import type { Person } from "../../model/company/tables.ts";
import type { Customer, ProductComponent, Squad } from "../organisation.ts";
import type { Opening, Planner, Scene } from "../storyline.ts";
import type { Wording } from "../template.ts";

/** Such as `$48,000`. */
export function money(amount: number): string {
  return `$${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")}`;
}

export function dayOf(instant: number, { timeZone }: Pick<Person, "timeZone">): string {
  return isoDate(toWall(instant, timeZone));
}

/** Fills `{day}` and `{time}`, as this person's clock shows them. */
export function knowWhen(scene: Scene, instant: number, { timeZone }: Pick<Person, "timeZone">): void {
  const wall = toWall(instant, timeZone);
  scene.know({ day: spokenDay(wall), time: timeOfDay(wall) });
}

/** Makes a component the story's subject, and gives the team that owns it. */
export function concern(
  scene: Scene,
  component: ProductComponent = scene.random.pick("component", scene.org.components),
): Squad {
  const { name, thing, things, service } = component;
  const squad = scene.random.pick(
    "owners",
    scene.org.squads.filter(({ components }) => components.includes(component)),
  );
  scene.know({ component: name, thing, things, service, team: squad.team.name });
  return squad;
}

/**
 * Deals the cards of a deck in turn, each with a component, so that a pair comes up again only when all others
 * have. Storylines that share a deck deal from its two ends, by giving a negative turn.
 */
export function dealt<Card>(
  scene: Scene,
  deck: readonly Card[],
  turn: number,
): { card: Card; component: ProductComponent } {
  const { components } = scene.org;
  const pairs = deck.length * components.length;
  const place = (((turn + Random.fromSeed(scene.blueprint.seed).int("cut", 0, pairs)) % pairs) + pairs) % pairs;
  // Within one pass of the deck the components go round, and each pass starts one further on.
  const component = components[((place % deck.length) + Math.floor(place / deck.length)) % components.length];
  return { card: deck[place % deck.length] as Card, component: component as ProductComponent };
}

/** Some customers are far busier than others. */
export function someCustomer(scene: Scene, key = "customer"): Customer {
  return scene.random.favour(key, scene.org.customers);
}

/** A note or a comment that may open with small talk, in its `{aside}`. */
export function withAside(
  scene: Scene,
  key: string,
  wording: Wording,
  asides: Wording,
  author: Person,
): { text: string; isChatty: boolean } {
  const isChatty = scene.isNoisy("smallTalk", key, 0.25);
  scene.know({ aside: isChatty ? `${scene.write(asides)} ` : "" });
  return { text: scene.write(wording, author), isChatty };
}

/** This many openings at random times, each with its number as input. */
export function spread(planner: Planner, count: number): Opening<number>[] {
  return Array.from({ length: Math.round(count) }, (_, input) => ({ at: planner.someTime(input), input }));
}
