import type { Cell, Measures } from "../../engine/data.ts";
import type { Game } from "../../engine/game.ts";
import type { KernelModule } from "../../engine/kernel.ts";
import { Match } from "../../engine/match.ts";
import { resolveRules, withCheckedTables } from "../../engine/rules.ts";
import { hasSimd } from "../../engine/simd.ts";
import { Simulation } from "../../engine/simulation.ts";
import { NO_AUDIT, withSpaceAudit } from "../../engine/space.ts";
import type { Catalog } from "../../games/catalog.ts";
import { ruleCell } from "../../log/columns.ts";
import { CsvBuffer } from "../../log/csv_buffer.ts";
import { EventLog } from "../../log/event_log.ts";
import { withStandIns } from "../../plugins/seal.ts";
import { gameFor } from "../../threads/game_for.ts";
import { ColumnBuffer } from "../../experiments/columns.ts";
import { KernelPlayer } from "./kernel_player.ts";
import type { PausingCheck, RunSample, Sampler } from "./run_sample.ts";
import { Stopwatch } from "./stopwatch.ts";
import type { ByTable } from "../../experiments/tables.ts";
import { type CombinationTotals, tallyColumn } from "../../statistics/tally.ts";
import {
  blame,
  type Job,
  type Piece,
  type PieceRequest,
  type Task,
} from "../../experiments/task.ts";

// A piece ends with the first tick that takes it past either limit, even inside a run: the main
// thread hears Ctrl-C only between pieces, and Deno ends a worker only between its messages.
const PIECE_MS = 100;
const PIECE_BYTES = 2 ** 20;

// A message costs about as much as a kernel takes over these.
const MIN_KERNEL_RUNS = 256;

// Nothing reads a run's state after its last measures.
const LAST_MEASURES = { isSpare: true };

/** Where a player is: the place of a task in its request, and a seed. It outlasts a dead worker. */
export type Position = Float64Array;

/** A task's rules, ready to be played. */
interface Variant {
  readonly rulesText: string;
  readonly match: Match;
  /** The cells that start its rows. */
  readonly key: readonly Cell[];
  readonly kernel?: KernelPlayer;
  /** The runs that are played again, if a plug-in takes part. */
  readonly sample?: RunSample;
}

/** A run that a piece stopped inside, or inside whose check it stopped. */
interface Unfinished {
  readonly simulation: Simulation;
  readonly measures?: Measures;
  readonly check?: PausingCheck;
}

/** What a player is made of. */
interface Loaded {
  readonly game: Game;
  readonly sampleOf?: Sampler;
  readonly position: Position;
  readonly kernels?: KernelModule;
}

/** Plays a job's tasks on any thread, a piece at a time. */
export class TaskPlayer {
  readonly #game: Game;
  readonly #sampleOf?: Sampler;
  readonly #job: Job;
  readonly #position: Position;
  readonly #kernels?: KernelModule;
  readonly #columns: readonly ColumnBuffer[];
  readonly #tallied: readonly ColumnBuffer[];
  readonly #buffers: ByTable<CsvBuffer>;
  readonly #log?: EventLog;
  #unfinished?: Unfinished;
  #latest?: Variant;
  #stopwatch = new Stopwatch(PIECE_MS);
  /** The runs that have ended in this piece. */
  #played = 0;

  /**
   * Loads what the job needs. A kernel gives neither ticks nor events. With a `twin` catalog, some of
   * the runs that use a plug-in are played again by that.
   */
  static async load(
    job: Job,
    options: { catalog: Catalog; twin?: Catalog; position?: Position },
  ): Promise<TaskPlayer> {
    const { catalog, twin, position = new Float64Array(2) } = options;
    const { measures, tables = [] } = job;
    const game = await gameFor(catalog.game(job.game), job.rules);
    const needsTicks = "tick" in measures || tables.some((table) => table !== "runs");
    return new TaskPlayer(job, {
      game,
      sampleOf: twin && await (await import("./run_sample.ts")).loadSampler(job, twin),
      position,
      kernels: needsTicks || !hasSimd() ? undefined : await game.loadKernel?.(),
    });
  }

  private constructor(job: Job, { game, sampleOf, position, kernels }: Loaded) {
    const { measures, tables = [], start } = job;
    this.#game = game;
    this.#sampleOf = sampleOf;
    this.#job = { ...job, rules: withCheckedTables(game, job.rules) };
    this.#position = position;
    this.#kernels = kernels;
    this.#columns = Object.entries(measures).map(([name, kind]) =>
      new ColumnBuffer(name, { isText: kind === "text" })
    );
    this.#tallied = this.#columns.filter(({ name }) => job.tallied?.includes(name));
    this.#buffers = Object.fromEntries(tables.map((table) => [table, new CsvBuffer()]));
    this.#log = this.#buffers.events &&
      new EventLog(this.#buffers.events, { games: [game], startMs: Date.parse(start!) });
  }

  /**
   * Plays the tasks in order, as far as a piece's limits allow. While a run is unfinished it plays
   * no other, as a plug-in may keep things in its module from a run's setup to its end.
   */
  play(request: PieceRequest): Piece {
    const play = (): Piece => withSpaceAudit(NO_AUDIT, () => this.#play(request));
    return this.#sampleOf === undefined ? play() : withStandIns(play);
  }

  #play(request: PieceRequest): Piece {
    const isDeclined = this.#unfinished !== undefined && !request.isCarriedOn;
    const tasks = isDeclined ? [] : request.tasks;
    this.#stopwatch = new Stopwatch(PIECE_MS);
    this.#played = 0;
    const runs = tasks.reduce((sum, { count }) => sum + count, 0);
    for (const column of this.#columns) column.reset(runs);
    const taskTotals: CombinationTotals[] = [];
    let fault: Piece["fault"];
    for (const [place, task] of tasks.entries()) {
      const from = this.#played;
      this.#position.set([place, task.firstSeed]);
      let variant: Variant | undefined;
      try {
        variant = this.#variantOf(task.rules);
        if (variant.kernel === undefined) this.#playByRules(task, variant);
        else this.#playByKernel(task, variant.kernel);
      } catch (error) {
        fault = { error: blame(variant?.sample?.explain(error, this.#position[1]) ?? error, task) };
      }
      if (this.#played > from) taskTotals.push(this.#recordRuns(task, from));
      if (this.#played - from < task.count || this.#stopwatch.isUp || this.#mustEnd()) break;
    }
    const played = this.#played;
    const wanted = this.#job.hasColumns ? this.#columns : [];
    const tables = Object.entries(this.#buffers).map(([table, buffer]) => [table, buffer.take()]);
    return {
      played,
      tables: Object.fromEntries(tables),
      columns: Object.fromEntries(wanted.map((column) => [column.name, column.copy(played)])),
      taskTotals,
      isMidRun: (!isDeclined && this.#unfinished !== undefined) || fault !== undefined,
      fault,
      minRuns: this.#latest?.kernel ? MIN_KERNEL_RUNS : 1,
      elapsedMs: this.#stopwatch.elapsedMs,
    };
  }

  #playByKernel({ firstSeed, count }: Task, kernel: KernelPlayer): void {
    let done = 0;
    do {
      const seeds = { firstSeed: firstSeed + done, count: count - done };
      const played = kernel.play(seeds, this.#played);
      done += played;
      this.#played += played;
    } while (done < count && !this.#stopwatch.isUp);
  }

  #playByRules({ firstSeed, count }: Task, variant: Variant): void {
    let { simulation, measures, check }: Partial<Unfinished> = this.#unfinished ?? {};
    this.#unfinished = undefined;
    for (let run = 0; run < count && (run === 0 || !this.#mustEnd()); run++) {
      this.#position[1] = firstSeed + run;
      simulation ??= this.#setUp(variant, firstSeed + run);
      while (!simulation.isOver) {
        simulation.step();
        this.#recordTick(simulation, variant);
        if (!simulation.isOver && this.#mustEnd()) {
          this.#unfinished = { simulation };
          return;
        }
      }
      measures ??= simulation.measure(LAST_MEASURES);
      // A run counts only once it has passed, so that a batch which is resumed checks it again.
      check ??= variant.sample?.checkOf(simulation, measures);
      if (check !== undefined && !check(() => this.#mustEnd())) {
        this.#unfinished = { simulation, measures, check };
        return;
      }
      this.#keepMeasures(simulation, measures);
      simulation = measures = check = undefined;
    }
  }

  // Most tasks have the rules of the one before, and preparing rules can cost more than a run.
  #variantOf(own: Task["rules"]): Variant {
    const rulesText = JSON.stringify(own);
    if (this.#latest?.rulesText === rulesText) return this.#latest;
    const rules = resolveRules(this.#game, this.#job.rules, own);
    const key = Object.values(own).map(ruleCell);
    const match = new Match(this.#game, rules);
    const kernel = this.#kernels?.kernelFor(match.prepared);
    const sample = this.#sampleOf?.(match, own);
    this.#latest = {
      rulesText,
      match,
      key,
      sample,
      kernel: kernel && new KernelPlayer(kernel, { match, columns: this.#columns }),
    };
    return this.#latest;
  }

  #setUp(variant: Variant, seed: number): Simulation {
    const log = this.#log?.sink({ game: this.#game.name, seed, key: variant.key });
    const sink = log && (variant.sample?.hearing(log, seed) ?? log);
    const simulation = new Simulation(variant.match, seed, { sink });
    this.#recordTick(simulation, variant);
    return simulation;
  }

  #keepMeasures(simulation: Simulation, measures: Measures): void {
    const position = this.#played++;
    for (const column of this.#columns) {
      const { name, values } = column;
      values[position] = name === "tick" ? simulation.state.tick : column.encode(measures[name]);
    }
  }

  #recordTick(simulation: Simulation, { key }: Variant): void {
    const { ticks } = this.#buffers;
    if (ticks === undefined) return;
    const measures = simulation.measure();
    for (const cell of key) ticks.cell(cell);
    ticks.cell(simulation.seed);
    ticks.cell(simulation.state.tick);
    for (const { name } of this.#columns) ticks.cell(measures[name]);
    ticks.endRow();
  }

  /** Writes the rows of a task's runs, which the columns hold from there on, and tallies them. */
  #recordRuns({ firstSeed }: Task, from: number): CombinationTotals {
    const { runs } = this.#buffers;
    const columns = this.#columns;
    const to = this.#played;
    if (runs !== undefined) {
      const key = runs.pack(this.#latest!.key);
      for (let position = from; position < to; position++) {
        runs.cells(key);
        runs.number(firstSeed + (position - from));
        for (let i = 0; i < columns.length; i++) {
          const { values, labels } = columns[i];
          if (labels === undefined) runs.number(values[position]);
          else runs.cell(labels[values[position]]);
        }
        runs.endRow();
      }
    }
    return this.#tallied.map(({ values }) => tallyColumn(values.subarray(from, to)));
  }

  #mustEnd(): boolean {
    const { ticks, events } = this.#buffers;
    return this.#stopwatch.step() || (ticks?.length ?? 0) + (events?.length ?? 0) >= PIECE_BYTES;
  }
}
