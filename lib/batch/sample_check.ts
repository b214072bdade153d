import type { Measures } from "../engine/data.ts";
import type { Game } from "../engine/game.ts";
import { pluginLabelsOf } from "../engine/match.ts";
import type { GivenRules, Rules } from "../engine/rule_spec.ts";
import { resolveRules } from "../engine/rules.ts";
import type { Catalog } from "../games/catalog.ts";
import type { Plugins } from "../plugins/load.ts";
import type { CheckOptions, PlayedRun } from "../plugins/self_check.ts";
import { gameFor } from "../threads/game_for.ts";
import { valueAt } from "./columns.ts";
import { ruleWords } from "./command_words.ts";
import type { PlayedPiece } from "./pool/schedule.ts";
import type { Job, Task } from "./task.ts";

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
  readonly #options: CheckOptions;
  readonly #progress = new Map<string, Progress>();
  /** The runs that wait for `finish`, if this thread plays: a check must not cut into a run. */
  readonly #waiting?: PlayedRun[];
  #latest?: { readonly varied: GivenRules; readonly rules: Rules };

  constructor(job: Job, { workers, ...options }: CheckOptions & { workers: number }) {
    this.#waiting = workers > 0 ? undefined : [];
    this.#job = job;
    this.#options = options;
  }

  /** Takes the next piece, which has its columns, and checks those of its runs that are due. */
  async add({ results }: PlayedPiece<Task>): Promise<void> {
    const job = this.#job, gameIn = (catalog: Catalog): Game => catalog.game(job.game);
    const game = gameIn(this.#options.plugins.catalog);
    // The state of threads cannot be copied, so their plug-ins are checked in lockstep.
    const played = await gameFor(game, job.rules), isLockstep = played === game;
    const isHeard = job.tables?.includes("events") ?? false;
    for (const { firstSeed, count, rules: varied, columns } of results) {
      const all = Object.entries(this.#resolve(played, varied));
      const rules = Object.fromEntries(all.filter(([key]) => key in game.rules)),
        key = pluginLabelsOf(game, rules).join();
      if (key === "") continue;
      const runAt = (run: number): PlayedRun => {
        const cells = Object.entries(columns).map(([name, to]) => [name, valueAt(to, run)]);
        const measures: Measures = isLockstep ? Object.fromEntries(cells) : {};
        return {
          gameIn,
          rules,
          seed: firstSeed + run,
          flags: ruleWords(varied),
          measures,
          isHeard,
        };
      };
      const progress = this.#progress.get(key) ?? { played: 0, checked: 0 };
      for (let due; (due = 100 + 400 * progress.checked ** 2 - progress.played) < count;) {
        if (this.#waiting) this.#waiting.push(runAt(due));
        else await this.#check(runAt(due), { isFresh: false });
        progress.checked++;
      }
      progress.played += count;
      progress.last = runAt(count - 1);
      this.#progress.set(key, progress);
    }
  }

  /** Checks the last runs. Modules that are loaded anew have kept nothing of the earlier rules. */
  async finish(): Promise<void> {
    for (const run of this.#waiting ?? []) await this.#check(run, { isFresh: false });
    for (const { last } of this.#progress.values()) await this.#check(last!, { isFresh: true });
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
