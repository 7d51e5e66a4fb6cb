/** Time tracking counts eight hours to a day and five days to a week. */
const SECONDS = { w: 144_000, d: 28_800, h: 3600, m: 60 };
const PART = /(\d{1,9}(?:\.\d{1,9})?) ?([wdhm]) */gy;

/** Seconds in a text such as `1d 4h`. A bare number is minutes. */
export function parseWorkTime(given: string): number | undefined {
  const text = given
    .trim()
    .toLowerCase()
    .replace(/^\d{1,9}$/, "$&m");
  const parts = [...text.matchAll(PART)];
  if (parts.length === 0 || parts.map(([part]) => part).join("") !== text) return undefined;
  return Math.round(parts.reduce((sum, [, count, unit]) => sum + Number(count) * SECONDS[unit as "w"], 0));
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
