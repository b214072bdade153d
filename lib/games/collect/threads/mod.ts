// Collect with a thread for each player, who sends messages to a main thread or else changes the
// board itself.
import type { EventData } from "../../../engine/data.ts";
import {
  chooseAlone,
  type GameThreads,
  type ProgramOptions,
  type Thread,
  type ThreadProgram,
} from "../../../engine/thread_program.ts";
import { type Board, hasItem, type Move, MOVES, toggleItem } from "../plain/board.ts";
import type { Seating } from "../seating.ts";
import { servingOrder } from "../plain/serve.ts";
import { SharedBoard, TICK } from "./shared_board.ts";

/** The threads of collect. */
export const threads: GameThreads = {
  lockKinds: ["queues", "none"],
  crowdedRules: { size: 3, itemPercent: 100 },
  createProgram: (board, options) => createProgram(board as Board, options),
};

/** What a thread knows between turns: the items that it has not yet seen gone. */
type Local = Pick<Board, "itemBits">;

const MAIN = 0;

function createProgram(start: Board, options: ProgramOptions): ThreadProgram<Board, Local> {
  const { match, locks, streams } = options;
  const { rules } = match.prepared as Seating;
  const shared = new SharedBoard(start);
  const local = { itemBits: [...start.itemBits] };
  const players = streams.map((stream, seat) => (
    { id: seat + 1, name: `Player ${seat + 1}`, local, stream }
  ));
  const threads = locks === "none" ? players : [{ id: MAIN, name: "Main", local }, ...players];

  // A queue has room for one message, as its player sends no other until that has been served.
  const send = (thread: Thread, seat: number, message: Move): void => {
    thread.write(shared.cell(seat, "message"), MOVES.indexOf(message));
    thread.write(shared.cell(seat, "messages sent"), thread.turn);
  };
  const receive = (thread: Thread, board: Board): Move[] => {
    const messages: Move[] = [];
    for (const seat of servingOrder({ ...board, tick: thread.turn }, rules.priority)) {
      const cell = shared.cell(seat, "messages sent");
      const { turn } = thread;
      thread.poll(cell, { min: turn });
      messages[seat] = MOVES[thread.read(shared.cell(seat, "message"))];
      const message = `Player ${seat + 1}'s message was not the one for tick ${turn}.`;
      thread.assert((memory) => memory[cell] === turn ? undefined : { cell, message });
    }
    return messages;
  };
  const serve = (thread: Thread<Board>, board: Board, messages: readonly unknown[]): void => {
    const events: EventData[] = [];
    const scores = board.players.map(({ score }) => score);
    board.tick++;
    match.apply(board, messages, (event) => events.push(event));
    const seats = [...scores.keys()].filter((seat) => messages[seat] !== null);
    for (const seat of seats) {
      shared.update(thread, seat, { board, hasScored: board.players[seat].score > scores[seat] });
    }
    thread.report({
      tick: locks === "queues" ? thread.turn : undefined,
      events,
      update: (world) => seats.forEach((seat) => copy(board, world, seat)),
    });
  };

  return {
    threads,
    locks: [],
    memory: shared.memory,
    playTurn(local, thread) {
      const { id } = threads[thread.index];
      const seat = id - 1;
      if (id !== MAIN && locks === "queues") thread.poll(TICK, { min: thread.turn });
      const board = shared.look(thread, local);
      if (board === undefined) return false;
      if (id === MAIN) {
        serve(thread, board, receive(thread, board));
        thread.write(TICK, thread.turn + 1);
      } else {
        const messages = chooseAlone(match, { state: board, actor: seat, random: thread.random });
        if (locks === "queues") send(thread, seat, messages[seat] as Move);
        else serve(thread, board, messages);
      }
      return thread.turn < rules.maxTicks;
    },
    nameCell: (cell) => shared.nameCell(cell),
    showValue: (cell, value) => shared.showValue(cell, value),
    describeLostUpdate({ thread, cell }) {
      const { name } = threads[thread];
      const item = shared.nameCell(cell);
      return `An item scores twice: ${name} took ${item}, which another had just taken.`;
    },
  };
}

// Whoever stands on a square has taken any item that was there.
function copy(from: Board, to: Board, seat: number): void {
  const { row, col } = to.players[seat] = { ...from.players[seat] };
  if (!hasItem(to, row, col)) return;
  toggleItem(to, row, col);
  to.itemsLeft--;
}
