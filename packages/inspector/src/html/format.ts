import { grouped, isoDate, spokenDay, timeOfDay, toWall, type WallTime } from "@orgworld/store";

export function money(amount: number | null): string {
  return amount === null ? "" : `$${grouped(amount)}`;
}

/** Such as `Due date` for `dueDate`, and `Bot flood` for `bot-flood`. */
export function heading(name: string): string {
  const words = name.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Such as `Monday 1 June 2026`. */
export function longDay(wall: WallTime): string {
  return `${spokenDay(wall)} ${isoDate(wall).slice(0, 4)}`;
}

/** Such as `1 Jun 2026`. */
export function shortDay(wall: WallTime): string {
  const [, day, month = "", year] = longDay(wall).split(" ");
  return `${day} ${month.slice(0, 3)} ${year}`;
}

export function shortTime(instant: number, zone: string): string {
  const wall = toWall(instant, zone);
  return `${shortDay(wall)}, ${timeOfDay(wall)}`;
}
