// What a person at a game with turns may be shown. A game with a `view` hides something, and its
// events, its measures and a frame that takes no seat may all give that away.
import type { EventData, State } from "../../engine/data.ts";
import { isGamesOwn } from "../../engine/event_measures.ts";
import type { Match } from "../../engine/match.ts";
import type { Frame } from "../../engine/picture.ts";
import { listed } from "../../engine/text.ts";
import { moveEvent } from "../../engine/turns/moves.ts";
import { namesOfSeats } from "../../engine/turns/people.ts";
import { seatMeasures, winnersOf } from "../../engine/turns/results.ts";
import { describe, spellOut } from "../words.ts";

/** A state as somebody sees it: as a picture, or else as plain data. */
export type Sight = { readonly frame: Frame } | { readonly view: unknown };

/** Whether a seat may see less than all. */
export function hasSecrets({ game }: Match): boolean {
  return game.turns!.view !== undefined;
}

/** What a seat may be shown of a game in play. */
export function sightOf(match: Match, { state, seat }: { state: State; seat: number }): Sight {
  const { game, prepared: rules } = match;
  // Only a frame that asks for the seat can have left out what is hidden from it.
  let hasAsked = false;
  const viewer = {
    get seat(): number {
      hasAsked = true;
      return seat;
    },
  };
  const frame = game.frame?.(state, rules, viewer);
  if (frame !== undefined && (hasAsked || !hasSecrets(match))) return { frame };
  return { view: hasSecrets(match) ? game.turns!.view!(state, { rules, seat }) : fieldsOf(state) };
}

/** What all may be shown once the game is over. */
export function lastSight({ game, prepared }: Match, state: State): Sight {
  return game.frame ? { frame: game.frame(state, prepared, {}) } : { view: fieldsOf(state) };
}

function fieldsOf(state: State): object {
  const fields = Object.entries(state).filter(([key]) => isGamesOwn(key));
  return Object.fromEntries(fields);
}

/** A move in the words that every seat may hear. */
export function tellMove(match: Match, { seat, move }: { seat: number; move: unknown }): string {
  const { game, prepared } = match;
  if (game.turns!.isSecret?.(move, prepared)) return `player ${seat + 1} makes a secret move`;
  const event = moveEvent(seat, move);
  return describe(event, match) ?? spellOut(event, []);
}

/** One of the game's own events in words, if every seat may hear it. */
export function tellEvent(match: Match, event: EventData): string | undefined {
  return event.role === "game" || hasSecrets(match) ? undefined : describe(event, match);
}

/** Who won a game that is over, in a sentence. */
export function tellOutcome(match: Match, state: State): string {
  const { actors, measureKinds } = match;
  const numeric = Object.keys(measureKinds).filter((name) => measureKinds[name] !== "text");
  const results = seatMeasures(numeric, actors);
  if (results === undefined || actors === 1 && results.wins.length === 0) {
    return "The game is over.";
  }
  const names = namesOfSeats(match);
  const winners = winnersOf(match.measure(state), results)
    .map((seat) => `${seat + 1} (${names[seat]})`);
  if (winners.length === 0) return actors === 1 ? "The game is lost." : "It is a draw.";
  return winners.length === 1
    ? `Player ${winners[0]} wins.`
    : `Players ${listed(winners)} share the win.`;
}
