import { type Channel, companyOf, type Message, shownText, slackMessageIds, unescapeSlackText } from "@orgworld/core";
import { curl, muted, rowLink } from "@orgworld/inspector";
import type { Pages } from "@orgworld/runtime";
import { labelOfRow } from "@orgworld/store";
import { channelPage, channelsPage, slackPage, threadPage } from "./channels.ts";
import { messageBody, slackText } from "./text.ts";

const style = `
.block-context { font-size: 12px; color: var(--faint); } .block-actions { display: flex; flex-wrap: wrap; gap: 6px; }
.block-actions > div { border: 1px solid var(--line); border-radius: 6px; padding: 2px 10px; font-weight: 550; }
.extras { margin-top: 4px; font-size: 13px; } .reaction { padding: 0 8px; border-radius: 12px; background: var(--sunk); font-size: 12px; line-height: 22px; }
.divider { display: flex; gap: 12px; align-items: center; margin: 8px 0 2px; font-size: 12px; color: var(--faint); }
.divider::before, .divider::after { content: ""; flex: 1; border-top: 1px solid var(--line); }
.chat { display: grid; grid-template: minmax(0, 1fr) / 230px minmax(0, 1fr); gap: 16px; height: calc(100vh - 106px); min-height: 420px; }
.chat .card { display: flex; flex-direction: column; } .chat .title { padding: 12px 16px; border-bottom: 1px solid var(--line); }
.chat h1 { font-size: 18px; } .chat .below { font-size: 13px; }
.history { flex: 1; display: flex; flex-direction: column-reverse; overflow-y: auto; padding: 8px 16px; outline-offset: -2px; }
.history .note { text-align: center; }
@media (max-width: 760px) {
  .chat { display: flex; flex-direction: column; height: auto; } .history { flex: none; max-height: 65vh; }
}
`;

export const pages: Pages = {
  routes: { "": slackPage, channels: channelsPage },
  tables: {
    slackUsers: { shownOn: "person" },
    channels: {
      page: channelPage,
      searched: ["name", "topic", "purpose"],
      title: (db, row) => labelOfRow(db, row).replace(/^the direct messages of /, ""),
      entry: (context, { id, purpose }: Channel) => ({
        head: rowLink(context, id),
        body: purpose && slackText(context, purpose),
      }),
    },
    messages: {
      page: threadPage,
      thread: "thread",
      inTimelines: true,
      searchText: (db, message: Message) =>
        message.blocks || message.attachments ? shownText(message, db) : unescapeSlackText(message.text),
      entry: (context, message: Message) => ({
        head: [
          rowLink(context, message.author),
          " ",
          rowLink(context, message.id, message.thread ? "replied" : "wrote"),
          muted(" in "),
          rowLink(context, message.channel),
        ],
        body: messageBody(context, message),
      }),
    },
    reactions: { shownOn: "message" },
  },
  headlines: ["channels", "messages"],
  counted: ["messages", "channels"],
  style,
  rowAtUrl(db, { hostname, pathname }) {
    const [, channel, seconds, micros] = /^\/archives\/(\w+)\/p(\d{10})(\d{6})$/.exec(pathname) ?? [];
    const isMessage = hostname === `${companyOf(db).slug}.slack.example` && channel !== undefined;
    return isMessage ? slackMessageIds.parse(db, `${channel}/${seconds}.${micros}`) : undefined;
  },
  snippets: ({ url, token }) => ({
    shell: curl(`${url}conversations.list`, token),
    sdk: {
      imports: 'import { WebClient } from "@slack/web-api";',
      code: `const slack = new WebClient(${JSON.stringify(token)}, { slackApiUrl: ${JSON.stringify(url)} });`,
    },
  }),
};
