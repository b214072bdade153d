import { Simulation } from "../engine/simulation.ts";
import { WorkError } from "../engine/errors.ts";
import type { Cell, Game } from "../engine/game.ts";
import { Match } from "../engine/match.ts";
import type { Rules } from "../engine/rule_spec.ts";
import { resolveRules } from "../engine/rules.ts";
import { CsvBuffer, type PackedCells } from "../log/csv_buffer.ts";
import { EventLog } from "../log/event_log.ts";
import { ruleWords } from "./command_words.ts";
import { type Chunk, type Job, type Piece, VALUE_BYTES } from "./job.ts";
import { Stopwatch } from "./stopwatch.ts";
import { Sweep } from "./sweep.ts";
import type { ByTable } from "./tables.ts";
import { Tally } from "./tally.ts";

// A piece ends with the first tick that takes it past either limit, even inside a run: the main
// thread hears Ctrl-C only between pieces, and Deno ends a worker only between its messages.
const PIECE_MS = 100, PIECE_BYTES = 2 ** 20;

/** A combination, ready to be played. */
interface Seat {
  readonly combination: number;
  readonly match: Match;
  readonly key: readonly Cell[];
  readonly keyCells: PackedCells;
  /** The place of each of its measures among the experiment's. */
  readonly places: readonly number[];
  /** The measures as last taken, in those places. */
  readonly cells: Cell[];
}

/** How far a chunk has got. */
interface Cursor {
  readonly chunk: Chunk;
  readonly seats: readonly Seat[];
  readonly tallies?: readonly Tally[];
  seedsDone: number;
  seat: number;
  /** The run that the last piece stopped inside. */
  simulation?: Simulation;
}

/** Plays a job's chunks in the order given, a piece at a time, on any thread. */
export class ChunkPlayer {
  readonly #game: Game;
  readonly #job: Job;
  readonly #sweep: Sweep;
  readonly #rules: Rules;
  readonly #buffers: ByTable<CsvBuffer>;
  readonly #log?: EventLog;
  readonly #chunks: Chunk[] = [];
  #seats: readonly Seat[] = [];
  #cursor?: Cursor;
  #values: Cell[] = [];
  #played = 0;
  #fault?: { reason: unknown };

  constructor(game: Game, job: Job) {
    const { experiment, tables } = job;
    this.#game = game;
    this.#job = job;
    this.#sweep = new Sweep(experiment);
    this.#rules = resolveRules(game, { ...experiment.rules, ...this.#sweep.at(0) });
    this.#buffers = Object.fromEntries(tables.map((table) => [table, new CsvBuffer()]));
    this.#log = this.#buffers.events &&
      new EventLog(this.#buffers.events, { games: [game], startMs: Date.parse(experiment.start!) });
  }

  /** Queues a chunk. */
  add(chunk: Chunk): void {
    this.#chunks.push(chunk);
  }

  /**
   * Plays the next piece of the oldest unfinished chunk. A fault is thrown by the call after the
   * one that met it, so that the runs before it come out wherever the chunks were cut.
   */
  next(): Piece {
    if (this.#fault !== undefined) throw this.#fault.reason;
    const stopwatch = new Stopwatch(PIECE_MS);
    const cursor = this.#cursor ??= this.#begin(this.#chunks.shift()!);
    const { chunk, seats, tallies } = cursor, isCarriedOn = cursor.simulation !== undefined;
    try {
      this.#play(cursor, stopwatch);
    } catch (error) {
      this.#fault = { reason: this.#blame(error, seats[cursor.seat].combination) };
    }
    const isLast = cursor.seedsDone === chunk.count;
    const piece: Piece = {
      tables: Object.fromEntries(this.#job.tables.map((to) => [to, this.#buffers[to]!.take()])),
      values: this.#values,
      totals: isLast && tallies
        ? new Map(tallies.map((tally, i) => [seats[i].combination, tally.totals()]))
        : undefined,
      played: this.#played,
      isCarriedOn,
      isMidRun: cursor.simulation !== undefined || this.#fault !== undefined,
      isLast,
      elapsedMs: stopwatch.elapsedMs,
    };
    this.#values = [];
    this.#played = 0;
    if (isLast) this.#cursor = undefined;
    return piece;
  }

  #begin(chunk: Chunk): Cursor {
    const { experiment, totals } = this.#job;
    if (this.#seats[0]?.combination !== chunk.combinations[0]) {
      this.#seats = chunk.combinations.map((combination) => this.#seat(combination));
    }
    const tallies = totals && this.#seats.map(() => new Tally(experiment));
    return { chunk, seats: this.#seats, tallies, seedsDone: 0, seat: 0, simulation: undefined };
  }

  #seat(combination: number): Seat {
    const rules = { ...this.#rules, ...this.#sweep.at(combination) };
    const names = Object.keys(this.#job.experiment.measures), key = this.#sweep.key(combination);
    try {
      return {
        combination,
        match: new Match(this.#game, rules),
        key,
        keyCells: new CsvBuffer().pack(key),
        places: Object.keys(this.#game.measures(rules)).map((name) => names.indexOf(name)),
        cells: names.map(() => undefined),
      };
    } catch (error) {
      throw this.#blame(error, combination);
    }
  }

  #play(cursor: Cursor, stopwatch: Stopwatch): void {
    const { chunk: { firstSeed, count }, seats, tallies } = cursor;
    // A piece that begins inside a run ends with it: a checkpoint needs the edge between two runs.
    const isCarriedOn = cursor.simulation !== undefined;
    do {
      const seat = seats[cursor.seat];
      const simulation = cursor.simulation ?? this.#setUp(seat, firstSeed + cursor.seedsDone);
      if (!this.#advance(simulation, seat, stopwatch)) {
        cursor.simulation = simulation;
        return;
      }
      cursor.simulation = undefined;
      this.#record(simulation, seat);
      tallies?.[cursor.seat].add(seat.cells, cursor.seat > 0 ? seats[0].cells : undefined);
      if (++cursor.seat === seats.length) {
        cursor.seat = 0;
        cursor.seedsDone++;
      }
    } while (cursor.seedsDone < count && !isCarriedOn && !stopwatch.step() && !this.#isFull());
  }

  #setUp(seat: Seat, seed: number): Simulation {
    const simulation = this.#log === undefined ? new Simulation(seat.match, seed) : new Simulation(
      seat.match,
      seed,
      { sink: this.#log.sink({ game: this.#game.name, seed, key: seat.key }) },
    );
    this.#recordTick(simulation, seat);
    return simulation;
  }

  /** Plays until the run is over, and says so, or until the piece must end. */
  #advance(simulation: Simulation, seat: Seat, stopwatch: Stopwatch): boolean {
    const { ticks, events } = this.#buffers, hasRows = ticks !== undefined || events !== undefined;
    while (!simulation.isOver) {
      simulation.step();
      this.#recordTick(simulation, seat);
      if (stopwatch.step() || (hasRows && this.#isFull())) break;
    }
    return simulation.isOver;
  }

  #recordTick(simulation: Simulation, seat: Seat): void {
    const { ticks } = this.#buffers;
    if (ticks === undefined) return;
    takeMeasures(simulation, seat);
    ticks.cells(seat.keyCells);
    ticks.cell(simulation.seed);
    ticks.cell(simulation.state.tick);
    ticks.row(seat.cells);
  }

  #record(simulation: Simulation, seat: Seat): void {
    const { runs } = this.#buffers;
    takeMeasures(simulation, seat);
    this.#played++;
    if (this.#job.hasValues) this.#values.push(...seat.cells);
    if (runs === undefined) return;
    runs.cells(seat.keyCells);
    runs.cell(simulation.seed);
    runs.row(seat.cells);
  }

  #isFull(): boolean {
    const { runs, ticks, events } = this.#buffers;
    const rowBytes = (runs?.length ?? 0) + (ticks?.length ?? 0) + (events?.length ?? 0);
    return rowBytes + VALUE_BYTES * this.#values.length >= PIECE_BYTES;
  }

  /** Adds the varied rules to a plug-in's fault, as its seed alone does not show it again. */
  #blame(error: unknown, combination: number): unknown {
    const words = ruleWords(this.#sweep.at(combination));
    if (!(error instanceof WorkError) || words.length === 0) return error;
    return new WorkError(`${error.message}, with ${words.join(" ")}`, { cause: error });
  }
}

function takeMeasures(simulation: Simulation, { places, cells }: Seat): void {
  const measures = simulation.measure();
  let index = 0;
  // Measures come in their declared order, and `for in` reads them without a look-up by name.
  for (const name in measures) cells[places[index++]] = measures[name];
}
