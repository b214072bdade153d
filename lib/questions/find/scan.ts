import { valueAt } from "../../experiments/columns.ts";
import type { Combination } from "../../experiments/sweep.ts";
import type { Task } from "../../experiments/task.ts";
import { firstPassing } from "../../engine/bisect.ts";
import type { Cell, MeasureKinds } from "../../engine/data.ts";
import type { Rules } from "../../engine/rule_spec.ts";
import type { Play } from "../question.ts";
import type { Condition } from "./condition.ts";

// Every combination plays a block of seeds before any plays the next. Blocks double up to this.
const MAX_BLOCK_SEEDS = 2 ** 14;

/** A run that meets the conditions. */
export interface Found {
  readonly seed: number;
  readonly rules: Combination;
  readonly measures: Readonly<Record<string, Cell>>;
}

/** Which runs to look through, and what for. */
export interface Scan {
  /** The resolved rules, over which each combination is laid. */
  readonly rules: Rules;
  readonly measures: MeasureKinds;
  readonly combinations: readonly Combination[];
  readonly firstSeed: number;
  /** The seeds of each combination. */
  readonly runs: number;
  readonly conditions: readonly Condition[];
  /** How many matches are wanted. */
  readonly count: number;
  /** The matches with the least of this measure times the sign, in place of the first. */
  readonly order?: { readonly measure: string; readonly sign: number };
}

/** Returns the best matches, ties going by seed and then combination, and the seeds it needed. */
export async function scan(request: Scan, play: Play): Promise<{ found: Found[]; seeds: number }> {
  const { measures: kinds, combinations, firstSeed, runs, conditions, count, order } = request;
  const kept: (Found & { rank: number })[] = [];
  const names = Object.keys(kinds);
  for await (const part of play(tasksOf(request), kinds)) {
    const { columns, combination } = part;
    const rules = { ...request.rules, ...part.rules };
    const tests = conditions.map((condition) => condition({ rules, columns }));
    for (let run = 0; run < part.count; run++) {
      const seed = part.firstSeed + run;
      const rank = order === undefined ? 0 : order.sign * columns[order.measure].values[run];
      if (kept.length === count && !precedes(rank, seed, kept[count - 1])) continue;
      if (Number.isNaN(rank) || !tests.every((test) => test(run))) continue;
      const measures = Object.fromEntries(names.map((name) => [name, valueAt(columns[name], run)]));
      const place = firstPassing(kept, (other) => precedes(rank, seed, other));
      kept.splice(place, 0, { seed, rules: combinations[combination], measures, rank });
      if (kept.length > count) kept.pop();
    }
    if (order !== undefined || kept.length < count) continue;
    const { seed } = kept[count - 1];
    const isLast = combination === combinations.length - 1;
    if (isLast && seed < part.firstSeed + part.count) {
      return { found: kept, seeds: seed - firstSeed + 1 };
    }
  }
  return { found: kept, seeds: runs };
}

function precedes(rank: number, seed: number, other: Found & { rank: number }): boolean {
  return rank < other.rank || rank === other.rank && seed < other.seed;
}

function* tasksOf(
  { combinations, firstSeed, runs }: Scan,
): Generator<Task & { combination: number }> {
  for (let done = 0; done < runs;) {
    const count = Math.min(Math.max(1, done), MAX_BLOCK_SEEDS, runs - done);
    for (const [combination, rules] of combinations.entries()) {
      yield { combination, rules, firstSeed: firstSeed + done, count };
    }
    done += count;
  }
}
