import { InputError } from "../../engine/errors.ts";
import { quote } from "../../engine/text.ts";
import { hasSecrets, tellOutcome } from "../../page/turns/shown.ts";
import { Sitting } from "../../page/turns/sitting.ts";
import { StateCheck } from "../../plugins/state_check.ts";
import { FrameReader } from "../../page/frames/frame_reader.ts";
import type { Forces } from "../../page/frames/network.ts";
import { loadForces } from "../../report/replay/forces.ts";
import type { Scene } from "../scene.ts";
import { coloursSoFar } from "./colours.ts";
import { drawn, KeptLog, type LiveRun, type Wanted } from "./run.ts";
import type { Setup } from "./setup.ts";
import { drawTable, type Table } from "./turns_view.ts";

/**
 * A game with turns in which people have seats. The setting `moves` has their moves so far, each as
 * its position among the legal ones. Only what a seat may see ever leaves the worker.
 */
export class TurnsRun implements LiveRun {
  readonly #setup: Setup;
  readonly #sitting: Sitting;
  readonly #states: StateCheck;
  /** One for each seat, as a reader remembers the kinds that it has seen. */
  readonly #readers: readonly FrameReader[];
  /** The people's seats, from 0. */
  readonly #people: readonly number[];
  readonly #tables: Table[] = [];
  readonly #moves: string[] = [];
  readonly #log: KeptLog;

  /** Sets the game up. */
  static async start(setup: Setup): Promise<TurnsRun> {
    return new TurnsRun(setup, await loadForces());
  }

  private constructor(setup: Setup, forces: Forces) {
    const { match, seed } = setup;
    this.#setup = setup;
    this.#readers = Array.from({ length: match.actors }, (_, seat) => {
      const colours = coloursSoFar(hasSecrets(match) ? seat : undefined);
      return new FrameReader(match.game.name, forces, { colours, hasTurns: true });
    });
    this.#people = (match.conditions.humans as number[]).map((seat) => seat - 1);
    this.#states = new StateCheck(match, { seed });
    this.#log = new KeptLog(match, seed);
    this.#sitting = new Sitting(match, { seed, sink: this.#log.sink });
    this.#closeTick();
  }

  get lastTick(): number {
    return this.#tables.length - 1;
  }

  canShow(_tick: number, wanted: Wanted): boolean {
    const moves = movesOf(wanted);
    return this.#moves.every((move, i) => move === moves[i]);
  }

  advance(wanted: Wanted): boolean {
    const sitting = this.#sitting;
    const { turn, isOver } = this.#tables.at(-1)!;
    const move = movesOf(wanted)[this.#moves.length];
    if (isOver || turn !== undefined && move === undefined) return false;
    if (turn === undefined) sitting.playBot();
    else if (/^\d+$/.test(move) && move in turn.moves) {
      sitting.playPerson(Number(move));
      this.#moves.push(move);
    } else {
      throw new InputError(
        `The address has the move ${quote(move)}, which is not legal there. Its moves go with ` +
          "the seed and the rules that they were played under.",
      );
    }
    this.#closeTick();
    return true;
  }

  draw(tick: number, { settings }: Wanted): Scene {
    const { match } = this.#setup;
    const table = this.#tables[tick];
    const { turn, isOver, seat, newsCount, movesCount } = table;
    // People who share a screen each say when the others have looked away.
    const isShared = hasSecrets(match) && this.#people.length > 1 && !isOver;
    const isCovered = isShared && settings.viewer !== `${seat + 1}`;
    const earlier = this.#tables.findLastIndex((other, at) => at < tick && other.turn);
    const { drawing, offers } = drawTable(table, {
      tick,
      isCovered,
      moves: this.#moves.slice(0, movesCount),
      undoTick: earlier < 0 ? undefined : earlier,
      space: this.#readers[seat].space,
    });
    return {
      view: "frames",
      ...drawn(drawing, { tick, offers }),
      sentences: this.#sitting.news.slice(0, newsCount).reverse()
        .map((text, i) => [i === 0 ? "note" : "plain", text]),
      status: table.status,
      unit: "move",
      ticksPerSecond: 2,
      tick,
      lastTick: this.lastTick,
      isOver,
      isWaiting: turn !== undefined && tick === this.lastTick,
      isHiding: this.#isHiding,
    };
  }

  peoplesLog(): Blob {
    if (this.#isHiding) {
      throw new InputError("The log shows what is hidden, so it comes once the game is over.");
    }
    return this.#log.toBlob();
  }

  get #isHiding(): boolean {
    return hasSecrets(this.#setup.match) && !this.#sitting.simulation.isOver;
  }

  #closeTick(): void {
    const sitting = this.#sitting;
    const { turn, simulation, simulation: { match, state, isOver } } = sitting;
    this.#states.see(state, isOver);
    const seat = turn?.seat ?? this.#tables.at(-1)?.seat ?? this.#people[0];
    const sight = sitting.sightOf(seat);
    const world = "frame" in sight ? this.#readers[seat].read(sight.frame) : undefined;
    const mover = isOver ? undefined : match.game.turns!.toMove(state, match.prepared) + 1;
    this.#tables.push({
      seat,
      turn,
      isOver,
      world,
      data: "view" in sight ? structuredClone(sight.view) : undefined,
      cellMoves: turn && world && sitting.movesAt(world.cells.flat().length),
      measures: isOver ? simulation.measure() : undefined,
      status: isOver
        ? tellOutcome(match, state)
        : `Player ${mover}${turn ? ", your move." : " is to move."}`,
      newsCount: sitting.news.length,
      movesCount: this.#moves.length,
    });
  }
}

function movesOf({ settings: { moves } }: Wanted): string[] {
  return moves ? moves.split(".") : [];
}
