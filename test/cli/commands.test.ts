import { expect, test } from "vitest";
import { scheduleKickoff } from "../../examples/kickoff/agent.ts";
import { orgworld, serverForTest } from "../support/command.ts";

test("demo passes the careful agent, and shows where the sloppy one's systems disagree", async () => {
  const { code, stdout } = await orgworld(["demo"]);
  const [careful, sloppy] = stdout.split("A careful agent")[1].split("A sloppy agent");
  expect(code).toBe(0);
  expect(careful).toContain("PASS: 4 of 4");
  expect(sloppy).toMatch(/every one succeeds.\nFAIL[^]*✗ Calendar[^]*✓ Jira[^]*✗ Slack[^]*✗ Salesforce/);
});

test("serve prints one line of JSON when it is ready, and the grade when it stops", async () => {
  const { connection, stop } = await serverForTest(["--preset", "startup", "--task", "kickoff"]);
  await scheduleKickoff(connection.instruction, connection);
  expect(await stop()).toMatchObject({ code: 0, printed: { pass: true } });
});

test.each([
  [["demo", "--scale", "big"], 'error: --scale is "big", but must be a number'],
  [["demo", "--now", "tomorrow"], 'error: --now is "tomorrow", but must be an ISO date'],
  [["serve", "--preset", "startup", "--port", "x"], 'error: --port is "x", but must be a whole number'],
  [["serv"], "Did you mean serve?"],
])("%j is refused with its cause", async (args, message) => {
  expect(await orgworld(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
