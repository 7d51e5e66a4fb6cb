import enterprise from "../../../../worlds/enterprise.json" with { type: "json" };
import saas from "../../../../worlds/saas.json" with { type: "json" };
import startup from "../../../../worlds/startup.json" with { type: "json" };
import { NOISE_KINDS, type NoiseKind } from "../model/company/tables.ts";
import type { Description, Sizes } from "./description.ts";

export const PRESET_NAMES = ["startup", "saas", "enterprise"] as const;
export type Preset = (typeof PRESET_NAMES)[number];

const PRESETS: Record<Preset, { sizes: Sizes }> = { startup, saas, enterprise };

/** Everything that decides a company's rows. Plain JSON. */
export interface CompanySpec extends Omit<Description, "sizes" | "noise"> {
  readonly seed: number | string;
  /** Milliseconds since 1970. */
  readonly now: number;
  /** Head office's zone. */
  readonly timeZone: string;
  readonly scale: number;
  readonly sizes: Sizes;
  readonly noise: Readonly<Record<NoiseKind, number>>;
}

export function sizesFor(preset: Preset, given: Description["sizes"], scale: number): Sizes {
  const entries = Object.entries(PRESETS[preset].sizes).map(([name, usual]) => {
    const size = given?.[name as keyof Sizes] ?? usual;
    return [name, name === "days" ? size : Math.round(size * scale)];
  });
  return Object.fromEntries(entries) as Sizes;
}

export function dialsFor(noise: Description["noise"] = 1): CompanySpec["noise"] {
  const dialOf = (kind: NoiseKind): number => (typeof noise === "number" ? noise : (noise[kind] ?? noise.all ?? 1));
  return Object.fromEntries(NOISE_KINDS.map((kind) => [kind, dialOf(kind)])) as CompanySpec["noise"];
}

/** Near enough to refuse what would not fit in memory, and to know when to show progress. */
export function roughRows({ sizes, noise }: Pick<CompanySpec, "sizes" | "noise">): number {
  const { staff, customers, features, tickets, cases, incidents, meetings, conversations, days } = sizes;
  const ofPeople = staff * (30 + (days / 120) * (20 + 12 * noise.bots)) + customers * 110;
  const ofWork = features * 120 + tickets * 22 + cases * 14 + incidents * 120;
  return Math.round(ofPeople + ofWork + meetings * 6 + conversations * (4.2 + noise.chatter));
}
