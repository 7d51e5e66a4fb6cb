import {
  DAY,
  type Db,
  DURATION_FORMS,
  idOf,
  type JsonObject,
  type Key,
  memoize,
  OrgworldError,
  parseDuration,
  type Random,
  type Ref,
  show,
} from "@orgworld/store";
import type { Actor } from "../model/actor.ts";
import type { NoiseKind, Person } from "../model/company/tables.ts";
import type { BuiltInTable } from "../model/models.ts";
import type { Channel, Message } from "../model/slack/tables.ts";
import type { CompanySpec } from "../spec/company-spec.ts";
import type { Role } from "../spec/description.ts";
import { type Language, Lexicon } from "./lexicon.ts";
import type { Organisation, Squad } from "./organisation.ts";
import type { Simulation, StoryRecord } from "./simulation.ts";
import { postAs, talkIn } from "./speech.ts";
import type { Staff } from "./staff.ts";
import type { AnyStoryline, Casting, Duration, Opening, Scene, Script, Steps, TalkOptions } from "./storyline.ts";
import type { Wording, Words } from "./template.ts";

/** What all the stories of one company share. */
export interface GeneratorContext {
  readonly simulation: Simulation;
  readonly org: Organisation;
  readonly staff: Staff;
  readonly language: Language;
  /** Built-in storylines whose names a user's have taken. They are still told, because others build on them. */
  readonly shadowed?: readonly AnyStoryline[];
}

const WORKS_LATE = 0.35;
const LONGEST_WEEKEND = 3 * DAY;

const parsed = memoize(1000, parseDuration);

function toMilliseconds(duration: Duration): number {
  const length = typeof duration === "string" ? parsed(duration) : duration;
  if (length !== undefined && length > 0) return length;
  throw new OrgworldError("invalid-definition", `scene.wait: ${show(duration)} must be ${DURATION_FORMS}.`);
}

export function openStory(
  context: GeneratorContext,
  storyline: AnyStoryline,
  opening: Opening<unknown>,
  random: Random,
  parent?: StoryRecord,
): void {
  const kind = context.shadowed?.includes(storyline) ? `built-in-${storyline.name}` : storyline.name;
  const record: StoryRecord = { kind, parent, facts: {}, rows: [], state: "begun" };
  const scene = new StoryScene(context, record, random, opening.haltsAt);
  context.simulation.start(storyline.tell(scene as never, opening.input as never), record, opening.at);
}

class StoryScene implements Scene {
  readonly context: GeneratorContext;
  readonly random: Random;
  readonly haltsAt: string | undefined;
  readonly #record: StoryRecord;
  readonly #parent: StoryScene | undefined;
  #ownLexicon: Lexicon | undefined;
  #isHurried: boolean;
  #state = "begun";
  #draws = 0;

  constructor(
    context: GeneratorContext,
    record: StoryRecord,
    random: Random,
    haltsAt: string | undefined,
    parent?: StoryScene,
  ) {
    this.context = context;
    this.random = random;
    this.haltsAt = haltsAt;
    this.#record = record;
    this.#parent = parent;
    // A story with `haltsAt` must reach that state before now, so it cannot wait for anyone's leave to end.
    this.#isHurried = parent ? parent.#isHurried : haltsAt !== undefined;
  }

  get time(): number {
    return this.context.simulation.time;
  }

  get isRecent(): boolean {
    return this.time >= this.context.simulation.historyStart;
  }

  get blueprint(): CompanySpec {
    return this.context.simulation.blueprint;
  }

  get org(): Organisation {
    return this.context.org;
  }

  get db(): Db {
    return this.context.simulation.store;
  }

  /** Made on first use, because a large company has a hundred thousand stories waiting to begin. */
  get lexicon(): Lexicon {
    return (this.#ownLexicon ??= new Lexicon(this.context.language, this.random, this.#parent?.lexicon));
  }

  /** A random source for a step that has no key. It is keyed by the state and the number of draws in that state. */
  nextDraw(): Random {
    return this.random.at(this.#state, this.#draws++);
  }

  as(person: Person): Actor<BuiltInTable> {
    return this.context.simulation.as(this.current(person));
  }

  current(person: Person): Person {
    return this.context.staff.current(person, this.time);
  }

  cast(key: Key, from?: Role | Squad, casting: Casting = {}): Person {
    return this.context.staff.cast(this.random, key, this.time, from, casting);
  }

  staff(from?: Role | Squad): Person[] {
    return this.context.staff.membersOf(from, this.time);
  }

  squadOf(person: Person): Squad | undefined {
    return this.context.staff.squadOf(person);
  }

  isAway(person: Person, instant: number): boolean {
    const { staff } = this.context;
    return staff.absenceOf(person, instant) !== undefined || staff.current(person, instant) !== person;
  }

  wait(person: Person, shortest: Duration, longest: Duration): Steps<Person> {
    const random = this.nextDraw();
    const instant = this.time + random.skewed("delay", toMilliseconds(shortest), toMilliseconds(longest));
    // What came up overnight is mostly dealt with first thing.
    return this.#waitUntilAtWork(person, instant, random.float("lateness") ** 2, random);
  }

  until(person: Person, instant: number): Steps<Person> {
    const random = this.nextDraw();
    return this.#waitUntilAtWork(person, Math.max(instant, this.time), random.float("lateness"), random);
  }

  *#waitUntilAtWork(person: Person, instant: number, lateness: number, random: Random): Steps<Person> {
    const { staff } = this.context;
    let who = staff.current(person, instant);
    const worksLate = random.chance("works late", WORKS_LATE);
    let at = staff.nextAtWork(who, instant, lateness, worksLate);
    if (this.#isHurried && at - instant > LONGEST_WEEKEND) {
      who = staff.cast(random, "stand-in", instant + LONGEST_WEEKEND, staff.squadOf(who), { except: [who] });
      at = staff.nextAtWork(who, instant, lateness, worksLate);
    }
    yield at;
    return staff.current(who, at) === who ? who : yield* this.#waitUntilAtWork(who, at, lateness, random);
  }

  hurry(): void {
    this.#isHurried = true;
  }

  *enter(state: string): Steps {
    this.#record.state = this.#state = state;
    this.#draws = 0;
    if (state === this.haltsAt) yield Infinity;
  }

  remember(facts: JsonObject): void {
    Object.assign(this.#record.facts, facts);
  }

  start(storyline: AnyStoryline, input: unknown, { haltsAt }: { readonly haltsAt?: string | undefined } = {}): void {
    openStory(this.context, storyline, { at: this.time, input, haltsAt }, this.nextDraw(), this.#record);
  }

  meanwhile(key: Key, tell: (scene: Scene) => Steps<unknown>): void {
    const branch = new StoryScene(this.context, this.#record, this.random.at("meanwhile", key), undefined, this);
    this.context.simulation.start(tell(branch), this.#record);
  }

  know(words: Words): void {
    this.lexicon.know(words);
  }

  compose(wordings: Readonly<Record<string, Wording>>): void {
    this.lexicon.compose(wordings);
  }

  write(wording: Wording, author?: Person): string {
    return this.lexicon.write(wording, this.nextDraw(), author);
  }

  post(person: Person, channel: Channel, wording: Wording, thread?: Message): Message {
    return postAs(this, this.current(person), channel, wording, thread);
  }

  talk(channel: Channel, script: Script, options: TalkOptions = {}): Steps<Message> {
    return talkIn(this, channel, script, options);
  }

  isNoisy(kind: NoiseKind, key: Key, probability: number): boolean {
    return this.random.at(kind).chance(key, probability * this.blueprint.noise[kind]);
  }

  markNoise(kind: NoiseKind, subject: Ref, { original, field }: { original?: Ref; field?: string } = {}): void {
    const values = { kind, subject: idOf(subject), original: original && idOf(original), field };
    this.context.simulation.as(null).insert("noise", values);
  }
}
