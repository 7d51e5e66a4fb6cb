import type { Check, Grade } from "@orgworld/grading";
import type { Html, Markup } from "@orgworld/runtime";
import { counted, shorten } from "@orgworld/store";
import { html } from "../html/html.ts";
import { badge, note, table, type Tone } from "../html/parts.ts";

const MOST_COLLATERAL = 20;
const LONGEST_LINE = 1000;
const MOST_LINES = 20;
/** A line of a check's detail about a wrong field. The agent's own text comes after the first "; found". */
const MISMATCH = /^([^:"]+): expected (.*?)(?:; found (.*))?$/;

function finding(tone: Tone, name: string, body: Markup): Html {
  const [sign, word] = tone === "good" ? ["✓", "Met"] : tone === "bad" ? ["✗", "Failed"] : ["?", "Unknown"];
  return html`<li class="finding">
    <span class="sign ${tone}" role="img" aria-label="${word}">${sign}</span>
    <div><b>${name}</b>${body}</div>
  </li>`;
}

function paragraph(text: string): Html {
  return html`<p class="muted">${shorten(text, LONGEST_LINE)}</p>`;
}

function check({ name, pass, detail }: Check): Html {
  const lines = detail.split("\n").map((line) => ({ line, parts: pass ? null : MISMATCH.exec(line) }));
  const prose = lines.filter(({ parts }) => !parts).slice(0, MOST_LINES);
  const rows = lines.flatMap(({ parts }) => {
    const [, field, expected = "", actual = "nothing"] = parts ?? [];
    return parts ? [[field, shorten(expected, LONGEST_LINE), shorten(actual, LONGEST_LINE)]] : [];
  });
  const sides = rows.length > 0 && html`<div class="sides">${table(["Field", "Expected", "Actual"], rows)}</div>`;
  return finding(pass ? "good" : "bad", name, [prose.map(({ line }) => paragraph(line)), sides]);
}

export function verdict({ pass, checks, collateral }: Grade): Markup {
  const met = `${checks.filter((each) => each.pass).length} of ${counted(checks.length, "check")} met`;
  const unasked = collateral.length > 0 && `, ${counted(collateral.length, "change")} that nobody asked for`;
  return html`<span class="verdict">${badge(pass ? "PASS" : "FAIL", pass ? "good" : "bad")} ${met}${unasked}</span>`;
}

export function findings({ checks, collateral, unsupported }: Grade): Markup {
  const hidden = collateral.length - MOST_COLLATERAL;
  return html`<ul class="rows">
      ${checks.map(check)}
      ${collateral.slice(0, MOST_COLLATERAL).map(({ detail }) => finding("bad", "Nobody asked for this", paragraph(detail)))}
      ${unsupported.slice(0, MOST_COLLATERAL).map((gap) => finding("warn", "A gap in orgworld, not the agent's mistake", paragraph(gap)))}
    </ul>
    ${hidden > 0 && note(`and ${counted(hidden, "more change")} that nobody asked for`)}`;
}
