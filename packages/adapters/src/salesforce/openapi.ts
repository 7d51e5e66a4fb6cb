import type { ApiNotes } from "@orgworld/runtime";
import { USUAL_VERSION } from "./versions.ts";

export const openApi: Partial<ApiNotes> = {
  description: "Salesforce's REST API. A path's type is an object's name, such as Account.",
  pinned: (name) => (name === "version" ? `v${USUAL_VERSION}` : undefined),
};
