function palette(backgrounds: string): Map<string, string> {
  return new Map(backgrounds.split(" ").map((hex, index) => [String(index + 1), `#${hex}`]));
}

/** Each colour's background, by its id. */
export const CALENDAR_COLORS = palette(
  "ac725e d06b64 f83a22 fa573c ff7537 ffad46 42d692 16a765 7bd148 b3dc6c fbe983 fad165 " +
    "92e1c0 9fe1e7 9fc6e7 4986e7 9a9cff b99aff c2c2c2 cabdbf cca6ac f691b2 cd74e6 a47ae2",
);
export const EVENT_COLORS = palette("a4bdfc 7ae7bf dbadff ff887c fbd75b ffb878 46d6db e1e1e1 5484ed 51b749 dc2127");

/** The id of the calendar colour that is most like a colour such as `#0088aa`. */
export function nearestColorId(color: string): string {
  const channels = (hex: string): number[] => [...Buffer.from(hex.slice(1), "hex")];
  const wanted = channels(color);
  const distance = (hex: string): number => Math.hypot(...channels(hex).map((each, at) => each - (wanted[at] ?? 0)));
  return [...CALENDAR_COLORS].reduce((best, each) => (distance(each[1]) < distance(best[1]) ? each : best))[0];
}
