import type { Protocol } from "@orgworld/runtime";
import { googleProtocol } from "../google/protocol.ts";
import { CALENDAR_API } from "./define.ts";

const PUSH_ROUTE =
  /^\/calendar\/v3\/(channels\/stop|(calendars\/[^/]+\/(acl|events)|users\/me\/(calendarList|settings))\/watch)$/;

export const protocol: Partial<Protocol> = {
  ...googleProtocol(CALENDAR_API),
  hasRoute: ({ method, path }) => method === "POST" && PUSH_ROUTE.test(path),
};
