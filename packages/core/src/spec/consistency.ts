import { choices, type Mistake, mistakeAt, mustBe, type OptionPath } from "@orgworld/store";
import type { Description, PinnedPerson } from "./description.ts";

/** Jira has fields of these names already. */
const TAKEN_FIELDS =
  /^(customer|sprint|story points|rank|summary|description|status|priority|assignee|reporter|labels)$/i;

export function isCalled({ name, email }: PinnedPerson, reference: string): boolean {
  return [name.toLowerCase(), email].includes(reference.toLowerCase());
}

function repeats(entries: readonly (readonly [OptionPath, string | undefined])[], scope = ""): Mistake[] {
  const seen = new Set<string>();
  return entries.flatMap(([path, value]) => {
    if (value === undefined) return [];
    const isRepeat = seen.has(value.toLowerCase());
    seen.add(value.toLowerCase());
    return isRepeat ? mistakeAt(path, value, `, which an earlier entry${scope} has too.`) : [];
  });
}

function column<Item, Key extends keyof Item>(
  above: OptionPath,
  items: readonly Item[] | undefined,
  key: Key,
): [OptionPath, Item[Key]][] {
  return (items ?? []).map((item, index) => [[...above, index, key], item[key]]);
}

function peopleMistakes({ people = [], accounts = [], channels = [], projects }: Description): Mistake[] {
  const references = [
    ...column(["accounts"], accounts, "owner"),
    ...column(["projects"], projects, "lead"),
    ...channels.flatMap(({ members = [] }, index) =>
      members.map((member, place): [OptionPath, string] => [["channels", index, "members", place], member]),
    ),
  ];
  const contacts = accounts.flatMap((each, index) => column(["accounts", index, "contacts"], each.contacts, "email"));
  return [
    ...repeats([...column(["people"], people, "email"), ...contacts]),
    ...references.flatMap(([path, reference]) => {
      const meant = reference === undefined ? 1 : people.filter((each) => isCalled(each, reference)).length;
      if (meant === 1) return [];
      const known = choices(
        reference,
        people.map(({ name }) => name),
      );
      const tail =
        meant > 1
          ? ", which several people are called. Give an e-mail address."
          : `, who is not under "people". ${known}`;
      return mistakeAt(path, reference, tail);
    }),
  ];
}

function fieldMistakes({ customFields: { jira = [], salesforce = [] } = {} }: Description): Mistake[] {
  const lacksValues = (
    system: string,
    { type, values }: { type: string; values?: unknown },
    index: number,
  ): Mistake[] =>
    /select|picklist/.test(type) && !values
      ? [mistakeAt(["customFields", system, index, "values"], values, mustBe(`a list of the ${type}'s options`).error)]
      : [];
  const jiraNames = column(["customFields", "jira"], jira, "name");
  const names = column(["customFields", "salesforce"], salesforce, "name");
  const objects = [...new Set(salesforce.map(({ object }) => object))];
  return [
    ...repeats(jiraNames),
    ...jiraNames.flatMap(([path, name]) =>
      TAKEN_FIELDS.test(name) ? mistakeAt(path, name, ", which Jira has already.") : [],
    ),
    ...objects.flatMap((object) =>
      repeats(
        names.filter((_, index) => salesforce[index]?.object === object),
        ` for ${object}`,
      ),
    ),
    ...jira.flatMap((field, index) => lacksValues("jira", field, index)),
    ...salesforce.flatMap((field, index) => {
      const at = (key: string): OptionPath => ["customFields", "salesforce", index, key];
      const { type, externalId, required } = field;
      if (externalId && type !== "text" && type !== "number")
        return mistakeAt(at("externalId"), true, ", but only text and numbers can be.");
      if (required && type === "checkbox") return mistakeAt(at("required"), true, ", but a checkbox cannot be.");
      return lacksValues("salesforce", field, index);
    }),
  ];
}

function workflowMistakes({ workflow }: Description): Mistake[] {
  if (!workflow) return [];
  const { statuses, transitions = [] } = workflow;
  const names = statuses.map(({ name }) => name);
  const categories = statuses.map(({ category }) => category);
  const isWhole = categories[0] === "to-do" && categories.includes("in-progress") && categories.includes("done");
  const whole = mustBe('a list that starts with a "to-do" status and has an "in-progress" and a "done" one');
  const ends = transitions.flatMap(({ from = [], to }, index): [OptionPath, string][] => [
    [["workflow", "transitions", index, "to"], to],
    ...from.map((name, place): [OptionPath, string] => [["workflow", "transitions", index, "from", place], name]),
  ]);
  const strays = ends.flatMap(([path, name]) =>
    names.includes(name) ? [] : mistakeAt(path, name, `. ${choices(name, names)}`),
  );
  const reached = new Set(workflow.transitions ? names.slice(0, 1) : names);
  for (const status of reached)
    for (const { from, to } of transitions) if (from?.includes(status) ?? true) reached.add(to);
  const unreached = column(["workflow", "statuses"], statuses, "name").filter(([, name]) => !reached.has(name));
  return [
    ...(isWhole ? [] : [mistakeAt(["workflow", "statuses"], categories, whole.error)]),
    ...repeats(column(["workflow", "statuses"], statuses, "name")),
    ...(strays.length > 0
      ? strays
      : unreached.map(([path, name]) => mistakeAt(path, name, ", which no transitions lead to from the first."))),
  ];
}

/** The mistakes that involve several options, which the schema of each cannot see. */
export function inconsistenciesIn(description: Description): Mistake[] {
  const { accounts, channels, projects, product } = description;
  const uses = column(["projects"], projects, "use").filter(([, use]) => use !== "engineering");
  const hidden = column(["channels"], channels, "private").filter(
    ([, is], index) => is && channels?.[index]?.name === "general",
  );
  return [
    ...repeats(column(["accounts"], accounts, "name")),
    ...repeats(column(["channels"], channels, "name")),
    ...repeats(column(["projects"], projects, "key")),
    ...repeats(column(["product", "components"], product?.components, "name")),
    ...repeats(uses),
    ...hidden.map(([path]) => mistakeAt(path, true, ", but #general cannot be private.")),
    ...peopleMistakes(description),
    ...fieldMistakes(description),
    ...workflowMistakes(description),
  ];
}
