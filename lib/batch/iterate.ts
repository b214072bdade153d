import { InputError } from "../engine/errors.ts";
import type { Game, Measures } from "../engine/game.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import { quote } from "../engine/text.ts";
import type { Plugins } from "../plugins/load.ts";
import { design } from "./design.ts";
import { type Stretch, stretchesOf, type VariedValue } from "./experiment.ts";
import { playPieces, workersFor } from "./pieces.ts";
import { type Combination, Sweep } from "./sweep.ts";

/** A batch, as a program asks for it. Rules go by key, and their values are already typed. */
export interface IterateOptions {
  readonly rules?: GivenRules;
  /** The values of each varied rule. The first rule changes slowest. */
  readonly vary?: Readonly<Record<string, readonly VariedValue[] | undefined>>;
  readonly runs?: number;
  readonly firstSeed?: number;
  /** How many workers play. A definition cannot be sent to one, so with any, this thread plays. */
  readonly jobs?: number;
  readonly plugins: Plugins;
  readonly signal?: AbortSignal;
}

/** One run of a batch. */
export interface BatchRun {
  readonly seed: number;
  /** The varied rules. */
  readonly rules: Combination;
  readonly measures: Measures;
}

/** Yields a batch's runs by combination and then seed. However it ends, it leaves no worker. */
export async function* iterateBatch(
  game: Game,
  options: IterateOptions,
): AsyncGenerator<BatchRun, void, undefined> {
  const { rules: given = {}, vary = {}, runs, firstSeed, jobs, plugins, signal } = options;
  for (const [name, value] of Object.entries({ rules: given, vary })) {
    if (Object(value) === value && !Array.isArray(value)) continue;
    throw new InputError(`The option ${name} must be an object, not ${quote(value)}.`);
  }
  const axes = Object.entries(vary).flatMap(([rule, values]) =>
    values === undefined ? [] : [{ rule, values }]
  );
  const experiment = design(game, { given, vary: axes, runs, firstSeed });
  const workers = workersFor(jobs, { isLocal: plugins.hasDefinitions });

  const names = Object.keys(experiment.measures), sweep = new Sweep(experiment);
  const stretches = stretchesOf(experiment), job = { experiment, tables: [], hasValues: true };
  let rules: Combination = {}, seed = 0, runsLeft = 0;
  for await (const { values, played } of playPieces(job, { plugins, workers, signal })) {
    for (let run = 0; run < played; run++, runsLeft--) {
      signal?.throwIfAborted();
      if (runsLeft === 0) {
        const stretch: Stretch = stretches.next().value;
        rules = Object.freeze(sweep.at(stretch.combination));
        seed = stretch.firstSeed;
        runsLeft = stretch.count;
      }
      const measures: Record<string, string | number> = {};
      names.forEach((name, column) => {
        const value = values[run * names.length + column];
        if (value !== undefined) measures[name] = value;
      });
      yield { seed: seed++, rules, measures };
    }
  }
}
