import type { Game } from "../engine/game.ts";
import { pluginLabelsOf } from "../engine/match.ts";
import type { GivenRules, Rules } from "../engine/rule_spec.ts";
import { resolveRules, withCheckedTables } from "../engine/rules.ts";
import type { Plugins } from "../plugins/load.ts";
import type { NamedRun } from "../plugins/self_check.ts";
import { gameFor } from "../threads/game_for.ts";
import { valueAt } from "../experiments/columns.ts";
import type { Job, PlayedPiece, Result, Task } from "../experiments/task.ts";

// A question plays many jobs with the same plug-ins. After the first, a job's last run is checked
// only once so many runs have gone by.
const RUNS_BETWEEN = 5_000;

/** The runs since the last such check, by the labels of the definitions that played them. */
const runsSince = new WeakMap<Plugins, Map<string, number>>();

/**
 * Keeps a job's last run with each set of plug-ins, to be checked against modules that have played
 * nothing. So even a batch of one run is checked, and what a module keeps from other rules shows.
 */
export class LastRuns {
  readonly #job: Job;
  readonly #game: Game;
  readonly #since: Map<string, number>;
  readonly #last = new Map<string, NamedRun>();
  #latest?: { readonly varied: GivenRules; readonly rules: Rules };

  constructor(job: Job, plugins: Plugins) {
    this.#game = plugins.catalog.game(job.game);
    this.#job = { ...job, rules: withCheckedTables(this.#game, job.rules) };
    this.#since = runsSince.get(plugins) ?? new Map();
    runsSince.set(plugins, this.#since);
  }

  /** Takes the next piece, which has its columns. */
  async add({ results }: PlayedPiece<Task>): Promise<void> {
    const game = this.#game;
    const played = await gameFor(game, this.#job.rules);
    for (const result of results) {
      // The state of threads cannot be copied, so a game's plug-ins are checked in lockstep.
      const all = Object.entries(this.#resolve(played, result.rules));
      const rules = Object.fromEntries(all.filter(([key]) => key in game.rules));
      const key = pluginLabelsOf(game, rules).join();
      if (key === "") continue;
      this.#since.set(key, (this.#since.get(key) ?? Infinity) + result.count);
      this.#last.set(
        key,
        this.#lastOf(result, { rules, hasMeasures: played === game || game.program !== undefined }),
      );
    }
  }

  /** The runs to check, once the job is played. */
  takeDue(): NamedRun[] {
    const due = [...this.#last].filter(([key]) => this.#since.get(key)! >= RUNS_BETWEEN);
    for (const [key] of due) this.#since.set(key, 0);
    return due.map(([, run]) => run);
  }

  #lastOf(
    { firstSeed, count, rules: varied, columns }: Result<Task>,
    { rules, hasMeasures }: { rules: Rules; hasMeasures: boolean },
  ): NamedRun {
    const cells = Object.entries(columns).map((
      [name, column],
    ) => [name, valueAt(column, count - 1)]);
    return {
      game: this.#job.game,
      rules,
      seed: firstSeed + (count - 1),
      varied,
      measures: hasMeasures ? Object.fromEntries(cells) : {},
      isHeard: this.#job.tables?.includes("events") ?? false,
    };
  }

  // A task comes in many parts, and resolving checks the content of its files.
  #resolve(game: Game, varied: GivenRules): Rules {
    if (this.#latest?.varied !== varied) {
      this.#latest = { varied, rules: resolveRules(game, this.#job.rules, varied) };
    }
    return this.#latest.rules;
  }
}
