// Looks for a fault as far as a limit allows, and says exactly how far that was.
//
// The first search is reduced: it skips orders that cannot matter, and so is the one that can show
// a large program to be safe. If it does not, a plain search follows, which finds the shortest
// fault. That spends its states on the first steps, so if it runs out of them, searches with 1 turn
// for each thread, then 2, 3, 5, 8 and so on, go deeper on fewer states. Random runs come last.
import type { Random } from "../engine/stream.ts";
import { type PlayedFault, playMoves, sampleRuns } from "./sample.ts";
import type { Move } from "./schedule.ts";
import { Search, type SearchOptions, type SearchResult } from "./search.ts";
import { findStarvation } from "./starvation.ts";
import type { Assumed, StepProgram } from "./step.ts";

/** The most states that a search holds, unless the user says otherwise. */
export const DEFAULT_STATES = 5_000_000;

/** The most states that a user may ask for. */
export const MAX_STATES = 30_000_000;

/** The most turns that a user may ask for. */
export const MAX_TURNS = 1_000_000;

// A large game's states take more than this, so it reaches the limit with fewer of them.
const STATE_BYTES = 120;
const TURN_GROWTH = 1.5;

// After so many searches that folded a loop wrongly, no loop is folded.
const FOLDING_TRIES = 12;

// Random runs take one step for so many of the states that a search may hold.
const STATES_A_SAMPLED_STEP = 100;

/** The limits of an exploration, and who follows it. Without `maxTurns`, threads have any number. */
export interface ExploreOptions
  extends Pick<SearchOptions, "maxTurns" | "maxStates" | "onProgress"> {
  /** Whether to look for starvation too. */
  readonly starvation?: boolean;
  /** With this, a program that is too large to search is also run at random. */
  readonly random?: Random;
}

/** What every exploration tells. */
interface Searched {
  /** The distinct states of the search that gave the verdict. */
  readonly states: number;
}

/** A fault was found. */
export interface FaultFound extends Searched {
  readonly verdict: "race" | "failed" | "deadlock" | "starved";
  /** How many steps lead to it. */
  readonly steps: number;
  readonly moves: readonly Move[];
  /** Whether it is known that no fault takes fewer steps, with any number of turns. */
  readonly isShortest: boolean;
  /** If that is not known, it may be known within this many turns for each thread. */
  readonly turns?: number;
  /** Who starves, and how many of the moves come before those that can repeat for ever. */
  readonly starving?: { readonly thread: number; readonly loopStart: number };
}

/** Every interleaving was covered, and none has a fault. */
export interface FoundSafe extends Searched {
  readonly verdict: "safe";
  /** How many steps deep the search went. */
  readonly steps: number;
  /** The `maxTurns` that were given, if they stopped any thread before its end. */
  readonly turns?: number;
  /** Whether a thread that came round a loop was taken to be back at its start. */
  readonly hasFoldedLoops?: true;
  /** Whether the threads go on for ever in every interleaving. */
  readonly isEndless?: true;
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
  /** Whether all is covered but starvation. */
  readonly isOtherwiseSafe?: true;
}

/** What an exploration found, as plain data. */
export type Exploration = FaultFound | FoundSafe | Unfinished;

/** Searches a program's interleavings until it finds a fault, has covered all, or meets its limit. */
export async function explore(
  program: StepProgram,
  options: ExploreOptions = {},
): Promise<Exploration> {
  const { maxTurns, starvation } = options;
  const explorer = new Explorer(program, options);
  const reduced = await explorer.searchReduced(maxTurns);
  // A loop that is wrongly folded adds states, so the plain search may cover all where that did not.
  const widest = reduced.verdict === "safe" ? reduced : await explorer.searchPlainly(maxTurns);
  if (widest.verdict === "safe") {
    return starvation ? await explorer.searchStarvation() : safeOf(widest, maxTurns);
  }
  if (widest.verdict !== "unfinished") return faultOf(widest, { turns: maxTurns, widest });

  let clearTurns = 0;
  const mostTurns = program.hasTurns ? maxTurns ?? MAX_TURNS : 0;
  for (let turns = 1; turns < mostTurns; turns = Math.ceil(turns * TURN_GROWTH)) {
    const deeper = await explorer.searchReduced(turns);
    if (deeper.verdict === "unfinished") break;
    if (deeper.verdict === "safe") {
      clearTurns = turns;
      continue;
    }
    const shortest = await explorer.searchPlainly(turns);
    if (shortest.verdict === "unfinished") return longFaultOf(deeper, widest);
    return faultOf(shortest, { turns, widest });
  }
  if (reduced.verdict !== "unfinished") return longFaultOf(reduced, widest);
  const sampled = await explorer.sample();
  if (sampled !== undefined) return longFaultOf({ ...sampled, states: widest.states }, widest);
  return { ...explorer.unfinishedOf(widest), turns: clearTurns };
}

/** The result of a search that may have folded loops. */
type FoldedResult = SearchResult & Pick<FoundSafe, "hasFoldedLoops">;

/** The searches of one exploration. Each lets go of its states before the next begins. */
class Explorer {
  readonly #program: StepProgram;
  readonly #options: ExploreOptions;
  readonly #limits: Pick<SearchOptions, "onProgress"> & { maxStates: number; maxBytes: number };

  constructor(program: StepProgram, options: ExploreOptions) {
    const { maxStates = DEFAULT_STATES, onProgress } = options;
    const maxBytes = STATE_BYTES * Math.max(maxStates, DEFAULT_STATES);
    this.#program = program;
    this.#options = options;
    this.#limits = { maxStates, maxBytes, onProgress };
  }

  /** Tries every order, and folds nothing, so that its fault is a shortest one. */
  async searchPlainly(maxTurns?: number): Promise<SearchResult> {
    const search = new Search(this.#program, { ...this.#limits, maxTurns });
    const result = await search.run();
    // Even with no loop folded, safety rests on threads that keep nothing outside `shared`.
    if (result.verdict === "safe") await this.#testAssumptions(search, result);
    return result;
  }

  /** Finds a fault if there is one, though perhaps not the shortest. */
  async searchReduced(maxTurns?: number): Promise<FoldedResult> {
    const { result } = await this.#searchFolded({ maxTurns, isReduced: true });
    return result;
  }

  /** Looks for starvation in a program that has no other fault. Fairness needs every order. */
  async searchStarvation(): Promise<Exploration> {
    const { search, result } = await this.#searchFolded({});
    const { states, steps } = result;
    if (result.verdict === "unfinished") {
      return { ...this.unfinishedOf(result), turns: 0, isOtherwiseSafe: true };
    }
    if (result.verdict !== "safe") return longFaultOf(result, { clearSteps: 0 });
    const found = await findStarvation(
      search.states,
      () => this.#limits.onProgress?.({ states, steps }),
    );
    if (found === undefined) return safeOf(result);
    const { moves, ...starving } = found;
    return { verdict: "starved", states, steps: moves.length, moves, isShortest: false, starving };
  }

  /** The first fault of some random runs, if those are wanted. */
  async sample(): Promise<PlayedFault | undefined> {
    const { random, maxTurns } = this.#options;
    const { maxStates, onProgress } = this.#limits;
    if (random === undefined || maxTurns !== undefined) return undefined;
    return await sampleRuns(this.#program, {
      random,
      maxSteps: Math.floor(maxStates / STATES_A_SAMPLED_STEP),
      pause: (steps) => onProgress?.({ states: maxStates, steps }),
    });
  }

  unfinishedOf({ states, steps }: SearchResult): Omit<Unfinished, "turns"> {
    const { maxStates, maxBytes } = this.#limits;
    return {
      verdict: "unfinished",
      states,
      steps,
      ...states < maxStates && { filledBytes: maxBytes },
    };
  }

  /** A search whose folded loops have passed their tests, and whose fault is a real one. */
  async #searchFolded(options: SearchOptions): Promise<{ search: Search; result: FoldedResult }> {
    for (let tries = 0; tries < FOLDING_TRIES; tries++) {
      const search = new Search(this.#program, { ...this.#limits, ...options, foldsLoops: true });
      const result = await search.run();
      if (result.verdict === "unfinished") return { search, result };
      if (playMoves(this.#program, result.moves)?.verdict === result.verdict) {
        return { search, result };
      }
      const assumed = await this.#testAssumptions(search, result);
      if (assumed === "refuted") continue;
      if (result.verdict !== "safe") break;
      return {
        search,
        result: assumed === "nothing" ? result : { ...result, hasFoldedLoops: true },
      };
    }
    const search = new Search(this.#program, { ...this.#limits, ...options });
    return { search, result: await search.run() };
  }

  #testAssumptions({ program }: Search, result: SearchResult): Promise<Assumed> {
    return program.testAssumptions(() => this.#limits.onProgress?.(result));
  }
}

function safeOf(result: FoldedResult, maxTurns?: number): FoundSafe {
  const { states, steps, isCutShort, hasEnded, hasFoldedLoops } = result;
  return {
    verdict: "safe",
    states,
    steps,
    ...isCutShort && { turns: maxTurns },
    ...hasFoldedLoops && { hasFoldedLoops },
    ...steps > 0 && !isCutShort && !hasEnded && { isEndless: true },
  };
}

/** The fault of a plain search within `turns`. The widest may have shown that none is shorter. */
function faultOf(
  result: SearchResult,
  { turns, widest }: { turns?: number; widest: SearchResult },
): FaultFound {
  const fault = longFaultOf(result, { clearSteps: Math.max(widest.clearSteps, result.clearSteps) });
  return fault.isShortest ? fault : { ...fault, turns };
}

/** A fault that was found in any way, where none takes `clearSteps` or fewer. */
function longFaultOf(
  { verdict, states, moves }: Pick<SearchResult, "verdict" | "states" | "moves">,
  { clearSteps }: Pick<SearchResult, "clearSteps">,
): FaultFound {
  const steps = moves.length;
  const isShortest = clearSteps >= steps - 1;
  return { verdict: verdict as FaultFound["verdict"], states, steps, moves, isShortest };
}
