import { isoInstant, zoneOffset } from "@orgworld/store";
import fc from "fast-check";
import { expect, test } from "vitest";

const SEEDED = { seed: 1, numRuns: 2000 };

test("an instant is written as Date writes it", () => {
  const instants = fc.oneof(fc.integer({ min: -8e15, max: 8e15 }), fc.integer({ min: -1e12, max: 8e12 }));
  fc.assert(
    fc.property(instants, (instant) => isoInstant(instant) === new Date(instant).toISOString()),
    SEEDED,
  );
});

test.each(["America/New_York", "Europe/London", "Australia/Lord_Howe", "Asia/Kolkata", "Africa/Casablanca"])(
  "the offset in %s is Intl's, in whatever order instants are asked for",
  (timeZone) => {
    const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    const offsetOf = (instant) => {
      const [, sign = "+", hours = 0, minutes = 0] = /GMT(?:(.)(\d\d):(\d\d))?$/.exec(format.format(instant));
      return (sign === "+" ? 1 : -1) * (hours * 60 + Number(minutes)) * 60_000;
    };
    // Every half hour of a year meets each change of the clocks, and the millisecond before it.
    const halfHours = Array.from({ length: 365 * 48 }, (_, index) => Date.UTC(2026, 0) + index * 1_800_000);
    const scattered = fc.sample(fc.integer({ min: Date.UTC(2005, 0), max: Date.UTC(2040, 0) }), SEEDED);
    const instants = [...scattered, ...halfHours.flatMap((instant) => [instant, instant - 1])];
    expect(instants.filter((instant) => zoneOffset(timeZone, instant) !== offsetOf(instant))).toEqual([]);
  },
);
