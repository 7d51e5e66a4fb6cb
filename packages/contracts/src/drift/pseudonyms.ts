import { isList, isRecord, type Json, optionalPackage, OrgworldError } from "@orgworld/store";
import { isFieldName } from "./shape.ts";
import { DRIFT_PREFIX } from "./targets.ts";

const SHORTEST_SECRET = 16;
const EMAIL_OR_WORD = /[\p{L}\d._%+'-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,8}|[\p{L}\p{M}\p{N}]{1,64}/gu;

/** The keys in some answers, at any depth, that have the form of a field's name. */
export function collectFieldNames(value: unknown): string[] {
  if (isList(value)) return [...new Set(value.flatMap(collectFieldNames))];
  return isRecord(value) ? [...Object.keys(value).filter(isFieldName), ...collectFieldNames(Object.values(value))] : [];
}

/**
 * Replaces each e-mail address, word and number, wherever it stands. The same one always gets the same pseudonym,
 * so a person who is in four systems is still one person. A key may be data too, so only those in `fields` stay.
 */
export async function createPseudonymiser(
  secret: string | undefined,
): Promise<(value: Json, fields?: ReadonlySet<string>) => Json> {
  if (secret === undefined || secret.length < SHORTEST_SECRET) {
    const need = `${DRIFT_PREFIX}SECRET must hold a secret of your own, of at least ${SHORTEST_SECRET} characters`;
    throw new OrgworldError("misuse", `To keep answers, ${need}. Without one, anyone could undo the pseudonyms.`);
  }
  const { copycat } = await optionalPackage("@snaplet/copycat", "Keeping answers", import("@snaplet/copycat"));
  copycat.setHashKey(copycat.generateHashKey(secret));
  const chosen = new Map<string, string>();
  const pseudonymise = (found: string): string => {
    const real = found.normalize().toLowerCase();
    let pseudonym = chosen.get(real);
    pseudonym ??= real.includes("@")
      ? copycat.email(real, { domain: "pseudonym.example" }).toLowerCase()
      : copycat.scramble(real);
    chosen.set(real, pseudonym);
    return pseudonym;
  };
  const text = (real: string): string => real.replace(EMAIL_OR_WORD, pseudonymise);
  const walk = (value: Json | undefined, fields?: ReadonlySet<string>): Json => {
    if (typeof value === "string") return text(value);
    if (typeof value === "number")
      return Number(
        value
          .toFixed(Number.isInteger(value) ? 0 : 2)
          .replace(/e.*/, "")
          .replace(/\d+/g, pseudonymise),
      );
    if (isList(value)) return value.map((item) => walk(item, fields));
    if (!isRecord(value)) return value ?? null;
    return Object.fromEntries(
      Object.entries(value as Record<string, Json>).map(([key, item]) => [
        fields?.has(key) ? key : text(key),
        walk(item, fields),
      ]),
    );
  };
  return walk;
}
