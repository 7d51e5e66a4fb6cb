import { eitherPattern, endingIn } from "@orgworld/contracts";
import type { DriftSpec, Probe } from "@orgworld/runtime";
import { isList, isRecord, type Json } from "@orgworld/store";

function get(operation: string, path: string, ids?: Probe["ids"]): Probe {
  return { operation, paths: [`/rest${path}`], ids };
}

const ISSUES = ["search.get", "issues", "id"] as const;
/** Jira refuses a search without a bound. */
const RECENT = encodeURIComponent("created >= -3650d ORDER BY updated DESC");
const EMPTY_DOCUMENT = { type: "doc", version: 1, content: [] };
const RICH_TEXT = ["description", "environment", "body"];

/** A project's screens decide which of an issue's fields exist, but for these. */
const ISSUE_FIELDS = /[ .]fields\.(?!(?:summary|status|issuetype|project|created|updated)$)\w+$/;
const OPTIONAL = `
  emailAddress timeZone locale nextPage nextPageToken projectCategory entityId uuid avatarId scope visibility
  startDate endDate completeDate releaseDate userReleaseDate userStartDate overdue goal lead assignee realAssignee
  content fields.parent inwardIssue outwardIssue from to fromString toString tmpFromAccountId tmpToAccountId fieldId worklogs[].comment
  components[].description fixVersions[].description versions[].description schema.items schema.system`;

/** Version 2 has text where version 3, which is probed, has a document. */
function withoutRichText(value: Json | undefined): Json {
  if (isList(value)) return value.map(withoutRichText);
  if (!isRecord(value)) return value ?? null;
  const isRich = (key: string, item: unknown): boolean =>
    typeof item === "string" && (key === "comment" || (RICH_TEXT.includes(key) && !("name" in value)));
  const entries = Object.entries(value as Record<string, Json>);
  return Object.fromEntries(
    entries.map(([key, item]) => [key, isRich(key, item) ? EMPTY_DOCUMENT : withoutRichText(item)]),
  );
}

export const drift: DriftSpec = {
  root: /\/rest(?:\/api\/(?:2|3|latest))?$/,
  gateway: /^\/ex\/jira\/[^/]+/,
  takesEmail: true,
  probes: [
    get("user.myself", "/api/3/myself"),
    get("project.search", "/api/3/project/search"),
    get("project.get", "/api/3/project/{}", ["project.search", "values", "id"]),
    get("status.list", "/api/3/status"),
    get("priority.list", "/api/3/priority"),
    get("resolution.list", "/api/3/resolution"),
    get("issueType.list", "/api/3/issuetype"),
    get("linkType.list", "/api/3/issueLinkType"),
    get("search.get", `/api/3/search/jql?jql=${RECENT}&fields=*all&maxResults=100`),
    get("issue.get", "/api/3/issue/{}", ISSUES),
    get("comment.list", "/api/3/issue/{}/comment", ISSUES),
    get("changelog.list", "/api/3/issue/{}/changelog", ISSUES),
    get("transition.list", "/api/3/issue/{}/transitions", ISSUES),
    get("board.list", "/agile/1.0/board?type=scrum"),
    get("board.sprints", "/agile/1.0/board/{}/sprint", ["board.list", "values", "id"]),
  ],
  aliases: { "search.post": "search.get" },
  // The nodes of a document have a type, and no id.
  variantOf: ({ type, id }) => (typeof type === "string" && id === undefined ? type : ""),
  adjustSample({ operation, answer }, path, parameters) {
    const fields = parameters.get("fields") ?? (operation === "search.get" ? "id" : "*all");
    return {
      selects: fields !== "*all",
      expands: parameters.has("expand") || parameters.has("properties"),
      answer: /\/api\/(?:2|latest)\//.test(path) ? withoutRichText(answer) : answer,
    };
  },
  rules: () => ({
    ignored: /\.(?:customfield_\d+|attrs|marks)$|[ .](?:roles|properties|timetracking)\./,
    configurable: ISSUE_FIELDS,
    optional: eitherPattern(endingIn(OPTIONAL), /progress\.percent$/),
    vocabularies: [
      { at: /^status\.list \[\]\.name$|\.(?:status|to)\.name$/, isCustom: true },
      { at: /^priority\.list \[\]\.name$|\.priority\.name$/, isCustom: true },
      { at: /^resolution\.list \[\]\.name$|\.resolution\.name$/, isCustom: true },
      { at: /^issueType\.list \[\]\.name$|\.issuetype\.name$/, isCustom: true },
      { at: /\.statusCategory\.key$/, known: ["undefined", "new", "indeterminate", "done"] },
      { at: /[ .]accountType$/, known: ["atlassian", "app", "customer"] },
      { at: /[ .]projectTypeKey$/ },
      { at: /^board\.list values\[\]\.type$/, known: ["scrum", "kanban"] },
      { at: /^board\.sprints values\[\]\.state$/, known: ["future", "active", "closed"] },
    ],
  }),
};
