/** `fail` is a verdict on the agent, and `error` means that there is none. */
export const EXIT = { pass: 0, fail: 1, error: 2, interrupted: 130 } as const;
