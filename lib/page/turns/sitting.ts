import { quote } from "../../engine/text.ts";
import type { EventData, Sink, State } from "../../engine/data.ts";
import { locate, PluginError } from "../../engine/errors.ts";
import type { Match } from "../../engine/match.ts";
import { copyData } from "../../engine/plain_data.ts";
import { Simulation } from "../../engine/simulation.ts";
import { isSame } from "../../engine/turns/moves.ts";
import { choicesFor, type PersonsTurn, personsTurn } from "../../engine/turns/people.ts";
import { lastSight, type Sight, sightOf, tellEvent, tellMove } from "./shown.ts";

/** One game with turns between people and bots, played a move at a time by whoever shows it. */
export class Sitting {
  /** The real game. Nothing of it may be shown until it is over. */
  readonly simulation: Simulation;
  /** What has happened so far, in the sentences that every seat may hear. */
  readonly news: string[] = [];
  /** The events that have not been put into words. */
  readonly #events: EventData[] = [];

  /** The match is one `matchWithPeople`. The sink hears every event, hidden ones too. */
  constructor(match: Match, { seed, sink }: { seed: number; sink?: Sink }) {
    this.simulation = new Simulation(match, seed, {
      sink: (event, tick) => {
        sink?.(event, tick);
        this.#events.push(event);
      },
    });
    this.#located(() => this.#tell(this.#events.splice(0)));
  }

  /** The turn that the game waits for, if it is a person's. */
  get turn(): PersonsTurn | undefined {
    return this.#located(() => copyData(personsTurn(this.simulation)));
  }

  /** What a seat may be shown now. Once the game is over, that is everything. */
  sightOf(seat: number): Sight {
    const { match, state, isOver } = this.simulation;
    return this.#located(() => isOver ? lastSight(match, state) : sightOf(match, { state, seat }));
  }

  /**
   * For each of so many cells of the frame, the position among the `turn`'s moves of the one that a
   * click there makes, or -1.
   */
  movesAt(cells: number): number[] {
    const { seat, moves } = this.turn!;
    const { state, match: { game: { turns }, prepared: rules } } = this.simulation;
    const { moveAt, view = (): unknown => state } = turns!;
    if (moveAt === undefined) return [];
    return this.#located(() => {
      const seen = copyData(view(state, { rules, seat })) as State;
      return Array.from({ length: cells }, (_, cell) => {
        const move = moveAt(seen, cell, { rules, seat });
        const position = moves.findIndex((legal) => isSame(move, legal));
        if (position < 0 && typeof move !== "object") refuseOtherType(move, moves);
        return position;
      });
    });
  }

  /** Has the bot whose turn it is move. */
  playBot(): void {
    this.#apply(this.simulation.choose());
  }

  /** Plays a person's move, by its position among those of the `turn`. */
  playPerson(position: number): void {
    const { seat, moves } = this.turn!;
    this.#apply(choicesFor(this.simulation.match, { seat, move: moves[position] }));
  }

  #apply(choices: readonly unknown[]): void {
    const seat = choices.findIndex((choice) => choice !== null);
    this.simulation.apply(choices);
    this.#located(() => {
      this.news.push(tellMove(this.simulation.match, { seat, move: choices[seat] }));
      // The first is that of the move.
      this.#tell(this.#events.splice(0).slice(1));
    });
  }

  #tell(events: readonly EventData[]): void {
    this.news.push(...events.flatMap((event) => tellEvent(this.simulation.match, event) ?? []));
  }

  #located<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw locate(error, { seed: this.simulation.seed, tick: this.simulation.state.tick });
    }
  }
}

/** A cell's move may well be illegal just now, but "3" in place of 3 is a mistake. */
function refuseOtherType(move: unknown, moves: readonly unknown[]): void {
  const meant = moves.find((legal) => typeof legal !== "object" && String(legal) === String(move));
  if (meant === undefined) return;
  throw new PluginError(`moveAt() returned ${quote(move)}, but the legal move is ${quote(meant)}.`);
}
