import { Random } from "@orgworld/store";
import company from "./wording/company.json" with { type: "json" };

/** Known before anything is generated, because `now` may be given in head-office time. */
export function zoneOfSeed(seed: number | string): string {
  return Random.fromSeed(seed).at("company").pick("zone", Object.keys(company.zones));
}
