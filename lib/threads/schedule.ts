import { InputError } from "../engine/errors.ts";
import type { Random } from "../engine/stream.ts";
import { counted, grouped, quote } from "../engine/text.ts";
import { Machine, PlainCells } from "./machine.ts";
import type { StepProgram } from "./step.ts";

/** Decides all that a program leaves open. */
export interface Scheduler {
  /** The thread that takes the next step, among those that can. With none, the run halts. */
  pickThread(machine: Machine): number | undefined;
  /** Which way that step goes, from 0, where it has several. */
  pickWay(ways: number): number;
}

/** One step of a schedule. */
export interface Move {
  readonly thread: number;
  /** The way that it goes at each of its choices. Those that are not here go the first way. */
  readonly ways?: readonly number[];
}

/** The most steps of a given schedule. */
const MAX_STEPS = 1_000_000;

/** Picks by one draw among the threads that can step, in their order, and by another for a way. */
export function randomScheduler(random: Random): Scheduler {
  const ready: number[] = [];
  return {
    pickThread(machine) {
      let count = 0;
      for (let thread = 0; thread < machine.next.length; thread++) {
        if (machine.canStep(thread)) ready[count++] = thread;
      }
      return ready[random.draw(count)];
    },
    pickWay: (ways) => random.draw(ways),
  };
}

/** Follows some moves, and then another scheduler if there is one. */
export function givenScheduler(moves: readonly Move[], then?: Scheduler): Scheduler {
  let taken = 0;
  let waysLeft: number[] | undefined;
  return {
    pickThread(machine) {
      const move = moves[taken++];
      waysLeft = move && [...move.ways ?? []];
      return move?.thread ?? then?.pickThread(machine);
    },
    pickWay: (ways) => waysLeft === undefined ? then!.pickWay(ways) : waysLeft.shift() ?? 0,
  };
}

/**
 * Moves as the option `schedule` takes them: `1x15.2x1` is 15 steps of thread 1, then one of thread
 * 2, and `1c2` is a step of thread 1 whose choice goes way 2.
 */
export function formatSchedule(moves: readonly Move[], { threads }: StepProgram): string {
  const parts: { thread: number; count: number; choices: string }[] = [];
  for (const { thread, ways = [] } of moves) {
    const choices = ways.some((way) => way > 0) ? `c${ways.join("c")}` : "";
    const last = parts.at(-1);
    if (last?.thread === thread && last.choices === "" && choices === "") last.count++;
    else parts.push({ thread, count: 1, choices });
  }
  return parts
    .map(({ thread, count, choices }) => threads[thread].id + (choices || `x${count}`))
    .join(".");
}

/** Reads a schedule, and refuses one that the program cannot follow. */
export function parseSchedule(text: string, program: StepProgram): Move[] {
  const { threads } = program;
  const machine = new Machine(program);
  const moves: Move[] = [];
  for (const part of text.trim().split(/[.,]/)) {
    const [, id, count = 1, choices] = /^(\d+)(?:x(\d+)|((?:c\d+)+))?$/i.exec(part) ?? [];
    if (id === undefined) {
      throw refusal(`takes THREADxSTEPS joined by dots, like 1x15.2x1, not ${quote(text)}.`);
    }
    const thread = threads.findIndex((thread) => thread.id === Number(id));
    if (thread < 0) {
      const range = `${threads[0].id} to ${threads.at(-1)!.id}`;
      throw refusal(`names thread ${id}, but the threads are ${range}.`);
    }
    if (moves.length + Number(count) > MAX_STEPS) {
      throw refusal(`passes the limit of ${counted(MAX_STEPS, "step")}.`);
    }
    const move = { thread, ways: choices?.match(/\d+/g)?.map(Number) };
    for (let i = 0; i < Number(count); i++) {
      const problem = tryMove(machine, move);
      if (problem !== undefined) {
        throw refusal(
          `gives step ${grouped(moves.length + 1)} to thread ${id}, which ${problem}. A schedule ` +
            "goes with the seed, rules and locks that it was found for.",
        );
      }
      moves.push(move);
    }
  }
  return moves;
}

/** Makes a move, or else says what is wrong with it. */
function tryMove(machine: Machine, { thread, ways = [] }: Move): string | undefined {
  if (!machine.canStep(thread)) return machine.hasEnded(thread) ? "has finished" : "must wait";
  const offered: number[] = [];
  const choose = (count: number): number => Math.min(ways[offered.push(count) - 1] ?? 0, count - 1);
  machine.step(thread, new PlainCells(machine.memory, choose));
  const isOffered = ways.every((way, i) => way < (offered[i] ?? 0));
  return isOffered ? undefined : "has no such choice there";
}

function refusal(problem: string): InputError {
  return new InputError((names) => `${names.of("schedule")} ${problem}`);
}
