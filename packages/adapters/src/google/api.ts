import type { Person } from "@orgworld/core";
import type { Db } from "@orgworld/store";

/** What the shared code needs to know about one of Google's APIs. */
export interface GoogleApi {
  /** As in its discovery document's id, `name:version`. */
  readonly name: string;
  readonly version: string;
  readonly title: string;
  /** The revision of Google's discovery document that the methods follow. */
  readonly revision: string;
  /** The service's name in errors. */
  readonly service: string;
  /** Every method takes this scope. */
  readonly fullScope: string;
  /** Whether the person has an account that may sign in. */
  readonly isActive: (person: Person, db: Db) => boolean;
}

export function servicePath({ name, version }: GoogleApi): string {
  return `/${name}/${version}`;
}

export function batchPath(api: GoogleApi): string {
  return `/batch${servicePath(api)}`;
}

/** The whole name of a scope such as `readonly`. */
export function scopeUrl({ name }: GoogleApi, scope: string): string {
  return `https://www.googleapis.com/auth/${name}.${scope}`;
}
