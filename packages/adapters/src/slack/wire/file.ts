import {
  type Channel,
  channels,
  escapeSlackText,
  fileShares,
  type Message,
  messages,
  slackChannelId,
  type SlackFile,
  slackFileIds,
  slackUserId,
  textOfSlackFile,
} from "@orgworld/core";
import { secondsOf } from "@orgworld/runtime";
import { type Db, spend, spendOnText } from "@orgworld/store";
import { canSee } from "../access.ts";
import type { MethodCall } from "../define.ts";
import { teamId, workspaceUrl } from "./workspace.ts";

export const DOWNLOAD_PATH = "/files-pri";
export const LARGEST_SNIPPET = 1024 * 1024;
const PREVIEW_LINES = 5;
const LONGEST_PREVIEW = 1000;
const OFFICE = "application/vnd.openxmlformats-officedocument";

type FileType = readonly [filetype: string, prettyType: string, mimetype: string];

const TEXT: FileType = ["text", "Plain Text", "text/plain"];
const BINARY: FileType = ["binary", "Binary", "application/octet-stream"];
const BY_EXTENSION = new Map<string, FileType>(
  Object.entries({
    txt: TEXT,
    md: ["markdown", "Markdown (raw)", "text/plain"],
    csv: ["csv", "CSV", "text/csv"],
    json: ["json", "JSON", "text/plain"],
    html: ["html", "HTML", "text/plain"],
    xml: ["xml", "XML", "text/plain"],
    yaml: ["yaml", "YAML", "text/plain"],
    yml: ["yaml", "YAML", "text/plain"],
    sql: ["sql", "SQL", "text/plain"],
    sh: ["shell", "Shell", "text/plain"],
    py: ["python", "Python", "text/plain"],
    js: ["javascript", "JavaScript", "text/plain"],
    png: ["png", "PNG", "image/png"],
    jpg: ["jpg", "JPEG", "image/jpeg"],
    jpeg: ["jpg", "JPEG", "image/jpeg"],
    gif: ["gif", "GIF", "image/gif"],
    pdf: ["pdf", "PDF", "application/pdf"],
    zip: ["zip", "Zip", "application/zip"],
    mp4: ["mp4", "MPEG 4 Video", "video/mp4"],
    docx: ["docx", "Word Document", `${OFFICE}.wordprocessingml.document`],
    xlsx: ["xlsx", "Excel Spreadsheet", `${OFFICE}.spreadsheetml.sheet`],
    pptx: ["pptx", "PowerPoint Presentation", `${OFFICE}.presentationml.presentation`],
  } as const),
);

export interface FileKind {
  readonly filetype: string;
  readonly pretty_type: string;
  readonly mimetype: string;
  readonly mode: "snippet" | "hosted";
  readonly size: number;
}

function readText(file: SlackFile): string {
  spendOnText(file.content.length);
  return textOfSlackFile(file);
}

export function kindOfFile(file: SlackFile): FileKind {
  const { name, snippetType, content } = file;
  const size = Buffer.byteLength(content, "base64");
  const chosen = [...BY_EXTENSION.values()].find(([filetype]) => filetype === snippetType);
  const [filetype, pretty_type, mimetype] =
    snippetType === null
      ? (BY_EXTENSION.get(name.slice(name.lastIndexOf(".") + 1).toLowerCase()) ?? (readText(file) ? TEXT : BINARY))
      : (chosen ?? [snippetType, snippetType, "text/plain"]);
  return {
    filetype,
    pretty_type,
    mimetype,
    mode: mimetype.startsWith("text/") && size <= LARGEST_SNIPPET ? "snippet" : "hosted",
    size,
  };
}

export function sharesOf(db: Db, file: SlackFile): { channel: Channel; message: Message }[] {
  return db
    .where(fileShares, { file: file.id })
    .map((share) => ({ channel: db.get(channels, share.channel), message: db.get(messages, share.message) }));
}

function previewOf(file: SlackFile, permalink: string): object {
  const lines = readText(file).split("\n");
  spend(lines.length >> 2);
  const opening = lines.slice(0, PREVIEW_LINES).join("\n");
  const preview = opening.slice(0, LONGEST_PREVIEW);
  return {
    edit_link: `${permalink}/edit`,
    preview,
    preview_highlight: `<pre>${escapeSlackText(preview)}</pre>`,
    lines: lines.length,
    lines_more: Math.max(0, lines.length - PREVIEW_LINES),
    preview_is_truncated: lines.length > PREVIEW_LINES || opening.length > LONGEST_PREVIEW,
  };
}

/** Who reads, and through which origin. */
export type Reading = Pick<MethodCall, "user" | "request"> & { readonly db: Db };

export function fileInMessage({ db, request }: Reading, file: SlackFile): object {
  const id = slackFileIds.format(db, file);
  if (file.state === "deleted") return { id, mode: "tombstone" };
  const kind = kindOfFile(file);
  const user = slackUserId(db, file.user);
  const name = file.name.toLowerCase().replace(/[^\w.-]|^\./g, "_");
  const permalink = `${workspaceUrl(db)}/files/${user}/${id}/${name}`;
  const folder = `${request.origin}${DOWNLOAD_PATH}/${teamId(db)}-${id}`;
  return {
    id,
    created: secondsOf(file.createdAt),
    timestamp: secondsOf(file.createdAt),
    name: file.name,
    title: file.title,
    ...kind,
    user,
    user_team: teamId(db),
    editable: kind.mode === "snippet",
    is_external: false,
    external_type: "",
    is_public: sharesOf(db, file).some(({ channel }) => channel.kind === "public"),
    public_url_shared: false,
    display_as_bot: false,
    username: "",
    url_private: `${folder}/${name}`,
    url_private_download: `${folder}/download/${name}`,
    permalink,
    permalink_public: `${workspaceUrl(db, "files.")}/${teamId(db)}-${id}`,
    alt_txt: file.altText ?? undefined,
    ...(kind.mode === "snippet" && previewOf(file, permalink)),
    is_starred: false,
    has_rich_preview: false,
    file_access: "visible",
  };
}

/** A file with the places, of those that the caller can see, where it was shared. */
export function wireFile(call: MethodCall, file: SlackFile): object {
  const { db, user } = call;
  const places = { channels: new Set<string>(), groups: new Set<string>(), ims: new Set<string>() };
  const shares: Partial<Record<"public" | "private", Record<string, object[]>>> = {};
  for (const { channel, message } of sharesOf(db, file).filter((share) => canSee(db, share.channel, user))) {
    const id = slackChannelId(db, channel);
    places[channel.kind === "public" ? "channels" : channel.kind === "im" ? "ims" : "groups"].add(id);
    ((shares[channel.kind === "public" ? "public" : "private"] ??= {})[id] ??= []).push({
      ts: message.ts,
      thread_ts: message.thread ? db.get(messages, message.thread).ts : undefined,
      channel_name: channel.name ?? undefined,
      team_id: teamId(db),
      share_user_id: slackUserId(db, message.author),
    });
  }
  return {
    ...fileInMessage(call, file),
    comments_count: 0,
    shares,
    channels: [...places.channels],
    groups: [...places.groups],
    ims: [...places.ims],
  };
}
