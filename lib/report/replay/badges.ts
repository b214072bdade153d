import { COLOUR_COUNT } from "../../drawing/widgets.ts";
import type { Badge } from "../../engine/picture.ts";

/** A longer id does not fit on a piece. */
const HIGHEST_NUMBER = 99;

/**
 * The badges of each team's players, given their ids. An id has one colour in all the teams. That
 * is the colour of the seat with its number, unless a teammate has taken it and another is free.
 */
export function badgesOf(teams: readonly (readonly number[])[]): Badge[][] {
  const colours = new Map<number, number>();
  for (const id of [...new Set(teams.flat())].sort((a, b) => a - b)) {
    const teammates = teams.filter((team) => team.includes(id)).flat();
    const taken = new Set(teammates.map((teammate) => colours.get(teammate)));
    const own = (Math.abs(id) + COLOUR_COUNT - 1) % COLOUR_COUNT;
    const choices = Array.from({ length: COLOUR_COUNT }, (_, i) => (own + i) % COLOUR_COUNT);
    colours.set(id, choices.find((colour) => !taken.has(colour)) ?? own);
  }
  return teams.map((team) => {
    const idsFit = team.every((id) => id >= 0 && id <= HIGHEST_NUMBER);
    return team.map((id, seat) => ({ number: idsFit ? id : seat + 1, colour: colours.get(id)! }));
  });
}
