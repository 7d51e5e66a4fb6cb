import type { ApiNotes } from "@orgworld/runtime";
import { AGILE } from "./define.ts";

export const openApi: Partial<ApiNotes> = {
  description:
    "Version 2 of the platform API, in which descriptions and comments are wiki markup. Sign in with your e-mail address and the token.",
  pinned: (name, { path }) => (name !== "version" ? undefined : path.startsWith(AGILE) ? "1.0" : "2"),
  scheme: "basic",
};
