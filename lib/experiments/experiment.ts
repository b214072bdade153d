import type { Arithmetic } from "../engine/arithmetic.ts";
import type { MeasureKinds } from "../engine/data.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import type { PluginStamp } from "./plugin_stamp.ts";

/** The most combinations of a sweep. */
export const MAX_COMBINATIONS = 10_000;

/** The most runs of a batch, over all its combinations. */
export const MAX_RUNS = 1e12;

/** The most shards of a batch. */
export const MAX_SHARDS = 1_000_000;

/** A value of a rule that can be varied. */
export type VariedValue = number | boolean | string;

/** A varied rule: its key, and its values in the order given. */
export interface Axis {
  readonly rule: string;
  readonly values: readonly VariedValue[];
}

/** The value of a varied rule that its other values are compared with. */
export interface Baseline {
  readonly rule: string;
  readonly value: VariedValue;
}

/** One of `count` parts of a batch. `index` counts from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** A table that has one row or many for each run. */
export type Table = "runs" | "ticks" | "events";

/** Everything that decides a batch's bytes, as plain data. `batch.json` records it. */
export interface Experiment {
  readonly game: string;
  /** The rules that are fixed at something other than their default, by key. */
  readonly rules: GivenRules;
  /** The other fixed rules. */
  readonly defaults: GivenRules;
  /** The first axis changes slowest. */
  readonly vary: readonly Axis[];
  readonly baseline?: Baseline;
  readonly firstSeed: number;
  /** The runs of each combination. */
  readonly runs: number;
  /** The most detailed table. */
  readonly rows: Table;
  /** The event log's first timestamp, if there is an event log. */
  readonly start?: string;
  /** The game's own columns of the event log. */
  readonly columns: readonly string[];
  /** The measures that any combination has, in the order of their columns. */
  readonly measures: MeasureKinds;
  /** The measures that the summary keeps. */
  readonly summarized: readonly string[];
  readonly plugins: readonly PluginStamp[];
  /** That of the plug-ins. With none, they had the engine's own. */
  readonly arithmetic?: Arithmetic;
  readonly shard?: Shard;
  /** With plug-ins, what `playProbes` gave. Only a folder has it, and none of 1.0.0 or 1.1.0. */
  readonly probesSha256?: string;
}

/** Runs by their place in the order of combination and then seed: `from` up to but not `to`. */
interface Span {
  readonly from: number;
  readonly to: number;
}

/** How many combinations these axes make. */
export function countCombinations(vary: readonly Axis[]): number {
  return vary.reduce((count, { values }) => count * values.length, 1);
}

/** The runs that an experiment plays: all of them, or its shard's. */
export function spanOf({ vary, runs, shard = { index: 1, count: 1 } }: Experiment): Span {
  const total = BigInt(countCombinations(vary) * runs);
  const cut = (index: number): number => Number(BigInt(index) * total / BigInt(shard.count));
  return { from: cut(shard.index - 1), to: cut(shard.index) };
}

/** How many runs an experiment plays. */
export function countRuns(experiment: Experiment): number {
  const { from, to } = spanOf(experiment);
  return to - from;
}

/** The seeds of each combination in words: `seeds 0 to 999`. */
export function describeSeeds({ firstSeed, runs }: Pick<Experiment, "firstSeed" | "runs">): string {
  return runs > 1 ? `seeds ${firstSeed} to ${firstSeed + (runs - 1)}` : `seed ${firstSeed}`;
}

/** Whether the summary compares seed by seed. One shard of several lacks the runs to do so. */
export function isPaired({ baseline, shard }: Experiment): boolean {
  return baseline !== undefined && (shard?.count ?? 1) === 1;
}
