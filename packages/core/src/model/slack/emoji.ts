// The short names of Emoji 16, from Cal Henderson's emoji-data (MIT), which Slack uses. Each entry is an emoji and its names.
import catalogue from "./emoji.json" with { type: "json" };

interface Catalogue {
  /** Each name, with the first name of the same emoji. */
  readonly names: ReadonlyMap<string, string>;
  readonly byCharacters: ReadonlyMap<string, string>;
  readonly characters: ReadonlyMap<string, string>;
}

const VARIATION = /\uFE0F/g;
const SKIN_TONE = /\p{Emoji_Modifier}/gu;
/** A keycap, a flag, or pictographs joined into one. The bounds are those of Unicode's longest sequences. */
const PICTOGRAPH = String.raw`\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?`;
const EMOJI = new RegExp(
  String.raw`[#*\d]\uFE0F?\u20E3|\p{RI}{2}|${PICTOGRAPH}(?:[\u{E0020}-\u{E007F}]{1,7}|(?:\u200D${PICTOGRAPH}){0,4})`,
  "gu",
);

let known: Catalogue | undefined;

function entriesIn(list: string): string[][] {
  return list.split(",").map((entry) => entry.split(" "));
}

function read(): Catalogue {
  const entries = Object.values(catalogue).flatMap(entriesIn) as [string, string, ...string[]][];
  return {
    names: new Map(entries.flatMap(([, ...names]) => names.map((name) => [name, names[0]]))),
    byCharacters: new Map(entries.map(([characters, name]) => [characters.replace(VARIATION, ""), name])),
    characters: new Map(entries.map(([characters, name]) => [name, characters])),
  };
}

/** The name under which Slack keeps a standard emoji, such as `+1` for `thumbsup`. */
export function standardEmojiName(name: string): string | undefined {
  return (known ??= read()).names.get(name);
}

export function emojiCharacters(name: string): string | undefined {
  return (known ??= read()).characters.get(standardEmojiName(name) ?? "");
}

export function emojiCategories(): { name: string; emoji_names: string[] }[] {
  return Object.entries(catalogue).map(([name, list]) => ({
    name,
    emoji_names: entriesIn(list).flatMap((entry) => entry.slice(1, 2)),
  }));
}

/** Such as `:wave::skin-tone-4:` for 👋🏽. */
export function withEmojiNames(text: string): string {
  if (!/[^\p{ASCII}]/u.test(text)) return text;
  const { byCharacters } = (known ??= read());
  return text.replace(EMOJI, (found) => {
    // A lone © or ™ is typography, unless it asks to be drawn as an emoji.
    if (/^[©®™]$/.test(found)) return found;
    const name = byCharacters.get(found.replace(VARIATION, "").replace(SKIN_TONE, ""));
    const tone = byCharacters.get(found.match(SKIN_TONE)?.[0] ?? "");
    return name === undefined ? found : `:${name}:${tone ? `:${tone}:` : ""}`;
  });
}
