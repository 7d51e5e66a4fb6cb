import {
  badOption,
  type Change,
  checkedOptions,
  choices,
  type Clock,
  type Db,
  type Finder,
  finderOf,
  fingerprintOf,
  FIRST_YEAR,
  idIn,
  type IdScheme,
  idsOf,
  isWorldTime,
  type JournalEntry,
  keyed,
  type Moment,
  MOMENT_FORMS,
  OrgworldError,
  parseMoment,
  personBehind,
  recordsWithId,
  type Ref,
  type Row,
  type RowOf,
  show,
  type Span,
  type Store,
  type Table,
} from "@orgworld/store";
import { z } from "zod";
import { type Actor, actorOver, type Named } from "./model/actor.ts";
import { busySpans } from "./model/calendar/availability.ts";
import { occurrencesOf } from "./model/calendar/occurrences.ts";
import type { CalendarEvent } from "./model/calendar/tables.ts";
import { rowsOfStory, storyOfRow } from "./model/company/stories.ts";
import { companyOf, people, type Person, stories, type Story } from "./model/company/tables.ts";
import type { BuiltInTable } from "./model/tables.ts";

const asOptions = keyed({ at: z.unknown().optional() });

/** A person, their id, their e-mail address, or `"service"` for the company's bot and integration user. */
export type Who = Ref<"people"> | "service" | (string & {});

export type Finders<Tables extends Table> = { readonly [Of in Tables as Of["name"]]: Finder<Of> };
export type State<Tables extends Table> = { [Of in Tables as Of["name"]]: RowOf<Of>[] };
export type VendorIds = Partial<Record<"slack" | "jira" | "calendar" | "salesforce" | (string & {}), string>>;

/** What a view looks at. Whoever owns it may move `now` and reset the store. */
export interface ViewSource {
  readonly now: number;
  readonly store: Store;
  readonly schemes: readonly IdScheme[];
}

export function personFor(db: Db, who: Who | undefined): Person {
  const id = who === undefined ? companyOf(db).defaultActor : idIn(who);
  const row = id ? db.row(id) : undefined;
  const named =
    typeof who === "string"
      ? db.find(people, who === "service" ? { kind: "service" } : { email: who.toLowerCase() })
      : undefined;
  const person = row ? personBehind(db, row) : named;
  if (person) return person as Person;
  throw new OrgworldError(
    "not-found",
    `Cannot act as ${show(id ?? who)}: give one of this world's people, their e-mail address, or "service".`,
  );
}

/** A company as a test sees it: everything but the APIs. */
export abstract class CompanyView<Tables extends Table> {
  abstract readonly clock: Clock;
  readonly #viewed: ViewSource;

  /** @internal */
  constructor(viewed: ViewSource) {
    this.#viewed = viewed;
  }

  /** Lets an error say "a world". @internal */
  get [Symbol.toStringTag](): string {
    return "World";
  }

  /** Adds a finder for each table. They go on the prototype so that a fork pays nothing for them. @internal */
  static addFinders(prototype: object, tables: readonly Table[]): void {
    for (const table of tables) {
      if (table.name in prototype) {
        throw new OrgworldError(
          "invalid-definition",
          `A table cannot be called "${table.name}": every world has that member.`,
        );
      }
      Object.defineProperty(prototype, table.name, {
        get(this: CompanyView<Table>) {
          return finderOf(this.#viewed.store, table, this.#viewed.schemes, this.#viewed);
        },
      });
    }
  }

  /** Head office's zone, in which times without an offset are read. */
  get timeZone(): string {
    return this.#viewed.store.timeZone;
  }

  /** Whom a connection acts as unless it is told otherwise. */
  get actor(): Person {
    return personFor(this.#viewed.store, undefined);
  }

  /** The domain operations as this person. `at` backdates them, such as `"-21d"`. */
  as(who: Who, options: { at?: Moment } = {}): Actor<Tables> {
    checkedOptions("as()", asOptions, options);
    const viewed = this.#viewed;
    const actor = personFor(viewed.store, who ?? "undefined").id;
    if (options.at === undefined) return actorOver(viewed.store, () => ({ actor, source: "setup", at: viewed.now }));
    const at = parseMoment(options.at, viewed.now, this.timeZone);
    if (at === undefined || at > viewed.now || !isWorldTime(at)) {
      throw badOption("as()", "at", options.at, `${MOMENT_FORMS}, from ${FIRST_YEAR} up to the world's now`);
    }
    return actorOver(viewed.store, () => ({ actor, source: "setup", at }));
  }

  /** What each system's API calls this entity. A system that does not know it is left out. */
  idsOf(entity: Ref): VendorIds {
    const { store, schemes } = this.#viewed;
    const row = store.row(idIn(entity) ?? "");
    if (row) return idsOf(store, schemes, row);
    throw new OrgworldError("not-found", `idsOf: this world has no such row as ${show(idIn(entity) ?? entity)}.`);
  }

  /** The entity behind one system's id. A user's or a contact's id gives the person, if there is one. */
  resolve(system: keyof VendorIds, id: string): Row | undefined {
    const { store, schemes } = this.#viewed;
    const scheme = schemes.find((candidate) => candidate.system === system);
    if (!scheme) {
      const known = choices(
        system,
        schemes.map((each) => each.system),
      );
      throw new OrgworldError("invalid-value", `resolve: no system is called ${show(system)}. ${known}`);
    }
    const [record] = recordsWithId(store, [scheme], String(id));
    return record && (personBehind(store, record) ?? record);
  }

  /** The rows that a story made, and those of the stories that it set off. */
  rowsOf(story: Ref<"stories">): Row[];
  rowsOf<Name extends Tables["name"]>(story: Ref<"stories">, table: Name): RowOf<Named<Tables, Name>>[];
  rowsOf(story: Ref<"stories">, table?: string): Row[] {
    const { store } = this.#viewed;
    return rowsOfStory(store, store.get(stories, story), table && store.schema.table(table).name);
  }

  /** The story that made a row, if one did. */
  storyOf(row: Ref): Story | undefined {
    const id = idIn(row);
    if (id) return storyOfRow(this.#viewed.store, id);
    throw new OrgworldError("invalid-value", `storyOf takes a row or its id, not ${show(row)}.`);
  }

  /** When the person's calendar shows them as busy between two instants, as Calendar's free/busy query would. */
  busyTimes(who: Who, window: Span): Span[] {
    const { store } = this.#viewed;
    return busySpans(store, personFor(store, who).email, window);
  }

  /** When a series takes place between two instants: moved occurrences at their new times, and no cancelled ones. */
  occurrencesOf(series: Ref<"events">, window: Span): CalendarEvent[] {
    return occurrencesOf(this.#viewed.store, series, window);
  }

  /** Every row, as plain JSON. */
  state(): State<Tables> {
    const { store } = this.#viewed;
    return Object.fromEntries(store.schema.tables.map((table) => [table.name, store.all(table)])) as State<Tables>;
  }

  /** The net changes since the checkpoint, whoever made them. */
  diff(): Change[] {
    return this.#viewed.store.diff();
  }

  /** Every write since the checkpoint, in order. */
  journal(): JournalEntry[] {
    return this.#viewed.store.journal();
  }

  /** A digest of the state, in which the order that new rows were made in does not matter. */
  fingerprint(): string {
    return fingerprintOf(this.#viewed.store, this.#viewed.schemes);
  }
}

/** The parts of a world that read and arrange it, as a task sees them. */
export type WorldView<Tables extends Table = BuiltInTable> = CompanyView<Tables> & Finders<Tables>;
