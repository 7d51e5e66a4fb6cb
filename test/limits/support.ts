import { expect } from "vitest";

export const EVENTS = "/calendar/v3/calendars/primary/events";
export const inserting = (event) => `POST ${EVENTS}\r\n\r\n${JSON.stringify(event)}`;

export function batchOf(http, parts) {
  const body = `${parts.map((part) => `--b\r\n\r\n${part}\r\n`).join("")}--b--`;
  return http("POST", "/batch/calendar/v3", body, { "content-type": "multipart/mixed; boundary=b" });
}

export function expectOverBudget(world, { status, text }, limit) {
  expect(status).toBe(400);
  expect(text).toMatch(new RegExp(`orgworld allows one request at most \\d+ ${limit}`));
  expect(world.requests().at(-1).unsupported).toContain("orgworld allows");
  expect(world.journal()).toEqual([]);
}
