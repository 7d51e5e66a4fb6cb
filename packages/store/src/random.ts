import { OrgworldError } from "./errors.ts";

export type Key = string | number;

function avalanche(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/**
 * Keyed randomness. A draw is a pure function of the seed, the path that led here and the draw's own key, so
 * neither the order of draws nor a new one changes any other. The same key always gives the same value.
 * @example const owner = random.at("ticket", 17).pick("owner", staff);
 */
export class Random {
  readonly #high: number;
  readonly #low: number;

  private constructor(high: number, low: number) {
    this.#high = high;
    this.#low = low;
  }

  static fromSeed(seed: Key): Random {
    return new Random(0x6f726777, 0x6f726c64).at(seed);
  }

  /** An independent source for one subject, such as `random.at("person", 17)`. */
  at(...path: readonly Key[]): Random {
    let high = this.#high;
    let low = this.#low;
    for (const key of path) {
      const text = String(key);
      for (let index = 0; index < text.length; index++) {
        high = Math.imul(high ^ text.charCodeAt(index), 0x9e3779b1);
        high = (high << 13) | (high >>> 19);
        low = (Math.imul(low, 0x27d4eb2f) + high) | 0;
      }
      // Each half is folded into the other, so all 64 bits carry over to the next key.
      high = avalanche(high ^ text.length ^ avalanche(low));
      low = avalanche(low + high);
    }
    return new Random(high, low);
  }

  /** From 0 up to, but not including, 1. */
  float(key: Key): number {
    const drawn = this.at(key);
    return ((drawn.#high >>> 0) * 2 ** 21 + (drawn.#low >>> 11)) / 2 ** 53;
  }

  /** From `min` to `max`, both included. */
  int(key: Key, min: number, max: number): number {
    return min + Math.floor(this.float(key) * (max - min + 1));
  }

  /** From `min` to `max`, log-uniformly: most values are small and a few are large. */
  skewed(key: Key, min: number, max: number): number {
    return min * (max / min) ** this.float(key);
  }

  chance(key: Key, probability: number): boolean {
    return this.float(key) < probability;
  }

  pick<Item>(key: Key, items: readonly Item[]): Item {
    if (items.length === 0) throw new OrgworldError("misuse", `Cannot pick "${key}" from an empty list.`);
    return items[this.int(key, 0, items.length - 1)] as Item;
  }

  /** Picks early items more often than late ones. */
  favour<Item>(key: Key, items: readonly Item[]): Item {
    if (items.length === 0) return this.pick(key, items);
    return items[Math.floor(this.float(key) ** 2 * items.length)] as Item;
  }

  /** Up to `count` different items, in a random order. */
  sample<Item>(key: Key, items: readonly Item[], count: number = items.length): Item[] {
    const source = this.at(key);
    const pool = [...items];
    const size = Math.min(count, pool.length);
    for (let index = 0; index < size; index++) {
      const other = source.int(index, index, pool.length - 1);
      [pool[index], pool[other]] = [pool[other] as Item, pool[index] as Item];
    }
    return pool.slice(0, size);
  }

  /** `length` characters from `alphabet`. */
  code(key: Key, alphabet: string, length: number): string {
    const source = this.at(key);
    let text = "";
    for (let index = 0; index < length; index++) {
      text += alphabet.charAt((avalanche(source.#high ^ avalanche(source.#low + index)) >>> 0) % alphabet.length);
    }
    return text;
  }

  /** A sequence of floats under one key, for a library that draws in order. */
  stream(key: Key): () => number {
    const source = this.at(key);
    let position = 0;
    return () => source.float(position++);
  }
}
