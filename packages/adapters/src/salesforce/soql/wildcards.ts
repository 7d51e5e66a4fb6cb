import { spend } from "@orgworld/store";

export const ANY_RUN = Symbol("any run of characters");
export const ANY_ONE = Symbol("any one character");

export type Wildcards = readonly (string | typeof ANY_RUN | typeof ANY_ONE)[];

/** A regular expression would backtrack exponentially on `%a%a%a…`. This goes back only to the last run. */
export function matchesWildcards(pattern: Wildcards, text: string): boolean {
  const characters = Array.from(text);
  spend(2 + (characters.length >> 2));
  let place = 0;
  let run: { place: number; end: number } | undefined;
  for (let at = 0; at < characters.length;) {
    const wanted = pattern[place];
    if (wanted === ANY_RUN) run = { place: ++place, end: at };
    else if (wanted === ANY_ONE || wanted === characters[at]) {
      place++;
      at++;
    } else if (run) {
      // What was compared since the run is compared again.
      spend((place - run.place) / 8);
      place = run.place;
      at = ++run.end;
    } else return false;
  }
  while (pattern[place] === ANY_RUN) place++;
  spend(place >> 3);
  return place === pattern.length;
}
