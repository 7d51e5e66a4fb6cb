import {
  addMember,
  addMembers,
  archiveChannel,
  createChannel,
  removeMember,
  renameChannel,
  setChannelPurpose,
  setChannelTopic,
  unarchiveChannel,
  updateChannel,
} from "./operations/channels.ts";
import { deleteSlackFile, shareFile } from "./operations/files.ts";
import {
  addBookmark,
  addReaction,
  pinMessage,
  removeBookmark,
  removeReaction,
  unpinMessage,
  updateBookmark,
} from "./operations/marks.ts";
import {
  cancelScheduledMessage,
  deleteMessage,
  editMessage,
  openDirectMessage,
  postEphemeralMessage,
  postMessage,
  scheduleMessage,
} from "./operations/messages.ts";
import { createUserGroup, updateUserGroup } from "./operations/user-groups.ts";
import {
  addCustomEmoji,
  addSlackBot,
  addSlackGuest,
  deactivateSlackUser,
  updateSlackUser,
} from "./operations/users.ts";
import {
  bookmarks,
  channelMembers,
  channels,
  customEmoji,
  ephemeralMessages,
  fileShares,
  messages,
  pins,
  reactions,
  scheduledMessages,
  slackFiles,
  slackUsers,
  userGroupChannels,
  userGroupMembers,
  userGroups,
} from "./tables.ts";

export * from "./emoji.ts";
export * from "./ids.ts";
export * from "./operations/channels.ts";
export * from "./operations/files.ts";
export * from "./operations/marks.ts";
export * from "./operations/messages.ts";
export * from "./operations/user-groups.ts";
export * from "./operations/users.ts";
export * from "./provision.ts";
export * from "./rules.ts";
export * from "./tables.ts";
export * from "./text.ts";

export const slackTables = {
  slackUsers,
  userGroups,
  userGroupMembers,
  userGroupChannels,
  customEmoji,
  channels,
  channelMembers,
  bookmarks,
  messages,
  scheduledMessages,
  ephemeralMessages,
  reactions,
  pins,
  slackFiles,
  fileShares,
};

export const slackOperations = {
  createChannel,
  updateChannel,
  renameChannel,
  setChannelTopic,
  setChannelPurpose,
  archiveChannel,
  unarchiveChannel,
  addMember,
  addMembers,
  removeMember,
  openDirectMessage,
  postMessage,
  editMessage,
  deleteMessage,
  postEphemeralMessage,
  scheduleMessage,
  cancelScheduledMessage,
  addReaction,
  removeReaction,
  pinMessage,
  unpinMessage,
  addBookmark,
  updateBookmark,
  removeBookmark,
  shareFile,
  deleteSlackFile,
  createUserGroup,
  updateUserGroup,
  updateSlackUser,
  deactivateSlackUser,
  addSlackGuest,
  addSlackBot,
  addCustomEmoji,
};
