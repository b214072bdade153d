// Looks for a race or a deadlock as far as a limit allows, and says exactly how far that was.
//
// The first search gives the threads all the turns that were asked for. Being breadth first, it
// finds the shortest fault, but it spends its states on the first steps. If it runs out of them,
// searches with 1 turn for each thread, then 2, 3, 5, 8 and so on, go deeper on fewer states.
import type { ThreadProgram } from "../engine/thread_program.ts";
import { search, type SearchOptions, type SearchResult } from "./search.ts";

/** The most states that a search holds, unless the user says otherwise. */
export const DEFAULT_STATES = 5_000_000;

/** The most states that a user may ask for. */
export const MAX_STATES = 30_000_000;

/** The most turns that a user may ask for. */
export const MAX_TURNS = 1_000_000;

// A large game's states take more than this, so it reaches the limit with fewer of them.
const STATE_BYTES = 120;
const TURN_GROWTH = 1.5;

/** The limits of an exploration, and who follows it. Without `maxTurns`, threads have any number. */
export type ExploreOptions = Pick<SearchOptions, "maxTurns" | "maxStates" | "onProgress">;

/** What every exploration tells. */
interface Searched {
  /** The distinct states of the search that gave the verdict. */
  readonly states: number;
}

/** A race or a deadlock was found. */
export interface FaultFound extends Searched {
  readonly verdict: "race" | "deadlock";
  /** How many steps lead to it. */
  readonly steps: number;
  /** The thread that takes each of them. */
  readonly order: readonly number[];
  /** Whether it is known that no fault takes fewer steps, with any number of turns. */
  readonly isShortest: boolean;
  /** If that is not known, none takes fewer within this many turns for each thread. */
  readonly turns?: number;
}

/** Every interleaving was tried, and none has a fault. */
export interface FoundSafe extends Searched {
  readonly verdict: "safe";
  /** How many steps deep the search went. */
  readonly steps: number;
  /** The `maxTurns` that were given, if they stopped any thread before its end. */
  readonly turns?: number;
}

/** No fault was found, but some interleavings were not tried. */
export interface Unfinished extends Searched {
  readonly verdict: "unfinished";
  /** No fault takes this many steps or fewer, within any `maxTurns` that were given. */
  readonly steps: number;
  /** Nor is there one of any length within this many turns for each thread, which may be 0. */
  readonly turns: number;
  /** The memory that the states filled, if they did so before there were `maxStates` of them. */
  readonly filledBytes?: number;
}

/** What an exploration found, as plain data. */
export type Exploration = FaultFound | FoundSafe | Unfinished;

/** Searches a program's interleavings until it finds a fault, has tried all, or meets its limit. */
export async function explore(
  program: ThreadProgram,
  { maxTurns, maxStates = DEFAULT_STATES, onProgress }: ExploreOptions = {},
): Promise<Exploration> {
  const maxBytes = STATE_BYTES * Math.max(maxStates, DEFAULT_STATES);
  const searchWithin = (maxTurns?: number): Promise<SearchResult> =>
    search(program, { maxTurns, maxStates, maxBytes, onProgress });
  const widest = await searchWithin(maxTurns);
  const { verdict, states, steps, clearSteps } = widest;
  if (verdict === "safe") {
    return { verdict, states, steps, ...widest.isCutShort && { turns: maxTurns } };
  }
  if (verdict !== "unfinished") return faultOf(widest, { turns: maxTurns, clearSteps });

  let clearTurns = 0;
  for (let turns = 1; turns < (maxTurns ?? MAX_TURNS); turns = Math.ceil(turns * TURN_GROWTH)) {
    const deeper = await searchWithin(turns);
    if (deeper.verdict === "unfinished") break;
    if (deeper.verdict !== "safe") return faultOf(deeper, { turns, clearSteps });
    clearTurns = turns;
  }
  const memory = states < maxStates && { filledBytes: maxBytes };
  return { verdict, states, steps, turns: clearTurns, ...memory };
}

/** The fault of a search within `turns`, where the widest search has shown `clearSteps`. */
function faultOf(
  result: SearchResult,
  { turns, clearSteps }: { turns?: number; clearSteps: number },
): FaultFound {
  const { states, steps, order } = result;
  const verdict = result.verdict as FaultFound["verdict"];
  const isShortest = Math.max(clearSteps, result.clearSteps) >= steps - 1;
  return { verdict, states, steps, order, isShortest, ...!isShortest && { turns } };
}
