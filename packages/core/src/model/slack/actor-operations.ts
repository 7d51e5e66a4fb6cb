// The operations that `world.as()` and storylines offer.
export {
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
export { deleteSlackFile, shareFile } from "./operations/files.ts";
export {
  addBookmark,
  addReaction,
  pinMessage,
  removeBookmark,
  removeReaction,
  unpinMessage,
  updateBookmark,
} from "./operations/marks.ts";
export {
  cancelScheduledMessage,
  deleteMessage,
  editMessage,
  openDirectMessage,
  postEphemeralMessage,
  postMessage,
  scheduleMessage,
} from "./operations/messages.ts";
export { createUserGroup, updateUserGroup } from "./operations/user-groups.ts";
export {
  addCustomEmoji,
  addSlackBot,
  addSlackGuest,
  deactivateSlackUser,
  updateSlackUser,
} from "./operations/users.ts";
