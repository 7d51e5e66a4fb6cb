import { choices, type Db, idIn, OrgworldError, type Ref, show } from "@orgworld/store";
import {
  type JiraUser,
  type Project,
  projects,
  projectViewers,
  type Status,
  type Workflow,
  workflows,
} from "./tables.ts";

export type JiraUserRef = Ref<"people" | "jiraUsers">;

/** A project, its id or its key. */
export type ProjectRef = Ref<"projects"> | (string & {});

export function requireAmong(what: string, value: unknown, known: readonly string[]): void {
  if (typeof value === "string" && known.includes(value)) return;
  throw new OrgworldError("invalid-value", `${show(value)} is not ${what}. ${choices(value, known)}`);
}

export function projectOf(db: Db, ref: ProjectRef): Project {
  if (idIn(ref)) return db.get(projects, ref as Ref<"projects">);
  const keyed = typeof ref === "string" ? db.find(projects, { key: ref }) : undefined;
  if (keyed) return keyed;
  const keys = db.all(projects).map(({ key }) => key);
  throw new OrgworldError("not-found", `No project has the key ${show(ref)}. ${choices(ref, keys)}`);
}

export function workflowOf(db: Db, project: Ref<"projects">): Workflow {
  return db.get(workflows, db.get(projects, project).workflow);
}

export function statusOf(db: Db, project: Ref<"projects">, name: string): Status {
  const { statuses } = workflowOf(db, project);
  const status = statuses.find((candidate) => candidate.name === name);
  if (status) return status;
  const names = statuses.map((each) => each.name);
  const problem = `${db.get(projects, project).key} has no status ${show(name)}.`;
  throw new OrgworldError("invalid-value", `${problem} ${choices(name, names)}`);
}

export function canSeeProject(db: Db, user: JiraUser, project: Project): boolean {
  if (!project.private || project.lead === user.id) return true;
  return db.find(projectViewers, { project: project.id, user: user.id }) !== undefined;
}
