import type { FaultRule } from "@orgworld/runtime";
import { OrgworldError, show } from "@orgworld/store";

const FORMS =
  'system[:operation]:kind[,option=value…], such as "slack:chat.postMessage:rate-limit,on=2", or a rule in JSON';

function refusal(text: string): OrgworldError {
  return new OrgworldError("invalid-option", `--fault is ${show(text)}, but must be ${FORMS}.`);
}

function valueOf(key: string, text: string): unknown {
  if (key === "fields") return text.split("+");
  const isLiteral = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?)$/.test(text) && key !== "text";
  return isLiteral ? JSON.parse(text) : text;
}

/** Only the syntax is checked here; the world checks the rule. */
export function faultFrom(text: string): FaultRule {
  if (text.trimStart().startsWith("{")) {
    try {
      return JSON.parse(text) as FaultRule;
    } catch {
      throw refusal(text);
    }
  }
  // A comma belongs to a value unless another option follows it.
  const [head = "", ...pairs] = text.split(/,(?= *\w+=)/).map((part) => part.trim());
  const [system, ...rest] = head.split(":");
  if (rest.length < 1 || rest.length > 2) throw refusal(text);
  const options = pairs.map((pair) => {
    const key = pair.slice(0, pair.indexOf("="));
    return [key, valueOf(key, pair.slice(key.length + 1))];
  });
  return { system, kind: rest.pop(), operation: rest.pop(), ...Object.fromEntries(options) } as FaultRule;
}
