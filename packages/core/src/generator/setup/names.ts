import { type Random, slug, unaccented } from "@orgworld/store";
import type { CompanySpec } from "../../spec/company-spec.ts";
import wording from "../wording/names.json" with { type: "json" };

export interface Name {
  readonly firstName: string;
  readonly lastName: string;
  readonly nickname?: string | undefined;
  /** In another script. */
  readonly written?: string;
}

export interface Business {
  readonly name: string;
  /** The name without its trade, which a namesake shares. */
  readonly stem: string;
  readonly industry: string;
}

const ORIGINS = wording.origins.flatMap(({ weight, first, last }) =>
  Array<{ first: string[]; last: string[] }>(weight).fill({ first: first.split(" "), last: last.split(" ") }),
);
const PLACE_STARTS = wording.placeStarts.split(" ");
const PLACE_ENDS = wording.placeEnds.split(" ");
const NICKNAMES = new Map(Object.entries(wording.nicknames));
/** After this many clashes, a name is made longer. */
const PLAIN_TRIES = 12;

export function nameFrom(fullName: string): Name {
  const gap = fullName.lastIndexOf(" ");
  return { firstName: fullName.slice(0, gap), lastName: fullName.slice(gap + 1) };
}

/** Gives out names that nobody has yet, so that every namesake is one that was made on purpose. */
export class NameGenerator {
  readonly #noise: CompanySpec["noise"];
  readonly #taken: Set<string>;

  constructor({ noise, people = [], accounts = [] }: CompanySpec) {
    this.#noise = noise;
    const pinned = [...people, ...accounts, ...accounts.flatMap(({ contacts = [] }) => contacts)];
    this.#taken = new Set(pinned.map(({ name }) => slug(name)));
  }

  person(random: Random): Name {
    for (let attempt = 0; ; attempt++) {
      const name = this.#drawPerson(random.at("name", attempt), attempt >= PLAIN_TRIES);
      if (this.#claim(`${name.firstName} ${name.lastName}`)) return name;
    }
  }

  business(random: Random, namesake?: Business): Business {
    for (let attempt = 0; ; attempt++) {
      const source = random.at("name", attempt);
      const surname = (key: string): string => unaccented(source.pick(key, source.pick(key + " origin", ORIGINS).last));
      const place = source.pick("start", PLACE_STARTS) + source.pick("end", PLACE_ENDS);
      const forms = attempt < PLAIN_TRIES ? [place, place, surname("one")] : [`${surname("one")} & ${surname("two")}`];
      const isNamesake = namesake !== undefined && attempt < PLAIN_TRIES;
      const stem = isNamesake ? namesake.stem : source.pick("form", forms);
      const { suffix, industry } = source.pick("trade", wording.trades);
      if ((isNamesake || this.#claim(stem)) && this.#claim(`${stem} ${suffix}`))
        return { name: `${stem} ${suffix}`, stem, industry };
    }
  }

  #claim(name: string): boolean {
    const key = slug(name);
    return !this.#taken.has(key) && Boolean(this.#taken.add(key));
  }

  #drawPerson(random: Random, isDoubled: boolean): Name {
    const { unicode, nicknames } = this.#noise;
    if (random.chance("other script", 0.02 * unicode)) return random.pick("written", wording.inOtherScripts);
    const origin = random.pick("origin", ORIGINS);
    const family = random.chance("married", 0.15) ? random.pick("family", ORIGINS) : origin;
    const spelt = (name: string): string => (random.chance("accents", unicode) ? name : unaccented(name));
    const firstName = spelt(random.pick("first", origin.first));
    const lastName = spelt(random.sample("last", family.last, isDoubled ? 2 : 1).join("-"));
    return {
      firstName,
      lastName,
      nickname: random.chance("nickname", 0.55 * nicknames) ? NICKNAMES.get(firstName) : undefined,
    };
  }
}
