import type { ApiNotes } from "@orgworld/runtime";
import summaries from "./summaries.json" with { type: "json" };
import { USUAL_VERSION } from "./versions.ts";

export const openApi: Partial<ApiNotes> = {
  description: "Salesforce's REST API. A path's type is an object's name, such as Account.",
  // The routes to related records are left out, because OpenAPI cannot tell them from those by external id.
  summaries,
  pinned: (name) => (name === "version" ? `v${USUAL_VERSION}` : undefined),
};
