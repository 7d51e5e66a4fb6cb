import { isList, isRecord, type JsonObject } from "@orgworld/store";
import { explainedError, slackError } from "../errors.ts";
import { readJson } from "../schemas.ts";
import {
  allOf,
  anything,
  boolean,
  byType,
  type Check,
  distinct,
  each,
  list,
  MOST_FAULTS,
  number,
  object,
  string,
  url,
  withEither,
} from "./checks.ts";
import { anyText, CONTROLS, image, INPUTS, plainText, richTextParts, textKinds } from "./elements.ts";

export const LONGEST_MARKDOWN = 12_000;
const MOST_BLOCKS = 50;
const MOST_ATTACHMENTS = 100;
/** In characters of JSON, for the blocks and for the attachments. Fifty full sections come to 150,000. */
const LARGEST_PAYLOAD = 400_000;

const block_id = string(255, { mayBeEmpty: true });

function block(required: Record<string, Check>, optional: Record<string, Check> = {}): Check {
  return object(required, { block_id, ...optional });
}

const rich_text = block({ elements: richTextParts });
const cell = byType({ rich_text, raw_text: object({ text: string() }), raw_number: anything });

const anyBlock = byType({
  section: allOf(
    block(
      {},
      {
        text: anyText(3000),
        fields: list(anyText(2000), 10),
        accessory: byType({ ...CONTROLS, image: image() }),
        expand: boolean,
      },
    ),
    withEither("text", "fields"),
  ),
  header: block({ text: plainText(150) }, { level: number }),
  divider: block({}),
  context: block({ elements: list(byType({ ...textKinds(3000), image: image() }), 10) }),
  actions: block({ elements: allOf(list(byType(CONTROLS), 25), distinct("action_id")) }),
  image: image({ block_id, title: plainText(2000) }),
  input: block(
    { label: plainText(2000), element: byType(INPUTS) },
    { hint: plainText(2000), ...each("optional dispatch_action", boolean) },
  ),
  markdown: block({ text: string(LONGEST_MARKDOWN) }),
  rich_text,
  table: block({ rows: list(list(cell, 20), 100) }, { column_settings: list(anything, 20, 0) }),
  file: block({ external_id: string(), source: string() }),
  video: block(
    { alt_text: string(), title: plainText(200), thumbnail_url: url, video_url: url },
    {
      description: plainText(200),
      author_name: string(50),
      provider_name: string(),
      ...each("title_url provider_icon_url", url),
    },
  ),
  // Slack is still changing these, so their fields are let through.
  ...each(
    "alert call card carousel container context_actions data_table data_visualization layout plan task_card",
    anything,
  ),
});

const blockList = allOf(list(anyBlock, MOST_BLOCKS, 0), distinct("block_id"));

/** One error refuses the whole message. */
function refuseErrors(error: string, faults: readonly string[]): void {
  const errors = faults.slice(0, MOST_FAULTS);
  if (errors.length > 0) throw explainedError(error, errors, { errors });
}

export function readBlocks(given: unknown): readonly JsonObject[] | undefined {
  const blocks = readJson(given, "invalid_blocks_format");
  if (blocks === undefined) return undefined;
  if (!isList(blocks)) throw slackError("invalid_blocks_format");
  if (JSON.stringify(blocks).length > LARGEST_PAYLOAD) throw slackError("msg_blocks_too_long");
  refuseErrors("invalid_blocks", blockList(blocks, "/blocks"));
  const sound = blocks as readonly JsonObject[];
  const markdown = sound.flatMap(({ type, text }) => (type === "markdown" && typeof text === "string" ? text : []));
  if (markdown.join("").length > LONGEST_MARKDOWN) throw slackError("msg_blocks_too_long");
  return sound;
}

export function readAttachments(given: unknown): readonly JsonObject[] | undefined {
  const attachments = readJson(given, "invalid_attachments");
  if (attachments === undefined) return undefined;
  if (!isList(attachments) || !attachments.every(isRecord)) throw slackError("invalid_attachments");
  if (attachments.length > MOST_ATTACHMENTS) throw slackError("too_many_attachments");
  if (JSON.stringify(attachments).length > LARGEST_PAYLOAD) throw slackError("attachment_payload_limit_exceeded");
  const errors = attachments.flatMap(({ blocks }, at) =>
    blocks ? blockList(blocks, `/attachments/${at}/blocks`) : [],
  );
  refuseErrors("invalid_attachments", errors);
  return attachments as readonly JsonObject[];
}
