import type { Project, Ticket } from "@orgworld/core";
import { type Call, defineEndpoint, type Endpoint, unsupported } from "@orgworld/runtime";
import { isRecord } from "@orgworld/store";
import { projectNamed, ticketNamed } from "./access.ts";
import { noSuchIssue, noSuchProject } from "./errors.ts";
import { type Site, siteOf } from "./site.ts";

type Definition<Path extends string, Query, Body, Subject> = Omit<Endpoint<Path, Query, Body>, "handle"> & {
  /** Query parameters and body properties that Jira honours and orgworld does not. */
  readonly lacks?: readonly string[];
  handle(call: Call<Path, Query, Body>, site: Site, subject: Subject): unknown;
};

export type RouteGroup<Subject> = <Path extends string, Query = unknown, Body = unknown>(
  definition: Definition<Path, Query, Body, Subject>,
) => Endpoint;

function refuseLacking({ request, body }: Call, operation: string, lacks: readonly string[]): void {
  const isGiven = (value: unknown): boolean =>
    !["null", '""', "false", '"false"', "[]"].includes(JSON.stringify(value ?? null));
  const used = lacks.find((name) => isGiven(request.query.get(name)) || (isRecord(body) && isGiven(body[name])));
  if (used !== undefined) throw unsupported(`"${used}" in Jira's ${operation}`);
}

/** Endpoints under one prefix. `subjectOf` finds what the prefix's last parameter names, or refuses. */
export function routeGroup<Subject>(
  prefix: string,
  subjectOf: (site: Site, id: string) => Subject,
  anonymous?: Endpoint["anonymous"],
): RouteGroup<Subject> {
  const parameter = /:(\w+)$/.exec(prefix)?.[1] ?? "";
  return ({ lacks = [], ...definition }) =>
    defineEndpoint({
      anonymous,
      ...(definition as unknown as Endpoint),
      path: prefix + definition.path,
      handle(call) {
        const site = siteOf(call);
        const subject = subjectOf(site, call.request.params[parameter] ?? "");
        refuseLacking(call, definition.name, lacks);
        return definition.handle(call as never, site, subject);
      },
    });
}

export const API = "/api/:version{(?:2|3|latest)}";
export const AGILE = "/agile/:version{(?:1\\.0|latest)}";

export const platform = routeGroup(API, () => undefined);
export const agile = routeGroup(AGILE, () => undefined);

/** To an anonymous caller, no issue or project exists. */
export const underIssue: RouteGroup<Ticket> = routeGroup(`${API}/issue/:issue`, ticketNamed, () => {
  throw noSuchIssue();
});

export const underProject: RouteGroup<Project> = routeGroup(`${API}/project/:project`, projectNamed, ({ params }) => {
  throw noSuchProject(params.project ?? "");
});
