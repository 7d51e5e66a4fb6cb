import { channels, slackChannelIds, slackUserIds, slackUsers, type TextNames } from "@orgworld/core";

const userNames: TextNames<typeof slackUsers> = {
  table: slackUsers,
  isPerson: true,
  ignoresId: true,
  full: (db, user) => [`@${user.handle}`, `<@${slackUserIds.format(db, user)}`],
};

const channelNames: TextNames<typeof channels> = {
  table: channels,
  ignoresId: true,
  // #proj-acme is not in #proj-acme-old.
  wordPart: /[\w-]/,
  full(db, channel) {
    const id = slackChannelIds.format(db, channel);
    return [`#${channel.name}`, `<#${id}`, `/archives/${id}`];
  },
};

export const names = [userNames, channelNames];
