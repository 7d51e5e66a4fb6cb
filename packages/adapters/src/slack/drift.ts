import { endingIn } from "@orgworld/contracts";
import type { DriftSpec, Probe } from "@orgworld/runtime";

function method(operation: string, query = "", ids?: Probe["ids"]): Probe {
  return { operation, paths: [`/api/${operation}${query && `?${query}`}`], ids };
}

const CHANNELS = ["conversations.list", "channels", "id"] as const;

const OPTIONAL = `
  bot_id app_id api_app_id always_active pronouns email locale enterprise_id response_metadata next_cursor warning warnings
  first_name last_name image_original image_1024 is_custom_image last_read is_open num_members properties
  thread_ts reply_count reply_users_count latest_reply reply_users is_locked subscribed parent_user_id root
  edited reactions pinned_to pinned_info files upload display_as_bot attachments blocks metadata client_msg_id
  icons inviter bot_profile oldest latest`;

export const drift: DriftSpec = {
  root: /\/api$/,
  probes: [
    method("auth.test"),
    method("team.info"),
    method("users.list", "limit=200"),
    method("users.info", "user={}", ["users.list", "members", "id"]),
    method("usergroups.list"),
    method("conversations.list", "limit=200"),
    method("conversations.info", "channel={}", CHANNELS),
    method("conversations.members", "channel={}", CHANNELS),
    method("conversations.history", "channel={}&limit=200", CHANNELS),
    method("bookmarks.list", "channel_id={}", CHANNELS),
  ],
  aliases: { "conversations.replies": "conversations.history", "users.lookupByEmail": "users.info" },
  variantOf({ subtype, bot_id, deleted, is_im }) {
    if (typeof subtype === "string") return subtype;
    return bot_id ? "app" : deleted === true ? "deleted" : is_im === true ? "im" : "";
  },
  adjustSample({ operation, answer }, path, parameters) {
    const isOther = !path.endsWith(operation);
    const isPrivate = /"is_(?:im|mpim)":true/.test(JSON.stringify(answer));
    const expands = [...parameters.keys()].some((name) => name.startsWith("include_"));
    return { selects: isOther || isPrivate, expands: expands || isPrivate };
  },
  rules: () => ({
    ignored: /\.(?:blocks|attachments|files)\[\]\.|\.(?:profile\.fields|metadata|icons|root|properties)\./,
    optional: endingIn(OPTIONAL),
    vocabularies: [{ at: / messages\[\]\.type$/ }, { at: / bookmarks\[\]\.type$/, known: ["link"] }],
  }),
};
