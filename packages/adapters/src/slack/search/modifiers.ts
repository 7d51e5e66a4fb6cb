import {
  type Channel,
  channels,
  counterpartIn,
  fileShares,
  isDirectMessage,
  type Message,
  messages,
  pins,
  reactions,
  slackChannelIds,
  type SlackUser,
  slackUserIds,
  slackUsers,
  workspaceEmojiName,
} from "@orgworld/core";
import { unsupported } from "@orgworld/runtime";
import { type Db, fold, spend, words } from "@orgworld/store";
import { isMember } from "../access.ts";
import type { MethodCall } from "../define.ts";
import { parsePeriod } from "./dates.ts";
import { type Searchable, textOf } from "./items.ts";

export type Test = (item: Searchable) => boolean;
/** Undefined if the value means nothing to it. The term is then searched for as text. */
type Modifier = (call: MethodCall, value: string) => Test | undefined;

/** The id in markup such as `<#C0123|general>`, or else the name without its sigil or quotes. */
function bare(value: string): string {
  return /^<[@#](\w+)/.exec(value)?.[1] ?? value.replaceAll('"', "").replace(/^[@#]/, "");
}

/** By id, handle, display name or full name. Two people can share a name. */
export function usersNamed({ db, user, markUnsupported }: MethodCall, value: string): SlackUser[] {
  const name = bare(value);
  const exact =
    name === "me" ? user : (slackUserIds.parse(db, name) ?? db.find(slackUsers, { handle: name.toLowerCase() }));
  if (exact) return [exact];
  const wanted = fold(name);
  if (wanted === "") return [];
  const all = db.all(slackUsers);
  spend(20 * all.length);
  const named = all.filter((each) => fold(each.name) === wanted || fold(each.displayName) === wanted);
  if (named.length === 0 && all.some((each) => each.email === wanted || words(each.name).includes(wanted)))
    markUnsupported("Searching for a person by their address or a part of their name");
  return named;
}

/** The test of an `in:`, which names a channel or the direct message with someone. */
export function placeTest(call: MethodCall, value: string): (channel: Channel) => boolean {
  const { db, user } = call;
  const named = /^<?@/.test(value)
    ? undefined
    : (slackChannelIds.parse(db, bare(value)) ?? db.find(channels, { name: bare(value).toLowerCase() }));
  if (named || /^<?#/.test(value)) return ({ id }) => id === named?.id;
  const others = usersNamed(call, value);
  return (channel) => others.some(({ id }) => counterpartIn(channel, user) === id);
}

function ofMessages(test: (message: Message) => boolean): Test {
  return ({ message }) => message !== undefined && test(message);
}

function threadAround(db: Db, message: Message): Message[] {
  const first = message.thread ? db.get(messages, message.thread) : message;
  const replies = [...db.scan(messages, ["thread", "ts"], first.id)];
  return replies.length === 0 ? [] : [first, ...replies];
}

function reactedWith(db: Db, value: string, by?: SlackUser): Test | undefined {
  if (!/^:.+:$/.test(value)) return undefined;
  const wanted = workspaceEmojiName(db, value.slice(1, -1));
  return ofMessages(({ id }) =>
    db
      .where(reactions, { message: id })
      .some(({ name, user }) => [name, name.split("::")[0]].includes(wanted) && (!by || user === by.id)),
  );
}

const has: Modifier = ({ db }, value) => {
  const tests: Record<string, Test> = {
    link: (item) => /https?:\/\//.test(textOf(item)),
    pin: ofMessages(({ id }) => db.find(pins, { message: id }) !== undefined),
    reaction: ofMessages(({ id }) => db.find(reactions, { message: id }) !== undefined),
    file: ofMessages(({ id }) => db.find(fileShares, { message: id }) !== undefined),
  };
  return new Map(Object.entries(tests)).get(value.toLowerCase().replace(/s$/, "")) ?? reactedWith(db, value);
};

const is: Modifier = ({ db }, value) => {
  const tests: Record<string, Test> = {
    thread: ofMessages((message) => message.thread !== null || threadAround(db, message).length > 0),
    dm: ({ places }) => places.some(isDirectMessage),
  };
  return new Map(Object.entries(tests)).get(value.toLowerCase());
};

function ofUsers(test: (call: MethodCall, item: Searchable, user: SlackUser) => boolean): Modifier {
  return (call, value) => {
    const users = usersNamed(call, value);
    return (item) => users.some((user) => test(call, item, user));
  };
}

function isInDirectMessageWith({ db }: MethodCall, { places }: Searchable, user: SlackUser): boolean {
  return places.some((place) => isDirectMessage(place) && isMember(db, place, user));
}

function ofPeriod(test: (instant: number, start: number, end: number) => boolean): Modifier {
  return ({ now, user }, value) => {
    const period = parsePeriod(bare(value), now, user.timeZone);
    return period && (({ createdAt }) => test(createdAt, period.start, period.end));
  };
}

const within = ofPeriod((instant, start, end) => instant >= start && instant < end);
const byAuthor = ofUsers((_call, { author }, { id }) => author === id);

export const MODIFIERS: ReadonlyMap<string, Modifier> = new Map<string, Modifier>(
  Object.entries({
    in(call, value) {
      const isPlace = placeTest(call, value);
      return ({ places }) => places.some(isPlace);
    },
    from: byAuthor,
    creator: byAuthor,
    to: ofUsers((call, item, user) => item.author !== user.id && isInDirectMessageWith(call, item, user)),
    with: ofUsers(
      (call, item, user) =>
        isInDirectMessageWith(call, item, user) ||
        (item.message !== undefined && threadAround(call.db, item.message).some(({ author }) => author === user.id)),
    ),
    // Neither includes the day that it names.
    after: ofPeriod((instant, _start, end) => instant >= end),
    before: ofPeriod((instant, start) => instant < start),
    on: within,
    during: within,
    has,
    hasmy: ({ db, user }, value) => reactedWith(db, value, user),
    is,
    type() {
      throw unsupported('The search modifier "type:"');
    },
  } satisfies Record<string, Modifier>),
);
