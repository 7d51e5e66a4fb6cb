/** Time tracking counts eight hours to a day and five days to a week. */
const SECONDS = { w: 144_000, d: 28_800, h: 3600, m: 60 };
const LONGEST_DURATION = 255;
const PART = /(\d{1,9}(?:\.\d{1,9})?) ?([wdhm]) */gy;

/** Adds up a text such as `1d 4h`, if it is nothing but matches of `part`, which captures a count and a unit. */
export function sumOfParts(text: string, part: RegExp, units: typeof SECONDS): number | undefined {
  const parts = text.length > LONGEST_DURATION ? [] : [...text.matchAll(part)];
  if (parts.length === 0 || parts.map(([whole]) => whole).join("") !== text) return undefined;
  return parts.reduce((sum, [, count, unit]) => sum + Number(count) * units[unit as "w"], 0);
}

/** In seconds. A bare number is minutes. */
export function parseWorkTime(given: string): number | undefined {
  const text = given.trim().toLowerCase();
  const seconds = sumOfParts(text.replace(/^\d{1,9}$/, "$&m"), PART, SECONDS);
  return seconds && Math.round(seconds);
}

export function workTimeText(seconds: number): string {
  let left = seconds;
  const parts = Object.entries(SECONDS).flatMap(([unit, size]) => {
    const count = Math.floor(left / size);
    left %= size;
    return count > 0 ? `${count}${unit}` : [];
  });
  return parts.join(" ") || "0m";
}
