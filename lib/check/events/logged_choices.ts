import type { EventData } from "../../engine/data.ts";
import { copyData } from "../../engine/plain_data.ts";
import { WAYS_COLUMN } from "../../engine/program.ts";
import type { Simulation } from "../../engine/simulation.ts";
import { defuse, quote } from "../../engine/text.ts";
import { chooseAlone, type GameThreads } from "../../engine/thread_program.ts";
import { moveCell } from "../../engine/turns/moves.ts";
import { choicesFor, personsTurn } from "../../engine/turns/people.ts";
import { isSameCell } from "../../input/spelling.ts";
import { EVENT_COLUMNS } from "../../log/columns.ts";
import type { EventReader } from "../../input/log/event_reader.ts";
import type { TableRow } from "../../input/table_reader.ts";
import type { Scheduler } from "../../threads/schedule.ts";
import { THREAD_ROLE } from "../../threads/words.ts";

const MAX_ROWS_A_TICK = 1_000;

/** The next tick's choices, or else why the log's next row cannot begin a tick. */
export type Chooser = () => readonly unknown[] | string;

/**
 * Makes each tick's choices again. The log gives what the seed cannot: what people chose, and the
 * order of turns in a free run that has no steps.
 */
export async function chooserFor(simulation: Simulation, log: EventReader): Promise<Chooser> {
  const { game, conditions } = simulation.match;
  if (conditions.threads === "free") {
    const threads = await game.loadThreads!();
    return () => nextTurn(simulation, { log, threads });
  }
  if (game.turns !== undefined) return () => nextMove(simulation, log);
  return game.conditionKeys?.some((key) => key in conditions)
    ? () => withHumans(simulation, log)
    : () => simulation.choose();
}

/** Gives each step to the thread that the log's next row names, for as long as that one can step. */
export function loggedScheduler(log: EventReader): Scheduler {
  let logged: number[] = [];
  return {
    pickThread(machine) {
      const row = log.peek();
      if (row === undefined) return undefined;
      const { role, id } = eventOf(row, log);
      const thread = machine.program.threads.findIndex((thread) => thread.id === id);
      logged = log.cell(row, WAYS_COLUMN).match(/\d+/g)?.map(Number) ?? [];
      return role === THREAD_ROLE && thread >= 0 && machine.canStep(thread) ? thread : undefined;
    },
    // A way that the step does not have makes its row differ.
    pickWay: (ways) => Math.min(logged.shift() ?? 0, ways - 1),
  };
}

function withHumans(simulation: Simulation, log: EventReader): unknown[] {
  const { game, prepared } = simulation.match;
  const choices = [...simulation.choose()];
  const recalled = new Set<number>();
  for (let ahead = 0; ahead < MAX_ROWS_A_TICK; ahead++) {
    const row = log.peek(ahead);
    if (row === undefined || Number(log.cell(row, "tick")) !== simulation.state.tick + 1) break;
    const human = game.recallChoice?.(eventOf(row, log), prepared);
    if (human === undefined || recalled.has(human.actor)) continue;
    choices[human.actor] = human.choice;
    recalled.add(human.actor);
  }
  return choices;
}

/** A bot's move is made again, and a person's is the one that the log's next row has. */
function nextMove(simulation: Simulation, log: EventReader): readonly unknown[] | string {
  const turn = personsTurn(simulation);
  if (turn === undefined) return simulation.choose();
  const { seat, moves } = turn;
  const detail = log.cell(log.peek()!, "detail");
  const move = moves.find((move) => defuse(String(moveCell(move))) === detail) ??
    moves.find((move) => isSameCell(moveCell(move), detail));
  if (move !== undefined) return choicesFor(simulation.match, { seat, move: copyData(move) });
  return `${quote(detail)} is not among the legal moves of player ${seat + 1}, ${quote(moves)}`;
}

function eventOf(row: TableRow, log: EventReader): EventData {
  const [role, id, action, detail] = EVENT_COLUMNS.map((column) => log.cell(row, column));
  return { role, id: id === "" ? undefined : Number(id), action, detail };
}

function nextTurn(
  { match, state, streams }: Simulation,
  { log, threads }: { log: EventReader; threads: GameThreads },
): unknown[] | string {
  const row = log.peek()!;
  const event = eventOf(row, log);
  const { role, action } = event;
  const name = `${role} ${log.cell(row, "id")}`.trim();
  const actor = threads.actorOf?.(event, match);
  if (role === "game") return `the row is the game's ${quote(action)}, but not everyone has left`;
  if (actor === undefined) return `${quote(name)} is not in this game`;
  if (!match.isInPlay(state, actor)) return `${name} has already left`;
  return chooseAlone(match, { state, actor, random: streams[actor] });
}
