import { EntryError } from "../../../engine/errors.ts";

/** The most players in a game. */
export const MAX_PLAYERS = 1_000_000;

/** The players of continents, in the order in which they join the queue. */
export interface Roster {
  /** One letter a player, `A` or `H`. */
  readonly types: string;
  /** Each player's name; an empty one is no name. */
  readonly names?: readonly string[];
}

/** The roster in the rows of a table. */
export function rosterOf(rows: readonly { type: string; name?: string }[]): Roster {
  const types = rows.map(({ type }, entry) => {
    if (/^[AH]$/i.test(type)) return type.toUpperCase();
    const problem = `a player's type must be A or H, not "${type}".`;
    throw new EntryError(problem, { rule: "roster", entry });
  });
  return { types: types.join(""), names: rows.map(({ name = "" }) => name) };
}
