// A game with turns, as a conversation with the people at one terminal.
import { WorkError } from "../../engine/errors.ts";
import { grouped, listed, type Paint, printable, quote } from "../../engine/text.ts";
import { namesOfSeats, type PersonsTurn } from "../../engine/turns/people.ts";
import { hasSecrets, tellOutcome } from "../../page/turns/shown.ts";
import type { Sitting } from "../../page/turns/sitting.ts";
import { shownMeasure } from "../../page/words.ts";
import { StateCheck } from "../../plugins/state_check.ts";
import { drawSight } from "./draw.ts";
import { Menu } from "./menu.ts";

// A script may try every square of a board, but `yes | lockstep play` must end.
const MAX_TRIES = 1_000;

/** Where a game is shown, and its moves are typed. */
export interface LineConsole {
  readonly paint: Paint;
  print(lines: readonly string[]): void;
  /** Gives the next line that is typed, or `undefined` once the input has ended. */
  ask(question: string): Promise<string | undefined>;
  /**
   * Does some work on a screen that leaves no trace, if there is such a thing. With `handOver` it
   * first shows those words, and waits for that person.
   */
  inPrivate?<T>(work: () => Promise<T>, handOver?: string): Promise<T | undefined>;
}

/** How a conversation ended. The input may have run out, or a person may have typed `quit`. */
export type Ending = "over" | "no input" | "quit";

/** Plays a sitting with people. */
export class Conversation {
  readonly #sitting: Sitting;
  readonly #console: LineConsole;
  /** How much of the news has been printed, and how much each seat had heard at its last turn. */
  #printed = 0;
  readonly #heard: number[] = [];
  #lastSeat?: number;

  constructor(sitting: Sitting, console: LineConsole) {
    this.#sitting = sitting;
    this.#console = console;
  }

  /** Plays until the game ends or the people stop. `onPause` comes before and after a person's move. */
  async play({ onPause }: { onPause?(): void } = {}): Promise<Ending> {
    const sitting = this.#sitting;
    const { simulation } = sitting;
    const { match, seed } = simulation;
    const states = new StateCheck(match, { seed });
    const seats = namesOfSeats(match).map((name, seat) => `player ${seat + 1} is ${name}`);
    this.#console.print([`${this.#console.paint("bold", match.game.name)}: ${listed(seats)}.`]);
    this.#printNews();
    while (!simulation.isOver) {
      const { turn } = sitting;
      if (turn === undefined) sitting.playBot();
      else {
        onPause?.();
        const answer = await this.#takeTurn(turn);
        if (typeof answer === "string") return answer;
        sitting.playPerson(answer);
        onPause?.();
      }
      states.see(simulation.state, simulation.isOver);
      this.#printNews();
    }
    this.#printEnd();
    return "over";
  }

  #printNews(): void {
    const { news } = this.#sitting;
    this.#console.print(news.slice(this.#printed).map(printable));
    this.#printed = news.length;
  }

  /** People who share a terminal see their cards on a screen that is gone when the next one looks. */
  async #takeTurn(turn: PersonsTurn): Promise<number | Ending> {
    const { news, simulation: { match } } = this.#sitting;
    const { inPrivate, print } = this.#console;
    const { seat } = turn;
    const isShared = hasSecrets(match) && (match.conditions.humans as number[]).length > 1;
    if (!isShared || inPrivate === undefined) return await this.#askMove(turn);
    const missed = news.slice(this.#heard[seat]).map(printable);
    const handOver = seat === this.#lastSeat
      ? undefined
      : `Player ${seat + 1}, press Enter when only you can see the screen. `;
    this.#heard[seat] = news.length;
    this.#lastSeat = seat;
    const work = (): Promise<number | Ending> => {
      print(missed);
      return this.#askMove(turn);
    };
    return await inPrivate(work, handOver) ?? "no input";
  }

  async #askMove({ seat, moves }: PersonsTurn): Promise<number | Ending> {
    const { print, ask } = this.#console;
    const menu = new Menu(moves);
    print([...this.#drawFor(seat), ...menu.lines]);
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const answer = await ask(`Player ${seat + 1}, your move: `);
      if (answer === undefined) return "no input";
      const position = menu.find(answer);
      if (position !== undefined) return position;
      if (answer.trim().toLowerCase() === "quit") return "quit";
      if (answer.trim() === "") continue;
      print([`${quote(answer.trim())} is not a legal move. To stop, type quit.`, ...menu.lines]);
    }
    throw new WorkError(`play got ${grouped(MAX_TRIES)} wrong answers in a row, and gives up.`);
  }

  #drawFor(seat: number): string[] {
    const { paint } = this.#console;
    const game = this.#sitting.simulation.match.game.name;
    const lines = drawSight(this.#sitting.sightOf(seat), { game, paint });
    return ["", ...lines.map((line) => `  ${line}`), ""];
  }

  #printEnd(): void {
    const { simulation } = this.#sitting;
    const { print, paint } = this.#console;
    const measures = Object.entries(simulation.measure())
      .map(([name, value]) => `${name} ${shownMeasure(value)}`);
    const outcome = tellOutcome(simulation.match, simulation.state);
    print([...this.#drawFor(0), measures.join(", "), paint("bold", outcome)]);
  }
}
