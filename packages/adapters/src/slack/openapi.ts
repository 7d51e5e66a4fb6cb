import type { ApiNotes } from "@orgworld/runtime";

export const openApi: Partial<ApiNotes> = {
  description:
    "Every answer has status 200. A refusal has ok: false and an error. Lists and blocks are sent as JSON text.",
  // Every method reads a form, and only some read JSON.
  bodyType: "application/x-www-form-urlencoded",
};
