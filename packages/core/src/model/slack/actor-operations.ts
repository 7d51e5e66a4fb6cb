// The operations that `world.as()` and storylines offer.
export * from "./operations/channels.ts";
export { deleteSlackFile, shareFile } from "./operations/files.ts";
export * from "./operations/marks.ts";
export {
  cancelScheduledMessage,
  deleteMessage,
  editMessage,
  openDirectMessage,
  postEphemeralMessage,
  postMessage,
  scheduleMessage,
} from "./operations/messages.ts";
export * from "./operations/user-groups.ts";
export * from "./operations/users.ts";
