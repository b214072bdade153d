// How a game went for each seat, which its measures tell by their names: win_1, win_2... or
// score_1, score_2...
import type { Measures } from "../data.ts";
import { quote } from "../text.ts";

/** The names of some measures, seat by seat. A list is empty unless every seat has that measure. */
export interface SeatMeasures {
  readonly wins: readonly string[];
  readonly scores: readonly string[];
}

/** Finds the seats' results among the names of a game's numeric measures, if it has them. */
export function seatMeasures(measures: readonly string[], seats: number): SeatMeasures | undefined {
  const [wins, scores] = ["win", "score"].map((stem) => {
    const names = Array.from({ length: seats }, (_, seat) => `${stem}_${seat + 1}`);
    return names.every((name) => measures.includes(name)) ? names : [];
  });
  const ranking = measures.includes("win_1") ? wins : scores;
  return ranking.length > 0 ? { wins, scores } : undefined;
}

/** What a game lacks if `seatMeasures` finds nothing, for a message. */
export function resultsWanted(seats: number): string {
  return `the measures win_1 to win_${seats}, or else score_1 to score_${seats}`;
}

/**
 * What a game was worth to each seat. That is its score in a game without wins. Otherwise a win is
 * worth 1, a draw 0.5 and a loss 0, and a shared win lies between a draw and a win. As in a
 * tournament, a missing measure counts as 0, and if nobody wins and seats tie for the best score,
 * only they have drawn.
 */
export function resultsOf(measures: Measures, { wins, scores }: SeatMeasures): number[] {
  if (wins.length === 0) return valuesOf(measures, scores);
  const results = valuesOf(measures, wins);
  const best = highest(results);
  if (best > 0) return shareOut(results, { best, worth: 0.5 + 0.5 / countOf(results, best) });
  const points = valuesOf(measures, scores);
  const most = highest(points);
  const isTie = countOf(points, most) > 1;
  return isTie ? shareOut(points, { best: most, worth: 0.5 }) : results.fill(0.5);
}

/** The seats that won, or that have the best score unless all tie. In a draw there are none. */
export function winnersOf(measures: Measures, names: SeatMeasures): number[] {
  const results = resultsOf(measures, names);
  const best = highest(results);
  const seats = [...results.keys()].filter((seat) => results[seat] === best);
  const isWon = names.wins.length > 0 ? best > 0.5 : seats.length < results.length;
  return isWon ? seats : [];
}

// A search calls these after every rollout, so they are plain loops.

function valuesOf(measures: Measures, names: readonly string[]): number[] {
  const values: number[] = [];
  for (const name of names) {
    const value = Number(measures[name] ?? 0);
    // A search does not have every rollout's measures checked by the guard.
    if (!Number.isFinite(value)) throw new RangeError(`${name} is ${quote(measures[name])}`);
    values.push(value);
  }
  return values;
}

function highest(values: readonly number[]): number {
  let best = -Infinity;
  for (const value of values) best = Math.max(best, value);
  return best;
}

function countOf(values: readonly number[], wanted: number): number {
  let count = 0;
  for (const value of values) count += Number(value === wanted);
  return count;
}

function shareOut(values: number[], { best, worth }: { best: number; worth: number }): number[] {
  for (let seat = 0; seat < values.length; seat++) values[seat] = values[seat] === best ? worth : 0;
  return values;
}
