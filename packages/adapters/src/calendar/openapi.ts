import type { ApiNotes } from "@orgworld/runtime";

export const openApi: Partial<ApiNotes> = {
  description: "Version 3 of Google Calendar's API. A person's calendar has their e-mail address as its id.",
};
