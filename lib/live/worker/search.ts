import { Match } from "../../engine/match.ts";
import { AS_FLAGS } from "../../engine/names.ts";
import { seedStream, Stream } from "../../engine/stream.ts";
import { tell } from "../../requests/explore/words.ts";
import { explore } from "../../threads/explore.ts";
import { formatSchedule } from "../../threads/schedule.ts";
import { loadProgram, loadThreads } from "../../threads/threaded_game.ts";
import type { Setup } from "./setup.ts";

/** The most states of a page's search. The command's default would not fit a phone's memory. */
export const PAGE_STATES = 1_000_000;

/** What a search found, in the words of `explore`. */
export interface Found {
  readonly sentences: readonly string[];
  /** The way to a fault, if there is one. */
  readonly way?: { readonly schedule: string; readonly steps: number };
}

/** Searches the threads of a setup from their start. */
export async function search(
  { match: { game, rules, conditions: { threads, locks } }, seed: given }: Setup,
  { starvation, onStates }: { starvation?: boolean; onStates(states: number): void },
): Promise<Found> {
  // A program's threads are the same for every seed.
  const seed = game.program === undefined ? given : 0;
  const match = new Match(game, rules, { threads, locks });
  const program = await loadProgram(match, seed);
  const result = await explore(program, {
    maxStates: PAGE_STATES,
    starvation,
    random: game.program && new Stream(seedStream(seed, game.number, 0)),
    onProgress: ({ states }) => onStates(states),
  });
  const offer = game.program === undefined ? await loadThreads(game) : undefined;
  const { sentence, notes } = tell(result, {
    match,
    seed,
    threads: offer,
    starvation,
    names: AS_FLAGS,
  });
  if (!("moves" in result)) return { sentences: [sentence, ...notes] };
  const starved = result.starving &&
    `${program.threads[result.starving.thread].name} makes no progress while that loop repeats.`;
  return {
    sentences: [sentence, ...starved ? [starved] : [], ...notes],
    way: { schedule: formatSchedule(result.moves, program), steps: result.moves.length },
  };
}
