import {
  addAttachment,
  type Attachment,
  attachments,
  deleteAttachment,
  jiraId,
  jiraRow,
  tickets,
} from "@orgworld/core";
import { Refusal, Reply } from "@orgworld/runtime";
import { getMimeType } from "hono/utils/mime";
import { requireOwn, requirePermission, visibleTicket } from "../access.ts";
import { API, platform, routeGroup, underIssue } from "../define.ts";
import { frameworkError, jiraError } from "../errors.ts";
import type { Site } from "../site.ts";
import { wireAttachment } from "../wire/activity.ts";

export const UPLOAD = "attachment.add";
const LARGEST_FILE = 10 * 1024 * 1024;
const MOST_FILES = 60;

function attachmentNamed(site: Site, id: string): Attachment {
  const attachment = jiraRow(site.db, attachments, id);
  if (attachment && visibleTicket(site, attachment.ticket)) return attachment;
  throw jiraError(404, `The attachment with id '${id}' does not exist`);
}

const underAttachment = routeGroup(`${API}/attachment/:id`, attachmentNamed);

function guessMediaType({ name, type }: { name: string; type: string }): string {
  // A part without a type is parsed as plain text, so that says no more than the generic type does.
  const isVague = ["", "text/plain", "application/octet-stream"].includes(type);
  const byName: unknown = getMimeType(name);
  return (isVague && typeof byName === "string" ? byName : type || "application/octet-stream").replace(/;.*/s, "");
}

export const attachmentEndpoints = [
  underIssue({
    name: UPLOAD,
    summary: 'Attach a file, sent as the multipart field "file" with the header X-Atlassian-Token: no-check.',
    method: "POST",
    path: "/attachments",
    handle({ db, request }, site, ticket) {
      if (!/^no-?check$/i.test(request.header("x-atlassian-token") ?? ""))
        throw new Refusal(404, "XSRF check failed", { "content-type": "text/plain;charset=UTF-8" });
      requirePermission(site, ticket.project, "CREATE_ATTACHMENTS", "create attachments for this issue");
      const files = (request.form ?? []).flatMap(({ name, file, bytes }) =>
        name === "file" && file ? { file, bytes } : [],
      );
      if (files.length === 0)
        throw frameworkError(400, "Bad Request", "Required part 'file' is not present.", request.path);
      if (files.length > MOST_FILES || files.some(({ bytes }) => bytes.length > LARGEST_FILE))
        throw jiraError(413, `A request may hold at most ${MOST_FILES} files, each of at most ${LARGEST_FILE} bytes.`);
      const added = files.map(({ file, bytes }) =>
        addAttachment(db, ticket, { name: file.name, content: bytes, mediaType: guessMediaType(file) }),
      );
      return added.map((attachment) => wireAttachment(site, attachment));
    },
  }),
  platform({
    name: "attachment.settings",
    summary: "Give the largest size of an attachment.",
    path: "/attachment/meta",
    handle: () => ({ enabled: true, uploadLimit: LARGEST_FILE }),
  }),
  underAttachment({
    name: "attachment.get",
    summary: "Describe an attachment.",
    handle(_call, site, attachment) {
      return { ...wireAttachment(site, attachment), id: Number(jiraId(attachment.id)), properties: {} };
    },
  }),
  platform({
    name: "attachment.download",
    summary: "Download an attachment.",
    path: "/attachment/content/:id",
    handle({ params }, site) {
      const { base64, mediaType, name } = attachmentNamed(site, params.id);
      return new Reply(200, Buffer.from(base64, "base64"), {
        "content-type": /^[\w.+-]+\/[\w.+-]+$/.test(mediaType) ? mediaType : "application/octet-stream",
        "content-disposition": `attachment; filename*=UTF-8''${encodeURIComponent(Buffer.from(name).toString())}`,
        "x-content-type-options": "nosniff",
      });
    },
  }),
  underAttachment({
    name: "attachment.delete",
    summary: "Delete an attachment.",
    method: "DELETE",
    handle({ db }, site, attachment) {
      requireOwn(site, db.get(tickets, attachment.ticket), attachment.author, "delete this attachment", 403);
      deleteAttachment(db, attachment);
    },
  }),
];
