// Searches the threads of a program, or of a game's seed, and keeps the log of a fault that it finds.
import { InputError, wordsOf, WorkError } from "../../engine/errors.ts";
import { Match } from "../../engine/match.ts";
import { type Names, spell } from "../../engine/names.ts";
import { resolveRules } from "../../engine/rules.ts";
import { seedStream, Stream } from "../../engine/stream.ts";
import { AbortPoller } from "../../io/abort_poller.ts";
import { EXPLORE_OPTIONS, type ExploreRequest } from "../../options/explore.ts";
import type { Options } from "../../options/option.ts";
import { DEFAULT_STATES, type Exploration, explore } from "../../threads/explore.ts";
import { loadProgram, loadThreads } from "../../threads/threaded_game.ts";
import { checkRequest } from "../check_request.ts";
import { checkSeed, type GameRef, loadGame, type Request } from "../prepare.ts";
import type { RunFiles } from "../run/files.ts";
import { planRun, type RunPlan } from "../run/plan.ts";
import { playMatch, reserveFiles } from "../run/play.ts";
import { checkLocks } from "../run/threads.ts";
import { retrace } from "./fault.ts";
import type { Finding } from "./finding.ts";
import { FAULT_NOUNS, tell } from "./words.ts";

/**
 * How far a search has got.
 *
 * @internal
 */
export interface SearchProgress {
  /** The distinct states reached, and the most that may be. */
  readonly states: number;
  readonly maxStates: number;
  /** How many steps deep it is. */
  readonly steps: number;
  /** The most turns that it gives each thread. A search that runs out of states starts anew. */
  readonly turns?: number;
}

/** What is asked, and by whom. */
export interface Exploring {
  readonly request: Request & ExploreRequest;
  /** The names in which the finding speaks of options and rules. */
  readonly names: Names;
  /** Hears first of no state, once nothing more can be refused, and then some 20 times a second. */
  onProgress?(progress: SearchProgress): void;
}

/** Explores a program's or a game's threads, and with `out` writes the log of a run with the fault there. */
export async function exploreGame(ref: GameRef, exploring: Exploring): Promise<Finding> {
  const { request, names } = exploring;
  checkRequest(request, EXPLORE_OPTIONS as Options);
  const { turns: maxTurns, starvation, out, force, signal } = request;
  if (starvation && maxTurns !== undefined) {
    throw new InputError((names) =>
      `${names.of("starvation")} looks for a loop that never ends, ` +
      `so it takes no ${names.of("turns")}.`
    );
  }
  const { game, plugins } = await loadGame(ref, request.plugins);
  const threads = game.program === undefined ? await loadThreads(game) : undefined;
  // A program's threads are the same for every seed.
  const seed = checkSeed(request.seed ?? (threads === undefined ? 0 : undefined));
  const rules = resolveRules(game, request.rules);
  const locks = await checkLocks(request.locks, game);
  const objection = threads?.objectTo?.(rules);
  if (objection !== undefined) throw new InputError(`explore ${objection}.`);
  const plan = await planRun([ref], { rules, plugins, threads: "seeded", locks, out, force });
  using files = await reserveFiles(plan);

  const [match] = plan.matches;
  const result = await search(match, { ...exploring, seed });
  const { verdict, states, steps, turns } = result;
  const finding: Finding = {
    verdict,
    ...tell(result, { match, seed, threads, maxTurns, starvation, names }),
    ...locks !== undefined && { locks },
    states,
    steps,
    ...turns !== undefined && { turns },
    written: [],
  };
  if (!("moves" in result)) return finding;
  const fault = await retrace(result, { match, seed });
  if (files === undefined) return { ...finding, fault };
  await writeLog(fault.schedule, { plan, files, seed, signal, noun: FAULT_NOUNS[result.verdict] });
  return { ...finding, fault, written: files.written };
}

async function search(
  match: Match,
  { request, onProgress, seed }: Exploring & { seed: number },
): Promise<Exploration> {
  const { turns, maxStates = DEFAULT_STATES, starvation, signal } = request;
  signal?.throwIfAborted();
  onProgress?.({ states: 0, maxStates, steps: 0, turns });
  const poller = new AbortPoller(signal);
  return await explore(await loadProgram(match, seed), {
    maxTurns: turns,
    maxStates,
    starvation,
    random: match.game.program && new Stream(seedStream(seed, match.game.number, 0)),
    onProgress({ states, steps, maxTurns }) {
      if (!poller.isDue) return undefined;
      onProgress?.({ states, maxStates, steps, turns: maxTurns });
      return poller.pause();
    },
  });
}

async function writeLog(
  schedule: string,
  { noun, ...how }: {
    plan: RunPlan;
    files: RunFiles;
    seed: number;
    signal?: AbortSignal;
    noun: string;
  },
): Promise<void> {
  const [{ game, rules, conditions }] = how.plan.matches;
  const match = new Match(game, rules, { ...conditions, schedule: schedule || undefined });
  try {
    await playMatch(match, { ...how, follow: () => ({}) });
  } catch (error) {
    if (!(error instanceof InputError || error instanceof WorkError)) throw error;
    // A search may have taken minutes, and must not be lost with its log.
    throw new WorkError(
      (names) =>
        `${spell(wordsOf(error), names)}\nThe search found ${noun}, which ` +
        `${names.option("schedule", schedule)} plays again.`,
      { cause: error },
    );
  }
}
