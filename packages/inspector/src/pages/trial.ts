import { describeFault, faultControls, type InspectorPage, type Markup, toLoggedRequest } from "@orgworld/runtime";
import { counted, itemsOf, labelOfRow, OrgworldError, shorten, show } from "@orgworld/store";
import { html, withBreaks } from "../html/html.ts";
import { badge, card, link, list, muted, note, split, title } from "../html/parts.ts";
import { live } from "../layout.ts";
import type { FrameContext } from "../page-context.ts";
import { cachedGrade } from "../reading/change-digest.ts";
import { call } from "../trial/calls.ts";
import { type ChangeFormat, changesBySystem, netChanges } from "../trial/changes.ts";
import { findings, verdict } from "../trial/grade.ts";
import { valueFormat } from "../views/entry.ts";
import { rowLink } from "../views/names.ts";
import { paged } from "../views/paging.ts";
import { controls } from "./connect.ts";

const LONGEST_IN_A_LIST = 4000;
/** The reply is sent in the URL, and the server takes 128 KB of that. */
const LONGEST_REPLY = 10_000;

/** The agent's reply, or null if none was given. */
function currentReply({ query, site, world }: FrameContext): string | null {
  const given = site.answer === undefined ? world.state.answer : (site.answer ?? "");
  return query.reply?.replaceAll("\r\n", "\n") ?? given;
}

function grade(context: FrameContext): Markup {
  const graded = cachedGrade(context.world, currentReply(context));
  if (!graded) return undefined;
  if ("grade" in graded) return card("Grade", findings(graded.grade), verdict(graded.grade));
  if (graded.needsReply)
    return card("Grade", note("The agent's reply decides this task. Paste it below."), badge("Reply needed", "warn"));
  const explanation = note("The goal could not be judged, so this is no verdict on the agent.");
  return card("Grade", [explanation, html`<pre>${graded.error}</pre>`], badge("Grader error", "warn"));
}

function replyForm(context: FrameContext): Markup {
  // A parser drops the first line break of a textarea, so a reply's own must not be that one.
  const text = `\n${currentReply(context) ?? ""}`;
  const form = html`<form class="stack tight" action="${context.path}">
    <label class="muted" for="reply">Some tasks grade what the agent says. Paste that here.</label>
    <textarea id="reply" name="reply" rows="3" maxlength="${LONGEST_REPLY}">${text}</textarea>
    <p><button>Grade with this reply</button></p>
  </form>`;
  return card("The agent's reply", form);
}

function calls(context: FrameContext): Markup {
  const all = itemsOf(context.world.state.log.entries);
  const { items, start, pager } = paged(context, all, { parameter: "calls", fromEnd: true });
  const rows = items.map((entry, place) => {
    const number = start + place + 1;
    const whole = link(`${context.root}/calls/${number}`, "See it whole");
    return call(toLoggedRequest(entry), {
      db: context.db,
      number,
      longest: LONGEST_IN_A_LIST,
      id: `call-${number}`,
      whole,
    });
  });
  const refused = all.filter(({ ok }) => !ok).length;
  const tally = muted([counted(all.length, "call"), refused > 0 && `, ${refused} refused`]);
  return card(
    "Calls",
    all.length === 0 ? note("None yet. They appear here as the agent makes them.") : [rows, pager],
    tally,
  );
}

function changes(context: FrameContext): Markup {
  const { db } = context;
  const format: ChangeFormat = {
    ...valueFormat(context, 600),
    store: db,
    title: (row) => (db.row(row.id) ? rowLink(context, row.id) : shorten(labelOfRow(db, row))),
  };
  const journal = db.journal();
  const section = (name: string, isAgents: boolean): Markup => {
    const all = netChanges(
      db,
      journal.filter(({ source }) => (source === "agent") === isAgents),
    );
    const { items, pager } = paged(context, all, { size: 30, parameter: isAgents ? "changes" : "others" });
    if (all.length === 0) return isAgents && card(name, note("None yet."));
    return card(name, [changesBySystem(format, items), pager], muted(counted(all.length, "row")));
  };
  return [section("The agent's changes", true), section("Changes by colleagues and set-up", false)];
}

function faults({ world }: FrameContext): Markup {
  const items = faultControls(world.state)
    .list()
    .map(({ rule, fired }) => [
      describeFault(rule),
      muted(fired === 0 ? "never fired" : `fired ${counted(fired, "time")}`),
    ]);
  return items.length > 0 && card("Faults", list(items, "rows pairs"));
}

export function trialPage(context: FrameContext): InspectorPage {
  const { task } = context.world.manifest;
  const name = task ? task.name : "Calls and changes";
  const about = task
    ? ["Asked by ", rowLink(context, task.asker), task.variant > 0 && ` · variant ${task.variant}`]
    : "All that happened since the checkpoint. This world has no task, and so no grade.";
  const instruction = task && card("Instruction", html`<p>${withBreaks(task.instruction)}</p>`);
  const left = [live("grade", grade(context)), live("calls", calls(context)), task && replyForm(context)];
  const right = [instruction, live("changes", [changes(context), faults(context)])];
  const body = [title(task && "Trial", name, about), split([left, controls(context, "trial")], right, "split halves")];
  return { title: name, section: "trial", body, marksLiveParts: true };
}

export function callPage(context: FrameContext, text: string): InspectorPage {
  const number = Number(text);
  const entry = itemsOf(context.world.state.log.entries)[number - 1];
  if (!entry) throw new OrgworldError("not-found", `There is no call ${show(text)}. The world may have been reset.`);
  const name = `Call ${number}`;
  const whole = call(toLoggedRequest(entry), { db: context.db, number, longest: Infinity, isOpen: true });
  const body = [
    title(link(`${context.root}/trial`, "All calls"), name),
    html`<section class="card whole">${whole}</section>`,
  ];
  return { title: name, section: "trial", body };
}
