/** The documented methods that orgworld lacks, by their first word, to tell them from those that Slack lacks. */
const FAMILIES: Readonly<Record<string, string>> = {
  agents: "sessions.rename sessions.setStatus",
  apps: `activities.list auth.external.delete auth.external.get connections.open datastore.bulkDelete
    datastore.bulkGet datastore.bulkPut datastore.count datastore.delete datastore.get datastore.put
    datastore.query datastore.update event.authorizations.list icon.set managed.permissions.set
    manifest.create manifest.delete manifest.export manifest.update manifest.validate uninstall
    user.connection.update`,
  assistant: "search.context search.info threads.setStatus threads.setSuggestedPrompts threads.setTitle",
  auth: "revoke",
  blocks: "validate",
  calls: "add end info participants.add participants.remove update",
  canvases: "access.delete access.set create delete edit sections.lookup",
  chat: "appendStream startStream stopStream unfurl",
  conversations: `acceptSharedInvite approveSharedInvite canvases.create declineSharedInvite
    externalInvitePermissions.set inviteShared listConnectInvites requestSharedInvite.approve
    requestSharedInvite.deny requestSharedInvite.list`,
  dialog: "open",
  entity: "acknowledgeCommentAction presentComments presentDetails",
  files: `comments.delete remote.add remote.info remote.list remote.remove remote.share remote.update
    revokePublicURL sharedPublicURL`,
  functions: `completeError completeSuccess distributions.permissions.add distributions.permissions.list
    distributions.permissions.remove distributions.permissions.set workflows.steps.list
    workflows.steps.responses.export`,
  migration: "exchange",
  oauth: "access v2.access v2.exchange v2.user.access",
  openid: "connect.token connect.userInfo",
  reminders: "add complete delete info list",
  rtm: "connect start",
  slackLists: `access.delete access.set create download.get download.start items.create items.delete
    items.deleteMultiple items.info items.list items.update update`,
  stars: "add list remove",
  team: `accessLogs billableInfo billing.info externalTeams.disconnect externalTeams.list integrationLogs
    preferences.list`,
  tooling: "tokens.rotate",
  users: "deletePhoto discoverableContacts.lookup identity setPhoto",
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
