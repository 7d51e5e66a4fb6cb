import { type Db, freeName, slug } from "@orgworld/store";
import type { Person } from "../../model/company/tables.ts";
import { type Channel, channels } from "../../model/slack/tables.ts";
import type { Role } from "../../spec/description.ts";
import type { Organisation } from "../organisation.ts";
import type { Simulation } from "../simulation.ts";
import chatter from "../wording/chatter.json" with { type: "json" };
import wording from "../wording/company.json" with { type: "json" };
import type { Personnel } from "./personnel.ts";

const LONGEST_STEM = 70;

/** A channel's name from any words, which no other channel has. */
export function freeChannelName(db: Db, words: string): string {
  const stem = slug(words).slice(0, LONGEST_STEM) || "channel";
  return freeName(stem, (name) => db.find(channels, { name }) !== undefined, "-");
}

/** Creates the default channels and those from the world's options, which override a default of the same name. */
export function openChannels(simulation: Simulation, personnel: Personnel, chief: Person): Organisation["channels"] {
  const pinned = new Map(simulation.blueprint.channels?.map((channel) => [channel.name, channel]));
  const common = new Map(Object.entries(wording.channels));
  const opened = [...new Set([...common.keys(), ...pinned.keys()])].map((name): [string, Channel] => {
    const usual = common.get(name);
    const own = pinned.get(name);
    const channel = simulation.as(chief).createChannel({
      name,
      purpose: own?.purpose ?? usual?.purpose,
      kind: own?.private ? "private" : "public",
      general: name === "general",
    });
    if (usual ?? !own?.members) personnel.openChannels.push({ channel, roles: (usual?.roles ?? []) as Role[] });
    return [name, channel];
  });
  return Object.fromEntries(opened) as Organisation["channels"];
}

export function addBots(simulation: Simulation, admin: Person, places: Organisation["channels"]): Organisation["bots"] {
  const actor = simulation.as(admin);
  return {
    ci: actor.addSlackBot({ ...chatter.bots.ci, channels: [places.deploys, places.releases] }),
    monitor: actor.addSlackBot({ ...chatter.bots.monitor, channels: [places.alerts] }),
  };
}
