import { ExplainedError, messageOf } from "../../engine/errors.ts";
import { Match, pluginLabelsOf } from "../../engine/match.ts";
import { AS_FLAGS } from "../../engine/names.ts";
import { parseWhole } from "../../engine/numbers.ts";
import { Simulation } from "../../engine/simulation.ts";
import { TaskPlayer } from "../../batch/pool/task_player.ts";
import type { ChartData } from "../../drawing/charts/data.ts";
import type { Job, Task } from "../../experiments/task.ts";
import type { Catalog } from "../../games/catalog.ts";
import { quietly } from "../../plugins/quietly.ts";
import { atAnotherDate } from "../../plugins/seal.ts";
import { advance, closeCheck, type PlayedRun, quickCheck } from "../../plugins/self_check.ts";
import { firstFault } from "../../plugins/state_check.ts";
import { Trace } from "../../plugins/trace.ts";
import { gameFor } from "../../threads/game_for.ts";
import { threadedMatch } from "../../threads/threaded_game.ts";
import type { LiveData } from "../data.ts";
import type { Resolved, Shown } from "../scene.ts";
import { END, runKeyOf, type Settings } from "../settings.ts";
import { Commands } from "./commands.ts";
import { loadCatalog } from "./load.ts";
import { type Plan, planSeeds, type Played, playTask, type Question } from "./many_seeds.ts";
import { KeptLog, type LiveRun, type Wanted } from "./run.ts";
import { type Found, PAGE_STATES, search } from "./search.ts";
import { filledFor, readSetup, type Setup } from "./setup.ts";
import { ThreadsRun } from "./threads_run.ts";
import { TurnsRun } from "./turns_run.ts";
import { WatchedRun } from "./watched_run.ts";

/** On the way to a far tick, the page gets a picture this often, and can ask for something else. */
const SLICE_MS = 100;

const RUNS = { watch: WatchedRun, keys: WatchedRun, turns: TurnsRun, threads: ThreadsRun };

/** The run that the page shows. */
interface Current {
  readonly key: string;
  readonly setup: Setup;
  readonly resolved: Resolved;
  readonly run: LiveRun;
  /** What stopped it. Its earlier ticks can still be shown. */
  failure?: string;
}

/** An error in the words of the command line. */
export function explain(error: unknown): string {
  return error instanceof ExplainedError ? error.explain(AS_FLAGS) : messageOf(error);
}

/** All that a page can ask of a worker. Each method takes and gives what a message can carry. */
export class Service {
  readonly #data: LiveData;
  readonly #catalog: Catalog;
  #twin?: Catalog;
  #current?: Current;
  #player?: TaskPlayer;

  constructor(data: LiveData, catalog: Catalog) {
    this.#data = data;
    this.#catalog = catalog;
  }

  /** Plays towards the tick that is wanted, and draws that or the furthest that it got to. */
  async show(wanted: Wanted): Promise<Shown> {
    const { tick: typed } = wanted.settings;
    const tick = typed === END
      ? Infinity
      : parseWhole(typed || "0", { name: "The tick", min: 0, max: Number.MAX_SAFE_INTEGER });
    const current = await this.#runFor(wanted, tick);
    const { run, resolved } = current;
    const endMs = performance.now() + SLICE_MS;
    let isBehind = false;
    try {
      while (run.lastTick < tick && !current.failure && !isBehind && run.advance(wanted)) {
        isBehind = run.lastTick < tick && performance.now() > endMs;
      }
    } catch (error) {
      current.failure = explain(error);
    }
    const scene = await run.draw(Math.min(tick, run.lastTick), wanted);
    const error = scene.tick === run.lastTick ? current.failure : undefined;
    return { resolved, scene, isBehind, error };
  }

  /** Plays a plug-in's finished run again, and throws if its results drift. */
  async check(): Promise<void> {
    const { run, setup } = this.#current ?? {};
    const played = run instanceof WatchedRun ? run.played : undefined;
    if (played === undefined) return;
    // The close check would hold up the reader's next change. What a module keeps from one run shows
    // only in the next, so the quick one is made twice.
    await this.#playAgain(played, { match: setup!.match, check: quickCheck });
    await this.#playAgain(played, { match: setup!.match, check: quickCheck });
  }

  /** The event log: that of `run` for the whole run, or that of `play` for people's moves so far. */
  async log(settings: Settings): Promise<Blob> {
    const { run, setup: { match: plain, mode, seed } } = await this.#runFor({ settings }, Infinity);
    const peoples = run.peoplesLog?.();
    if (peoples !== undefined) return peoples;
    const match = mode === "threads" ? await threadedMatch(plain) : plain;
    const log = new KeptLog(match, seed);
    const trace = new Trace();
    let simulation: Simulation;
    try {
      simulation = new Simulation(match, seed, { sink: trace.hearing(log.sink) }).finish();
    } catch (fault) {
      throw firstFault(fault, { match, seed });
    }
    if (mode === "watch" || plain.game.program !== undefined) {
      const measures = { ...simulation.measure(), tick: simulation.state.tick };
      await this.#playAgain({ seed, measures, isHeard: true, trace }, { match, check: closeCheck });
    }
    return log.toBlob();
  }

  /** The numbers of a watched run's chart. A new worker must first play as far as the tick. */
  async chart({ settings, name }: { settings: Settings; name: string }): Promise<ChartData> {
    while ((await this.show({ settings })).isBehind);
    return (this.#current!.run as WatchedRun).chart(name, Number(settings.tick));
  }

  /** Checks a question about many seeds. */
  async plan({ settings, question }: { settings: Settings; question: Question }): Promise<Plan> {
    const setup = await this.#read(settings);
    return await planSeeds(question, { setup, commands: this.#commandsOf(setup) });
  }

  /** Plays a task. A worker serves one job, and plays some of a plug-in's runs again. */
  async play({ job, task }: { job: Job; task: Task }): Promise<Played[]> {
    const twin = this.#data.plugins && await this.#loadTwin();
    this.#player ??= await TaskPlayer.load(job, { catalog: this.#catalog, twin });
    return playTask(this.#player, task);
  }

  /** Searches the threads for a fault, and tells `onProgress` how many states it has reached. */
  async search(
    { settings, starvation }: { settings: Settings; starvation: boolean },
    onProgress: (states: number) => void,
  ): Promise<Found & { command: readonly string[] }> {
    const setup = await this.#read({ ...settings, schedule: "" });
    const found = await search(setup, { starvation, onStates: onProgress });
    const command = this.#commandsOf(setup).explore({ starvation, maxStates: PAGE_STATES });
    return { ...found, command };
  }

  async #runFor(wanted: Wanted, tick: number): Promise<Current> {
    const key = runKeyOf(wanted.settings);
    const kept = this.#current;
    // A wrong move in the address is no fault of the run, which can go on with another.
    const isSound = kept?.failure === undefined || kept.setup.mode !== "turns";
    if (kept?.key === key && isSound && kept.run.canShow(tick, wanted)) return kept;
    const setup = await this.#read(wanted.settings);
    const resolved = {
      mode: setup.mode,
      ...filledFor(setup),
      command: this.#commandsOf(setup).run(),
    };
    return this.#current = { key, setup, resolved, run: await RUNS[setup.mode].start(setup) };
  }

  #read(settings: Settings): Promise<Setup> {
    const { game, files } = this.#data;
    return readSetup(settings, { game: this.#catalog.game(game), files });
  }

  #commandsOf(setup: Setup): Commands {
    return new Commands(setup, this.#data.plugins?.names);
  }

  async #loadTwin(): Promise<Catalog> {
    return this.#twin ??= await atAnotherDate(() => loadCatalog(this.#data.plugins));
  }

  async #playAgain(
    played: PlayedRun,
    { match: own, check }: { match: Match; check: typeof quickCheck },
  ): Promise<void> {
    const { game: { name }, rules, conditions } = own;
    if (pluginLabelsOf(own.game, rules).length === 0) return;
    const plain = (await this.#loadTwin()).game(name);
    const game = await gameFor(plain);
    const twin = quietly(() => new Match(game, rules, conditions));
    advance(check(played, { own, twin, canCopy: game === plain }), () => false);
  }
}
