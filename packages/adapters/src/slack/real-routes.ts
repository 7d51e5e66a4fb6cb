/** The documented methods by family, to tell one that orgworld lacks from one that Slack lacks. */
const FAMILIES: Readonly<Record<string, string>> = {
  agents: "sessions.rename sessions.setStatus",
  api: "test",
  apps: `activities.list auth.external.delete auth.external.get connections.open datastore.bulkDelete
    datastore.bulkGet datastore.bulkPut datastore.count datastore.delete datastore.get datastore.put
    datastore.query datastore.update event.authorizations.list icon.set managed.permissions.set
    manifest.create manifest.delete manifest.export manifest.update manifest.validate uninstall
    user.connection.update`,
  assistant: "search.context search.info threads.setStatus threads.setSuggestedPrompts threads.setTitle",
  auth: "revoke teams.list test",
  blocks: "validate",
  bookmarks: "add edit list remove",
  bots: "info",
  calls: "add end info participants.add participants.remove update",
  canvases: "access.delete access.set create delete edit sections.lookup",
  chat: `appendStream delete deleteScheduledMessage getPermalink meMessage postEphemeral postMessage
    scheduleMessage scheduledMessages.list startStream stopStream unfurl update`,
  conversations: `acceptSharedInvite approveSharedInvite archive canvases.create close create declineSharedInvite
    externalInvitePermissions.set history info invite inviteShared join kick leave list
    listConnectInvites mark members open rename replies requestSharedInvite.approve
    requestSharedInvite.deny requestSharedInvite.list setPurpose setTopic unarchive`,
  dialog: "open",
  dnd: "endDnd endSnooze info setSnooze teamInfo",
  emoji: "list",
  entity: "acknowledgeCommentAction presentComments presentDetails",
  files: `comments.delete completeUploadExternal delete getUploadURLExternal info list remote.add remote.info
    remote.list remote.remove remote.share remote.update revokePublicURL sharedPublicURL`,
  functions: `completeError completeSuccess distributions.permissions.add distributions.permissions.list
    distributions.permissions.remove distributions.permissions.set workflows.steps.list
    workflows.steps.responses.export`,
  migration: "exchange",
  oauth: "access v2.access v2.exchange v2.user.access",
  openid: "connect.token connect.userInfo",
  pins: "add list remove",
  reactions: "add get list remove",
  reminders: "add complete delete info list",
  rtm: "connect start",
  search: "all files messages",
  slackLists: `access.delete access.set create download.get download.start items.create items.delete
    items.deleteMultiple items.info items.list items.update update`,
  stars: "add list remove",
  team: `accessLogs billableInfo billing.info externalTeams.disconnect externalTeams.list info
    integrationLogs preferences.list profile.get`,
  tooling: "tokens.rotate",
  usergroups: "create disable enable list update users.list users.update",
  users: `conversations deletePhoto discoverableContacts.lookup getPresence identity info list lookupByEmail
    profile.get profile.set setActive setPhoto setPresence`,
  views: "open publish push update",
  workflows: `featured.add featured.list featured.remove featured.set triggers.permissions.add
    triggers.permissions.list triggers.permissions.remove triggers.permissions.set`,
};

const METHODS = new Set(
  Object.entries(FAMILIES).flatMap(([family, names]) => names.split(/\s+/).map((name) => `${family}.${name}`)),
);

export function isRealMethod(name: string): boolean {
  return METHODS.has(name) || name.startsWith("admin.");
}
