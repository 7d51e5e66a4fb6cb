import { defineTool } from "@orgworld/runtime";
import { fold, words } from "@orgworld/store";
import { z } from "zod";
import { brief, channelId, everything, paging, read, write } from "./calls.ts";

type Worded = { readonly value?: string } | null;

interface Channel {
  readonly name?: string;
  readonly topic?: Worded;
  readonly purpose?: Worded;
}

interface User {
  readonly name?: string;
  readonly profile?: Readonly<Partial<Record<"real_name" | "display_name" | "email" | "title", string>>> | null;
}

const search = {
  query: z.string().optional().describe("Words that must all occur. Without it, everything is listed"),
  limit: z.int().min(1).max(200).optional().describe("The most to return. Defaults to 50"),
  offset: z.int().min(0).optional().describe("How many matches to skip"),
};

function matching<Item>(
  items: readonly Item[],
  { query = "", limit = 50, offset = 0 }: z.output<z.ZodObject<typeof search>>,
  textsOf: (item: Item) => readonly (string | undefined)[],
): { total: number; matches: unknown } {
  const wanted = words(query);
  const found = items.filter((item) => {
    const text = fold(textsOf(item).join(" "));
    return wanted.every((word) => text.includes(word));
  });
  return { total: found.length, matches: brief(found.slice(offset, offset + limit)) };
}

export const directoryTools = [
  defineTool({
    name: "slack_search_channels",
    description: "Finds channels by words in their name, topic or purpose, and gives their ids.",
    input: z.object({
      ...search,
      channel_types: z
        .string()
        .optional()
        .describe("Any of public_channel, private_channel, im and mpim, with commas. Defaults to the first two"),
    }),
    readOnly: true,
    async run({ channel_types: types = "public_channel,private_channel", ...given }, api) {
      const channels = await everything<Channel>(api, "conversations.list", "channels", { types });
      return matching(channels, given, ({ name, topic, purpose }) => [name, topic?.value, purpose?.value]);
    },
  }),
  defineTool({
    name: "slack_search_users",
    description:
      "Finds users by words in their name, display name, e-mail address or title. Those who have left are marked deleted.",
    input: z.object(search),
    readOnly: true,
    async run(given, api) {
      const users = await everything<User>(api, "users.list", "members");
      return matching(users, given, ({ name, profile }) => [
        name,
        profile?.real_name,
        profile?.display_name,
        profile?.email,
        profile?.title,
      ]);
    },
  }),
  defineTool({
    name: "slack_read_user_profile",
    description: "Gives a user's name, e-mail address, title, status and time zone.",
    input: z.object({ user_id: z.string().optional().describe("Such as U01AB2CD3EF. Defaults to you") }),
    readOnly: true,
    async run({ user_id }, api) {
      const user = user_id ?? ((await read(api, "auth.test", {})) as { user_id: string }).user_id;
      return read(api, "users.info", { user });
    },
  }),
  defineTool({
    name: "slack_list_channel_members",
    description: "Lists the ids of a channel's members.",
    input: z.object({ channel_id: channelId, ...paging }),
    readOnly: true,
    run: ({ channel_id: channel, ...page }, api) => read(api, "conversations.members", { channel, ...page }),
  }),
  defineTool({
    name: "slack_create_channel",
    description: "Creates a channel with you in it.",
    input: z.object({
      name: z.string().describe("Lower-case letters, digits, hyphens and underscores"),
      is_private: z.boolean().optional(),
    }),
    run: (given, api) => write(api, "conversations.create", given),
  }),
  defineTool({
    name: "slack_invite_to_channel",
    description: "Adds users to a channel that you are in.",
    input: z.object({ channel_id: channelId, user_ids: z.array(z.string()).min(1) }),
    idempotent: true,
    run: ({ channel_id: channel, user_ids }, api) =>
      write(api, "conversations.invite", { channel, users: user_ids.join() }),
  }),
  defineTool({
    name: "slack_join_channel",
    description: "Joins a public channel.",
    input: z.object({ channel_id: channelId }),
    idempotent: true,
    run: ({ channel_id: channel }, api) => write(api, "conversations.join", { channel }),
  }),
];
