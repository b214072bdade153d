// Which runs of a batch are played again. Among a combination's first 10,000 that follows from the
// seed and the varied rules alone, so neither the workers nor the cuts between tasks can change it.
import type { Measures, Sink } from "../../engine/data.ts";
import type { Game } from "../../engine/game.ts";
import { Match, pluginLabelsOf } from "../../engine/match.ts";
import { AS_FLAGS } from "../../engine/names.ts";
import type { GivenRules } from "../../engine/rule_spec.ts";
import type { Simulation } from "../../engine/simulation.ts";
import { seedStream } from "../../engine/stream.ts";
import type { Catalog } from "../../games/catalog.ts";
import { quietly } from "../../plugins/quietly.ts";
import { advance, closeCheck, type Matches, quickCheck } from "../../plugins/self_check.ts";
import { firstFault } from "../../plugins/state_check.ts";
import { hash, Trace } from "../../plugins/trace.ts";
import { gameFor } from "../../threads/game_for.ts";
import type { Job } from "../../experiments/task.ts";

// One seed of each block is played again. A default batch has 500 blocks, and so misses a drift in
// 1 run of 100 with the chance 0.99^500, which is 1 in 150.
const SEEDS_A_BLOCK = 20;

// Once a thread has checked as many runs of a match as a default batch does, it takes fewer blocks.
const FULL_SAMPLE = 501;
const BLOCKS_A_LATER_CHECK = 5;

// In one block of so many, that run is checked closely. With no varied rules the first is early, so
// that a slip ends a long batch at once, but not among the few runs of a trial.
const BLOCKS_A_CLOSE_CHECK = 100;
const CLOSE_BLOCK = 10;

// A job's first quick checks are made without the twin. If that met a module's first rare case in
// the same run as the module did, both would keep the same from it, and agree ever after.
const CHECKS_BEFORE_TWIN = 20;

/** Carries a check on until it must pause, and tells whether it is done. */
export type PausingCheck = (mustPause: () => boolean) => boolean;

/** What a sample's runs are played again with. */
interface SampleOptions {
  /** The match's game, from modules that were loaded a second time. */
  readonly twin: Game;
  /** The rules that tell the match from others of its batch. */
  readonly varied: GivenRules;
  /** Whether the state is all there is to a run. */
  readonly canCopy: boolean;
  /** Whether every run is played again. */
  readonly isWhole: boolean;
  /** How many sampled runs of the job this thread has checked. All its samples share the count. */
  readonly tally: { checked: number };
}

/** Gives the sample of a match, if a plug-in takes part in it. */
export type Sampler = (match: Match, varied: GivenRules) => RunSample | undefined;

/** The sampler of a job, whose runs this catalog plays again. */
export async function loadSampler(job: Job, catalog: Catalog): Promise<Sampler> {
  const twin = await gameFor(catalog.game(job.game), job.rules);
  const canCopy = twin === catalog.game(job.game);
  // Only a play without them shows for certain that the measures of its ticks left a run alone.
  const isWhole = twin.label !== undefined && (job.tables?.includes("ticks") ?? false);
  const tally = { checked: 0 };
  return (match, varied) =>
    pluginLabelsOf(match.game, match.rules).length === 0
      ? undefined
      : new RunSample(match, { twin, varied, canCopy, isWhole, tally });
}

/** The runs of one match that are played again. */
export class RunSample {
  readonly #match: Match;
  readonly #options: SampleOptions;
  readonly #salt: number;
  #twin?: Match;
  /** The events of the run in play, if it is heard and is to be played again. */
  #trace?: Trace;
  #checked = 0;
  #block = -1;
  #pickedSeed = -1;

  constructor(match: Match, options: SampleOptions) {
    this.#match = match;
    this.#options = options;
    this.#salt = hash(AS_FLAGS.rules(options.varied)) >>> 0;
  }

  /** The sink for a run that is about to be set up, which also keeps what its check needs. */
  hearing(sink: Sink, seed: number): Sink {
    this.#trace = this.#options.isWhole || this.#isPicked(seed) ? new Trace() : undefined;
    return this.#trace?.hearing(sink) ?? sink;
  }

  /** The check of a run that has ended with these measures, if it is to have one. */
  checkOf({ seed, state }: Simulation, measures: Measures): PausingCheck | undefined {
    const isPicked = this.#isPicked(seed);
    if (!isPicked && !this.#options.isWhole) return undefined;
    const { tally } = this.#options;
    if (isPicked) {
      this.#checked++;
      tally.checked++;
    }
    const trace = this.#trace;
    const run = {
      seed,
      varied: this.#options.varied,
      measures: { ...measures, tick: state.tick },
      isHeard: trace !== undefined,
      trace,
    };
    const isClose = isPicked && (this.#block + this.#salt) % BLOCKS_A_CLOSE_CHECK === CLOSE_BLOCK;
    const matches = this.#matchesWith({ hasTwin: isClose || tally.checked > CHECKS_BEFORE_TWIN });
    const check = isClose ? closeCheck(run, matches) : quickCheck(run, matches);
    return (mustPause) => advance(check, mustPause);
  }

  /** The slip that came before the fault of a run, if there was one, or else that fault. */
  explain(fault: unknown, seed: number): unknown {
    return firstFault(fault, { match: this.#match, seed });
  }

  // The place in the block is drawn, or a drift in every hundredth seed might never be met.
  #isPicked(seed: number): boolean {
    const block = Math.floor(seed / SEEDS_A_BLOCK);
    if (block !== this.#block) {
      const [drawn] = seedStream(block, this.#salt, 0);
      this.#block = block;
      const isTaken = this.#checked < FULL_SAMPLE ||
        (block + this.#salt) % BLOCKS_A_LATER_CHECK === 0;
      this.#pickedSeed = isTaken ? block * SEEDS_A_BLOCK + (drawn >>> 0) % SEEDS_A_BLOCK : -1;
    }
    return seed === this.#pickedSeed;
  }

  #matchesWith({ hasTwin }: { hasTwin: boolean }): Matches {
    const own = this.#match;
    const { twin, canCopy } = this.#options;
    if (!hasTwin || twin === own.game) return { own, twin: own, canCopy };
    // Its actors choose one by one. Once the loop that calls them all has met a second `choose`, V8
    // inlines neither, and every later run of a small model takes a third longer.
    this.#twin ??= quietly(() => new Match({ ...twin, chooseAll: undefined }, own.rules));
    return { own, twin: this.#twin, canCopy };
  }
}
