import {
  DAY,
  HOUR,
  memoize,
  MINUTE,
  OrgworldError,
  type Random,
  recordOf,
  SECOND,
  show,
  toWall,
} from "@orgworld/store";
import type { Person } from "../model/company/tables.ts";
import { isDirectMessage } from "../model/slack/rules.ts";
import { type Channel, channelMembers, channels, type Message, slackUsers } from "../model/slack/tables.ts";
import type { Language, Lexicon } from "./lexicon.ts";
import type { Scene, Script, Steps, TalkOptions } from "./storyline.ts";
import type { Wording } from "./template.ts";
import { mistyped } from "./voice.ts";
import phrasebook from "./wording/phrases.json" with { type: "json" };

interface PostScene extends Scene {
  readonly lexicon: Lexicon;
  readonly context: { readonly language: Language };
  nextDraw(): Random;
}

const parseLine = memoize(10_000, (line: string): readonly string[] => /^(\w+)([?+]?): (.*)$/s.exec(line) ?? []);
const SAYS_OPTIONAL_LINE = 0.65;
const REACTS = 0.13;

function isMember({ db }: Scene, channel: Channel, person: Person): boolean {
  return db.find(channelMembers, { channel: channel.id, user: recordOf(db, slackUsers, person).id }) !== undefined;
}

export function postAs(
  scene: PostScene,
  person: Person,
  channel: Channel,
  wording: Wording,
  thread?: Message,
): Message {
  const { voices } = scene.context.language;
  const { isCasual, endsWithStop, emojiRate, typoRate } = voices.of(person);
  const { typos, unicode } = scene.blueprint.noise;
  const random = scene.nextDraw();
  const isAfternoon = toWall(scene.time, person.timeZone) % DAY >= 13 * HOUR;
  const meant = scene.lexicon.write(wording, random, person, { isCasual, isAfternoon });
  const typed = random.chance("typo", typoRate * typos) ? mistyped(meant, random) : meant;
  const hasEmoji = random.chance("emoji", emojiRate * unicode);
  // A stop straight after a link would look like a part of it.
  const stop = endsWithStop && /[a-z\d]$/i.test(typed) && !/\/\S*$/.test(typed.slice(-80)) ? "." : "";
  const text = typed + (hasEmoji ? ` ${voices.choose(person, "emoji", phrasebook.emoji, random)}` : stop);

  const actor = scene.as(person);
  if (!isMember(scene, channel, person)) actor.addMember(channel, person);
  const message = actor.postMessage({ channel, text, thread });
  if (typed !== meant) scene.markNoise("typos", message, { field: "text" });
  return message;
}

export function* talkIn(scene: PostScene, channel: Channel, script: Script, options: TalkOptions): Steps<Message> {
  const { voices } = scene.context.language;
  const isThreaded = !options.unthreaded && !isDirectMessage(channel);
  let first: Message | undefined;
  let last: { readonly message: Message; readonly speaker: Person } | undefined;
  for (const line of script) {
    const [, role, manner, wording] = parseLine(line);
    if (role === undefined || wording === undefined) {
      throw new OrgworldError("invalid-definition", `A script's line must be like "asker: Hello", not ${show(line)}.`);
    }
    const random = scene.nextDraw();
    if (manner === "?" && first && !random.chance("said", SAYS_OPTIONAL_LINE)) continue;
    const cast = scene.lexicon.person(role);
    let speaker = scene.current(cast);
    if (first && options.urgent) yield scene.time + random.skewed("delay", 30 * SECOND, 6 * MINUTE);
    else if (first) {
      const [shortest, longest] = manner === "+" ? [15 * MINUTE, 4 * HOUR] : [15 * SECOND, 40 * MINUTE];
      speaker = yield* scene.wait(cast, shortest, longest);
    }
    speaker = scene.current(speaker);
    const isShutOut = channel.kind !== "public" && !isMember(scene, channel, speaker);
    if (first && (isShutOut || scene.db.get(channels, channel).archived)) break;
    scene.know({ [role]: speaker });
    const message = postAs(scene, speaker, channel, wording, options.thread ?? (isThreaded ? first : undefined));
    if (last && last.speaker !== speaker && random.chance("reacts", REACTS)) {
      scene.as(speaker).addReaction(last.message, voices.choose(speaker, "reaction", phrasebook.reactions, random));
    }
    first ??= message;
    last = { message, speaker };
  }
  if (first) return first;
  throw new OrgworldError("invalid-definition", "A script needs at least one line.");
}
