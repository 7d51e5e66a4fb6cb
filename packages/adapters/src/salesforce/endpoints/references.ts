import { MAX_BODY_BYTES } from "@orgworld/runtime";
import { isList, isRecord } from "@orgworld/store";
import { badRequest } from "../errors.ts";

const REFERENCE = /@\{([^{}]{1,300})\}/g;

/** Fills in references such as `@{account.records[0].Id}` from the answers to a composite's earlier parts. */
export class References {
  readonly #answers = new Map<string, unknown>();
  /** A short reference can stand for a long text, so what they add up to is limited like a body. */
  #budget = MAX_BODY_BYTES;

  remember(referenceId: string, answer: unknown): void {
    this.#answers.set(referenceId, answer);
  }

  inUrl(url: string): string {
    // A reference that is the whole URL, such as a `nextRecordsUrl`, is encoded already.
    return url.replace(REFERENCE, (whole, path: string) => {
      const text = String(this.#valueAt(path));
      return whole === url ? text : encodeURIComponent(Buffer.from(text).toString());
    });
  }

  inBody(value: unknown): unknown {
    if (isList(value)) return value.map((item) => this.inBody(item));
    if (isRecord(value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.inBody(item)]));
    if (typeof value !== "string") return value;
    const [first] = value.matchAll(REFERENCE);
    if (first?.[0] === value) return this.#valueAt(first[1] ?? "");
    return value.replace(REFERENCE, (_whole, path: string) => String(this.#valueAt(path) ?? ""));
  }

  #valueAt(path: string): string | number | boolean | null {
    const [name = "", ...keys] = path.split(/[.[\]]/).filter(Boolean);
    let value = this.#answers.get(name);
    for (const key of keys) {
      value = (isRecord(value) || isList(value)) && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
    }
    if (typeof value === "string" && (this.#budget -= value.length) < 0) {
      throw badRequest("LIMIT_EXCEEDED", `References may stand for at most ${MAX_BODY_BYTES} characters in all.`);
    }
    if (value === null || typeof value === "string" || typeof value === "number" || typeof value === "boolean")
      return value;
    throw badRequest("PROCESSING_HALTED", `Invalid reference specified. No value for ${path} found in ${name}.`);
  }
}
