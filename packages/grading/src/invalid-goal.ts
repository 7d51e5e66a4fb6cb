import { OrgworldError } from "@orgworld/store";

export function invalidGoal(message: string): OrgworldError {
  return new OrgworldError("invalid-goal", message);
}
