import { grouped, isoDate, Random, spokenDay, timeOfDay, toWall } from "@orgworld/store";
import type { Person } from "../../model/company/tables.ts";
import type { Customer, ProductComponent, Squad } from "../organisation.ts";
import type { Opening, Planner, Scene } from "../storyline.ts";
import type { Wording } from "../template.ts";

/** Such as `$48,000`. */
export function formatDollars(amount: number): string {
  return `$${grouped(amount)}`;
}

export function localDate(instant: number, { timeZone }: Pick<Person, "timeZone">): string {
  return isoDate(toWall(instant, timeZone));
}

/** Fills `{day}` and `{time}`, as this person's clock shows them. */
export function knowDayAndTime(scene: Scene, instant: number, { timeZone }: Pick<Person, "timeZone">): void {
  const wall = toWall(instant, timeZone);
  scene.know({ day: spokenDay(wall), time: timeOfDay(wall) });
}

/** Fills a component's slots, such as `{component}` and `{service}`, and returns the team that owns it. */
export function chooseComponent(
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
 * The nth pair of a topic and a component. A pair repeats only after all others have been used. A negative `turn`
 * counts from the end, so that two storylines can share a list of topics. It fills the component's slots too.
 */
export function chooseTopic<Topic>(
  scene: Scene,
  topics: readonly Topic[],
  turn: number,
): { topic: Topic; component: ProductComponent; squad: Squad } {
  const { components } = scene.org;
  const pairs = topics.length * components.length;
  const place = (((turn + Random.fromSeed(scene.blueprint.seed).int("cut", 0, pairs)) % pairs) + pairs) % pairs;
  // Each pass through the topics cycles through the components, and starts one component later than the last pass.
  const shifted = (place % topics.length) + Math.floor(place / topics.length);
  const component = components[shifted % components.length] as ProductComponent;
  return { topic: topics[place % topics.length] as Topic, component, squad: chooseComponent(scene, component) };
}

/** Some customers are far busier than others. */
export function someCustomer(scene: Scene): Customer {
  return scene.random.favour("customer", scene.org.customers);
}

/** A note or a comment that may open with small talk, in its `{aside}`. */
export function withSmallTalk(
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

/** Plans this many stories at random times, each with its number as input. */
export function atRandomTimes(planner: Planner, count: number): Opening<number>[] {
  return Array.from({ length: Math.round(count) }, (_, input) => ({ at: planner.someTime(input), input }));
}
