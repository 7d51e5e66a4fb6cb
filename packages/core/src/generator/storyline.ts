import {
  aFunction,
  checkedDefinition,
  type Db,
  type JsonObject,
  type Key,
  keyed,
  matching,
  mustBe,
  type Random,
  type Ref,
  show,
  type Table,
} from "@orgworld/store";
import { z } from "zod";
import type { Actor } from "../model/actor.ts";
import type { NoiseKind, Person } from "../model/company/tables.ts";
import type { BuiltInTable } from "../model/models.ts";
import type { Channel, Message } from "../model/slack/tables.ts";
import type { CompanySpec } from "../spec/company-spec.ts";
import type { Role } from "../spec/description.ts";
import type { Organisation, Squad } from "./organisation.ts";
import type { Wording, Words } from "./template.ts";

/** A generator that runs in simulated time. It yields the instant at which it wants to be resumed. */
export type Steps<Result = void> = Generator<number, Result, void>;

/** Milliseconds, or a text such as `"2h"`. */
export type Duration = number | string;

/**
 * Lines such as `"asker: Is {service} down?"`, where `asker` is a person whom the scene knows. A line that starts
 * `asker?:` is often left out, and one that starts `asker+:` comes hours later.
 */
export type Script = readonly string[];

/** How `scene.cast` chooses. By default, anyone who is not on leave is equally likely. */
export interface Casting {
  readonly except?: readonly Person[];
  /** Prefers someone who is at their desk just now. */
  readonly present?: boolean;
  /** Prefers those who talk most. */
  readonly talkative?: boolean;
}

export interface TalkOptions {
  /** Goes on in this thread. By default, the first line starts one. */
  readonly thread?: Message | undefined;
  /** Puts every line in the channel itself. Defaults to false. */
  readonly unthreaded?: boolean;
  /** People answer within minutes, whatever the hour. Defaults to false. */
  readonly urgent?: boolean;
}

/** What a storyline works with while it generates one story: the clock, the people and the operations. */
export interface Scene<Tables extends Table = BuiltInTable> {
  /** This story's own random source, which no other story affects. */
  readonly random: Random;
  /** The instant being simulated, in milliseconds since 1970. */
  readonly time: number;
  /** Whether that is within the last `sizes.days`, for which messages and meetings are generated. */
  readonly isRecent: boolean;
  /** The state in which this story is to be left unfinished, if any. */
  readonly haltsAt: string | undefined;
  /** The world's options, with their defaults filled in. */
  readonly blueprint: CompanySpec;
  readonly org: Organisation;
  readonly db: Db;

  /** The domain operations. For someone who has left, their successor acts. */
  as(person: Person): Actor<Tables>;
  /** The person, or their successor if they have left. */
  current(person: Person): Person;
  /** Someone who works here now and is not on leave, from that role or team if it has anyone. */
  cast(key: Key, from?: Role | Squad, casting?: Casting): Person;
  /** Those who work here now: in this role or team, or else everyone. */
  staff(from?: Role | Squad): Person[];
  squadOf(person: Person): Squad | undefined;
  /** Whether they will be on leave then, or gone. */
  isAway(person: Person, instant: number): boolean;
  /** Waits until the person gets round to it, usually nearer `shortest`. Returns them, or their substitute. */
  wait(person: Person, shortest: Duration, longest: Duration): Steps<Person>;
  /** Waits for an instant, and then for the person to be at work. */
  until(person: Person, instant: number): Steps<Person>;
  /** From here on, colleagues stand in for anyone on leave, so that nothing waits for their return. */
  hurry(): void;

  /** Moves the story to a state, and stops it there if that is `haltsAt`. */
  enter(state: string): Steps;
  /** Keeps facts in the story's row, for tests and tasks. The fact `title` names the story. */
  remember(facts: JsonObject): void;
  /** Starts another story, whose rows count as this one's too. */
  start<Input>(storyline: Storyline<Input>, input: Input, options?: { readonly haltsAt?: string | undefined }): void;
  /** Runs a branch of this story concurrently. The slots that it fills are its own. */
  meanwhile(key: Key, tell: (scene: Scene<Tables>) => Steps<unknown>): void;

  /** Sets the values of template slots, such as `{customer}`. */
  know(words: Words): void;
  /** Sets slots from templates. Each is rendered once, when it is first used. */
  compose(wordings: Readonly<Record<string, Wording>>): void;
  write(wording: Wording, author?: Person): string;
  /** Posts in the person's own voice. They join the channel first if they must. */
  post(person: Person, channel: Channel, wording: Wording, thread?: Message): Message;
  /** Posts a conversation, with a delay before each reply, and returns its first message. */
  talk(channel: Channel, script: Script, options?: TalkOptions): Steps<Message>;

  /** Whether to make a piece of noise that has this probability when its dial is at 1. */
  isNoisy(kind: NoiseKind, key: Key, probability: number): boolean;
  /** Records a piece of noise, so that tasks and grades know of it. */
  markNoise(kind: NoiseKind, subject: Ref, about?: { readonly original?: Ref; readonly field?: string }): void;
}

/** When one story begins, and with what input. */
export interface Opening<Input> {
  readonly at: number;
  readonly input: Input;
  readonly haltsAt?: string | undefined;
}

/** What a storyline knows when it plans its stories. */
export interface Planner {
  readonly random: Random;
  readonly blueprint: CompanySpec;
  readonly org: Organisation;
  /** The instant from which messages and meetings are generated. */
  readonly historyStart: number;
  /** An instant on a weekday between `historyStart` and now. */
  someTime(key: Key): number;
}

/** A kind of thing that happens at the company, from `defineStoryline`. */
export interface Storyline<Input = number, Tables extends Table = BuiltInTable> {
  /** The `kind` of its stories. */
  readonly name: string;
  /** How many begin at random times, each with its number as input. `scale` multiplies it. Defaults to 0. */
  readonly count?: number;
  /** Says instead when each begins and with what. */
  plan?(planner: Planner): Iterable<Opening<Input>>;
  /** Your own systems, if it writes to their tables. It only serves to type them. */
  readonly systems?: readonly { readonly tables: readonly Exclude<Tables, BuiltInTable>[] }[];
  /** A generator function. It is simply never resumed once it waits past the world's now. */
  tell(scene: Scene<Tables>, input: Input): Steps;
}

/** Any storyline, whatever its type parameters. */
export interface AnyStoryline extends Pick<Storyline<unknown>, "name" | "count" | "plan"> {
  tell(scene: never, input: never): Steps;
}

export const MOST_STORIES = 100_000;

const COUNT = mustBe(`a whole number up to ${MOST_STORIES}`);
const storylineDefinition = keyed({
  name: matching(/^[a-z][a-z0-9-]*$/, 'a name such as "office-move"'),
  count: z.int(COUNT).min(0, COUNT).max(MOST_STORIES, COUNT).optional(),
  plan: aFunction.optional(),
  systems: z.array(z.unknown(), mustBe("a list of systems")).optional(),
  tell: z.custom<object>(
    (tell) => tell?.constructor.name === "GeneratorFunction",
    mustBe("a generator: *tell(scene) { … }"),
  ),
}).superRefine(({ plan, count }, context) => {
  const { error: message } = mustBe('left out if there is a "count"');
  if (plan && count) context.addIssue({ code: "custom", path: ["plan"], input: plan, message });
});

export function checkStoryline(storyline: AnyStoryline): void {
  checkedDefinition(`defineStoryline(${show(storyline?.name)})`, storylineDefinition, storyline);
}

/**
 * Declares a kind of story. The built-in ones are made the same way.
 * @example
 * const lunch = defineStoryline({
 *   name: "lunch", count: 3,
 *   *tell(scene) {
 *     scene.post(yield* scene.until(scene.cast("host"), scene.time), scene.org.channels.random, "[Lunch|Pizza]?");
 *   },
 * });
 */
export function defineStoryline<Input = number, Own extends Table = never>(
  storyline: Omit<Storyline<Input, BuiltInTable | NoInfer<Own>>, "systems"> & {
    readonly systems?: readonly { readonly tables: readonly Own[] }[];
  },
): Storyline<Input, BuiltInTable | Own> {
  checkStoryline(storyline);
  return storyline as Storyline<Input, BuiltInTable | Own>;
}
