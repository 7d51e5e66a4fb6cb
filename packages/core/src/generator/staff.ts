import {
  DAY,
  fromWall,
  HOUR,
  type Id,
  isWeekend,
  type Key,
  midnight,
  MINUTE,
  type Random,
  type Span,
  toWall,
} from "@orgworld/store";
import type { Person } from "../model/company/tables.ts";
import type { Role } from "../spec/description.ts";
import type { Squad } from "./organisation.ts";
import type { Casting } from "./storyline.ts";

/** One person's time at the company. It is planned ahead, so that no story casts someone who is not there. */
export interface Tenure {
  readonly person: Person;
  readonly squad: Squad | undefined;
  /** From 0 to 1, and above 1 for the most active poster of a team. */
  readonly talkativeness: number;
  /** Infinity for someone who stays. */
  readonly leavesAt: number;
  /** In order. */
  readonly absences: readonly Span[];
  /** Chosen when it is first needed. */
  successor?: Person;
}

const TRIES_AT_RANDOM = 8;
/** About one person in each team posts a lot, and together they write this share of the messages. */
const TOP_POSTERS = { oneIn: 9, share: 0.62 };
const OVERTIME = 2 * HOUR;

function sinceMidnight(time: string): number {
  return Number(time.slice(0, 2)) * HOUR + Number(time.slice(3, 5)) * MINUTE;
}

/** Who works here when, and who stands in for whom. */
export class Staff {
  readonly #tenures = new Map<Id, Tenure>();
  /** Each from the most talkative to the least. */
  readonly #pools = new Map<Role | Squad | undefined, Tenure[]>();

  /** From here on, stories may cast them. */
  add(tenure: Tenure): void {
    this.#tenures.set(tenure.person.id, tenure);
    for (const name of new Set([undefined, tenure.squad, tenure.squad?.role])) {
      const pool = this.#pools.get(name) ?? [];
      const place = pool.findLastIndex((other) => other.talkativeness >= tenure.talkativeness) + 1;
      pool.splice(place, 0, tenure);
      this.#pools.set(name, pool);
    }
  }

  squadOf(person: Person): Squad | undefined {
    return this.#tenures.get(person.id)?.squad;
  }

  membersOf(from: Role | Squad | undefined, time: number): Person[] {
    return (this.#pools.get(from) ?? []).filter(({ leavesAt }) => leavesAt > time).map(({ person }) => person);
  }

  absenceOf(person: Person, time: number): Span | undefined {
    return this.#tenures.get(person.id)?.absences.find(({ start, end }) => start <= time && time < end);
  }

  /** A teammate who stays for good. Leads always do. */
  successorOf(person: Person): Person {
    const tenure = this.#tenures.get(person.id);
    if (!tenure?.squad) return person;
    const { squad } = tenure;
    const staying = this.#pools.get(squad)?.filter((other) => other.leavesAt === Infinity && other !== tenure);
    return (tenure.successor ??= staying?.findLast((other) => other.person !== squad.lead)?.person ?? squad.lead);
  }

  current(person: Person, time: number): Person {
    return (this.#tenures.get(person.id)?.leavesAt ?? Infinity) > time ? person : this.successorOf(person);
  }

  /** `instant` if they are at work then, or else `lateness` (from 0 to 1) into their next working day. */
  nextAtWork(person: Person, instant: number, lateness: number, worksLate = false): number {
    const { timeZone } = person;
    const starts = sinceMidnight(person.workStarts);
    const ends = sinceMidnight(person.workEnds);
    const wall = toWall(instant, timeZone);
    const hour = wall - midnight(wall);
    const isInHours = hour >= starts && hour < ends + (worksLate ? OVERTIME : 0) && !isWeekend(wall);
    if (isInHours && !this.absenceOf(person, instant)) return instant;
    for (let day = midnight(wall) + (hour < starts ? 0 : DAY); ; day += DAY) {
      const start = fromWall(day + starts + Math.floor(lateness * (ends - starts - HOUR)), timeZone);
      if (!isWeekend(day) && !this.absenceOf(person, start)) return start;
    }
  }

  /** Tries the team, then its role, then everyone. In each, it drops the wish for someone present if it must. */
  cast(random: Random, key: Key, time: number, from: Role | Squad | undefined, casting: Casting): Person {
    const { except = [], present = false, talkative = false } = casting;
    const isFree = ({ person, leavesAt }: Tenure): boolean =>
      leavesAt > time + DAY && !except.some(({ id }) => id === person.id) && !this.absenceOf(person, time);
    const isPresent = (tenure: Tenure): boolean => isFree(tenure) && this.nextAtWork(tenure.person, time, 0) === time;
    const source = random.at("cast", key);
    for (const name of [from, typeof from === "object" ? from.role : undefined, undefined]) {
      const pool = this.#pools.get(name) ?? [];
      for (const fits of present ? [isPresent, isFree] : [isFree]) {
        for (let attempt = 0; attempt < TRIES_AT_RANDOM && pool.length > 0; attempt++) {
          const isTopPoster = talkative && source.chance(`regular ${attempt}`, TOP_POSTERS.share);
          const reach = isTopPoster ? Math.max(1, Math.round(pool.length / TOP_POSTERS.oneIn)) : pool.length;
          const tenure = pool[source.int(attempt, 0, reach - 1)] as Tenure;
          if (fits(tenure)) return tenure.person;
        }
      }
      const last = pool.find(isFree);
      if (last) return last.person;
    }
    return source.pick("anyone", this.membersOf(undefined, time));
  }
}
