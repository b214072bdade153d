import type { Game } from "../engine/game.ts";
import { pluginLabelsOf } from "../engine/match.ts";
import type { GivenRules, Rules } from "../engine/rule_spec.ts";
import { resolveRules } from "../engine/rules.ts";
import type { Plugins } from "../plugins/load.ts";
import type { PlayedRun, SelfCheckOptions } from "../plugins/self_check.ts";
import { gameFor } from "../threads/game_for.ts";
import { valueAt } from "./columns.ts";
import { ruleWords } from "./command_words.ts";
import type { Job, PlayedPiece, Result, Task } from "./task.ts";

// Check number n, from 0, is of run number FIRST_CHECKED_RUN + CHECK_SPACING * n * n.
const FIRST_CHECKED_RUN = 100, CHECK_SPACING = 400;

/** The stamps that each list of modules had when this thread first checked it. */
const firstStamps = new Map<string, string>();

/**
 * Whether this thread can check a batch with these plug-ins. It cannot if a program has edited one
 * between two batches: new workers play the new code, but this thread's modules stay as loaded.
 */
export function canCheck({ urls, stamps, hasDefinitions }: Plugins): boolean {
  const key = urls.join(), now = JSON.stringify(stamps);
  if (!firstStamps.has(key)) firstStamps.set(key, now);
  return hasDefinitions || (urls.length > 0 && firstStamps.get(key) === now);
}

/** How far the check of one set of plug-ins has got. */
interface Progress {
  played: number;
  checked: number;
  last?: PlayedRun;
}

/**
 * Checks a fixed sample of the runs that use a plug-in: the 100th, ever fewer after it, and the
 * last. A check costs some tens of quick runs, so its share falls as a batch grows.
 */
export class SampleCheck {
  readonly #job: Job;
  readonly #options: SelfCheckOptions;
  readonly #progress = new Map<string, Progress>();
  /** The runs that wait for `finish`, if this thread plays: a check must not cut into a run. */
  readonly #waiting?: PlayedRun[];
  #latest?: { readonly varied: GivenRules; readonly rules: Rules };

  constructor(job: Job, { workers, ...options }: SelfCheckOptions & { workers: number }) {
    this.#waiting = workers > 0 ? undefined : [];
    this.#job = job;
    this.#options = options;
  }

  /** Takes the next piece, which has its columns, and checks those of its runs that are due. */
  async add({ results }: PlayedPiece<Task>): Promise<void> {
    const game = this.#options.plugins.catalog.game(this.#job.game);
    const played = await gameFor(game, this.#job.rules);
    for (const result of results) {
      // The state of threads cannot be copied, so their plug-ins are checked in lockstep.
      const all = Object.entries(this.#resolve(played, result.rules));
      const rules = Object.fromEntries(all.filter(([key]) => key in game.rules));
      const key = pluginLabelsOf(game, rules).join();
      if (key === "") continue;
      const runAt = (run: number): PlayedRun =>
        this.#runOf(result, { run, rules, hasMeasures: played === game });
      const progress = this.#progress.get(key) ?? { played: 0, checked: 0 };
      const due = (): number =>
        FIRST_CHECKED_RUN + CHECK_SPACING * progress.checked ** 2 - progress.played;
      for (; due() < result.count; progress.checked++) {
        if (this.#waiting) this.#waiting.push(runAt(due()));
        else await this.#check(runAt(due()), { isFresh: false });
      }
      progress.played += result.count;
      progress.last = runAt(result.count - 1);
      this.#progress.set(key, progress);
    }
  }

  /** Checks the last runs. Modules that are loaded anew have kept nothing of the earlier rules. */
  async finish(): Promise<void> {
    for (const run of this.#waiting ?? []) await this.#check(run, { isFresh: false });
    for (const { last } of this.#progress.values()) await this.#check(last!, { isFresh: true });
  }

  #runOf(
    { firstSeed, rules: varied, columns }: Result<Task>,
    { run, rules, hasMeasures }: { run: number; rules: Rules; hasMeasures: boolean },
  ): PlayedRun {
    const cells = Object.entries(columns).map(([name, column]) => [name, valueAt(column, run)]);
    return {
      gameIn: (catalog) => catalog.game(this.#job.game),
      rules,
      seed: firstSeed + run,
      flags: ruleWords(varied),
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

  async #check(run: PlayedRun, { isFresh }: { isFresh: boolean }): Promise<void> {
    const { checkRun } = await import("../plugins/self_check.ts");
    await checkRun(run, { ...this.#options, isFresh });
  }
}
