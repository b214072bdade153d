import { checkRecord } from "../engine/rules.ts";
import type { EffectsResult } from "../questions/effects/effects.ts";
import type { FindResult } from "../questions/find/find.ts";
import type { TournamentResult } from "../questions/tournament/standings.ts";
import type { TuneResult } from "../questions/tune/tune.ts";
import type { Answer, AskRequest } from "../requests/ask.ts";
import type { BatchOptions } from "./batch.ts";
import type { GameRef, MeasureOf, MeasuresOf, RulesOf, VariedOf } from "./types.ts";

/**
 * The options that `tune`, `effects`, `find` and `tournament` share.
 *
 * @internal
 */
export type QuestionOptions<G extends GameRef> =
  & Omit<BatchOptions<G>, "runs" | "vary" | "shard" | "from">
  & {
    /** A folder to write the answer's tables and record to, for `report` to draw. */
    out?: string;
    /** Overwrites an existing answer. */
    force?: boolean;
    /** A callback that receives the number of runs so far, and the most that will be run. */
    onProgress?(progress: { played: number; total: number }): void;
  };

/**
 * For each varied rule, a list of values or a range of numbers.
 *
 * @internal
 */
export type RangesOf<G extends GameRef> = {
  readonly [Key in keyof VariedOf<G>]: VariedOf<G>[Key] | { from: number; to: number };
};

/**
 * Calibrates rules: searches for the values whose means come nearest to some targets, or that
 * maximize or minimize one mean. It then measures the chosen values on seeds that the search did
 * not use.
 *
 * @example
 * ```ts
 * import { tune } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const { rules, targets } = await tune("haunt", {
 *   vary: { boredom: { from: 5, to: 50 } },
 *   target: { solved: { from: 0.45, to: 0.55 } },
 *   budget: 50_000,
 * });
 * assert.ok(targets[0].verdict === "met" && rules.boredom! > 15);
 * ```
 *
 * @param game A built-in game's name, or what {@linkcode defineGame} returned.
 * @param options The rules to search, and one of `target`, `maximize` and `minimize`.
 * @returns The chosen rules and their results, with 95% confidence intervals.
 */
export async function tune<const G extends GameRef>(
  game: G,
  options: QuestionOptions<G> & {
    /** The rules to search. */
    vary: RangesOf<G>;
    /** The target means: a range, or a value within 1% (one percentage point for a proportion). */
    target?: { [Name in MeasureOf<G>]?: number | { from: number; to: number } };
    /** The measure whose mean to maximize. */
    maximize?: MeasureOf<G>;
    /** The measure whose mean to minimize. */
    minimize?: MeasureOf<G>;
    /** The most runs to search with; the default is 1,000,000. */
    budget?: number;
    /** The runs that measure the chosen rules. The default is up to a tenth of the budget. */
    runs?: number;
  },
): Promise<TuneResult<RulesOf<G>>> {
  return (await ask("tune", game, options)).result as TuneResult<RulesOf<G>>;
}

/**
 * Runs a sensitivity analysis: ranks rules by their first-order and total Sobol indices for a
 * measure's mean. Random noise is separated out, so a rule that has no effect gets about 0.
 *
 * @example
 * ```ts
 * import { effects } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const result = await effects("haunt", {
 *   vary: { capacity: [8, 16], boredom: { from: 5, to: 50 } },
 *   measure: "ticks",
 *   budget: 2_000,
 * });
 * assert.deepEqual(result.effects.map(({ rule }) => rule), ["boredom", "capacity"]);
 * assert.equal(result.effects[1].total, 0);
 * ```
 *
 * @param game A built-in game's name, or what {@linkcode defineGame} returned.
 * @param options The rules to rank, and the measure.
 * @returns The indices with their 95% confidence intervals, largest total index first.
 */
export async function effects<const G extends GameRef>(
  game: G,
  options: QuestionOptions<G> & {
    /** The rules to rank. Each of a rule's values is taken to be equally likely. */
    vary: RangesOf<G>;
    /** The measure to explain. */
    measure: MeasureOf<G>;
    /** The runs to play in all; the default is 200,000. */
    budget?: number;
  },
): Promise<EffectsResult> {
  return (await ask("effects", game, options)).result as EffectsResult;
}

/**
 * Finds the first runs that meet every condition, and stops once it has them.
 *
 * @example
 * ```ts
 * import { find, play } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const { found: [{ seed }] } = await find("haunt", { where: ["solved=1", "left_afraid>=2"] });
 * const { measures } = await play("haunt", { seed });
 * assert.ok(measures.solved === 1 && measures.left_afraid >= 2);
 * ```
 *
 * @param game A built-in game's name, or what {@linkcode defineGame} returned.
 * @param options What to look for, and where.
 * @returns The matching runs, if any, and how many were tried.
 */
export async function find<const G extends GameRef>(
  game: G,
  options: QuestionOptions<G> & {
    /** Each is a measure, one of `= != < <= > >=`, and a value, a rule or a measure. */
    where?: readonly string[];
    /** The values of each varied rule. Every seed is played under each combination. */
    vary?: VariedOf<G>;
    /** Searches all the runs, and returns the matches with the lowest value of this measure. */
    min?: MeasureOf<G>;
    /** Searches all the runs, and returns the matches with the highest value of this measure. */
    max?: MeasureOf<G>;
    /** How many matches are wanted; the default is 1. */
    count?: number;
    /** The most seeds for each combination; the default is 1,000,000 runs in all. */
    runs?: number;
    /** Looks for the smallest rules and the shortest run that still match. */
    shrink?: boolean;
  },
): Promise<FindResult<RulesOf<G>, MeasuresOf<G>>> {
  return (await ask("find", game, options)).result as FindResult<RulesOf<G>, MeasuresOf<G>>;
}

/**
 * Plays every pairing of some bots on the same seeds, from every seat.
 *
 * @example
 * ```ts
 * import { tournament } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const { standings } = await tournament("collect", { bots: ["random", "greedy"], runs: 20 });
 * assert.equal(standings[0].bot, "greedy");
 * assert.ok(standings[0].ciLow > 0.5);
 * ```
 *
 * @param game A built-in game's name, or what {@linkcode defineGame} returned.
 * @param options The bots, and how to play.
 * @returns Each bot's share of the wins with its 95% interval, against all and against each.
 */
export async function tournament<const G extends GameRef>(
  game: G,
  options: QuestionOptions<G> & {
    /** The bots' names. One may be named twice. */
    bots: readonly string[];
    /** The seeds for each pairing; the default is 1,000. */
    runs?: number;
  },
): Promise<TournamentResult> {
  return (await ask("tournament", game, options)).result as TournamentResult;
}

/**
 * Runs `tune`, `effects`, `find` or `tournament` by name, and returns everything that the command
 * produces: the figures, the text and the CSV.
 *
 * @example
 * ```ts
 * import { ask } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const { sentence, csv } = await ask("find", "haunt", { where: ["solved=1"] });
 * assert.equal(sentence, "In 1 run, the first match is seed 0.");
 * assert.match(csv.find, /^seed,ghost,solved/);
 * ```
 *
 * @param question `"tune"`, `"effects"`, `"find"` or `"tournament"`.
 * @param game A built-in game's name, or what {@linkcode defineGame} returned.
 * @param options The options of the function with that name.
 * @returns The answer. Its `result` is what that function returns.
 */
export async function ask<const G extends GameRef>(
  question: string,
  game: G,
  options: QuestionOptions<G> & {
    /** Stops early with the best answer so far. If there is none, the signal's reason is thrown. */
    stop?: AbortSignal;
    [option: string]: unknown;
  } = {},
): Promise<Answer> {
  checkRecord(options, "The options");
  const { onProgress, stop, ...request } = options;
  const { askQuestion } = await import("../requests/ask.ts");
  return await askQuestion(question, { game, request: request as AskRequest, onProgress, stop });
}
