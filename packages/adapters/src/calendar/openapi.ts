import type { ApiNotes } from "@orgworld/runtime";
import summaries from "./summaries.json" with { type: "json" };

export const openApi: Partial<ApiNotes> = {
  description: "Version 3 of Google Calendar's API. A person's calendar has their e-mail address as its id.",
  summaries,
};
