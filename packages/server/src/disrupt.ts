import type { Socket } from "node:net";
import { TLSSocket } from "node:tls";
import type { Disruption } from "@orgworld/runtime";
import { MINUTE } from "@orgworld/store";

/** How long Node's `fetch` waits for an answer. */
export const LONGEST_HANG = 5 * MINUTE;
export const TORN_BODY = '{"ok":true,"items":[{"id":"';
const TORN_ANSWER = `HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: 4096\r\n\r\n${TORN_BODY}`;

/** Ends early when the socket closes, so that a closed server leaves no timer. */
function pause(socket: Socket, milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      socket.off("close", finish);
      resolve();
    };
    const timer = setTimeout(finish, socket.destroyed ? 0 : milliseconds);
    socket.on("close", finish);
  });
}

/** Delays the answer or breaks the connection, and says whether the answer should still be sent. */
export async function disruptSocket(socket: Socket, { delay, break: kind }: Disruption): Promise<boolean> {
  await pause(socket, delay + (kind === "hang" ? LONGEST_HANG : 0));
  if (socket.destroyed) return false;
  if (kind === undefined) return true;
  if (kind === "malformed-response") socket.end(TORN_ANSWER);
  else if (kind === "empty-response") socket.end();
  // Only a plain TCP socket can send a reset.
  else if (socket instanceof TLSSocket) socket.destroy();
  else socket.resetAndDestroy();
  return false;
}
