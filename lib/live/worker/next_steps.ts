// The steps that threads could take next, as buttons that make the reader their scheduler.
import { shown } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { token } from "../../drawing/widgets.ts";
import { colourOf } from "../../page/threads/lanes.ts";
import { type Machine, PlainCells } from "../../threads/machine.ts";
import { formatSchedule, type Move } from "../../threads/schedule.ts";
import type { ThreadRun } from "../../threads/thread_run.ts";
import { describeStep, nameAwaited } from "../../threads/words.ts";
import { choosing } from "./run.ts";

/** The most ways of one step that get a button. */
const MOST_WAYS = 100;

/** One way that a thread's next step can go, and the words for it. */
interface Way {
  readonly ways: readonly number[];
  readonly text: string;
}

/** A line for each thread of a run that these moves have led to a halt, or to its end. */
export function drawNextSteps({ machine, status }: ThreadRun, moves: readonly Move[]): Markup {
  const { program } = machine;
  const leadingTo = (next: readonly Move[], key: string): Markup =>
    choosing({ schedule: formatSchedule(next, program), tick: `${next.length}` }, key);
  const lines = program.threads.map(({ id, name }, thread) => {
    const canGo = status === "halted" && machine.canStep(thread);
    const found = canGo ? waysOf(machine, thread) : [];
    const buttons = found.slice(0, MOST_WAYS).map(({ ways, text }) =>
      markup`<button ${leadingTo([...moves, { thread, ways }], `thread ${id}`)}
        aria-label="${shown(name)}: ${text}">${text}</button>`
    );
    const more = found.length > MOST_WAYS && markup`<em>The address can name its other ways.</em>`;
    return markup`<li><span>${token(id, { seat: colourOf(program, thread) })} ${shown(name)}</span>
      <div class="pills">${
      canGo ? [buttons, more] : markup`<em>${whyNot(machine, thread)}</em>`
    }</div></li>`;
  });
  const undoing = moves.length === 0 ? "disabled" : leadingTo(moves.slice(0, -1), "undo");
  return markup`<section class="card"><header><h2>Who goes next?</h2>
    <span class="pills"><button class="undo" ${undoing}>Undo</button></span></header>
    <ul class="next-steps scrolls-down">${lines}</ul></section>`;
}

function whyNot(machine: Machine, thread: number): string {
  if (machine.hasEnded(thread)) return "has ended";
  return machine.canStep(thread)
    ? "is stopped"
    : `waits for ${nameAwaited(machine, thread) || "ever"}`;
}

/**
 * Tries a step on a copy of the memory, once for each way. A choice may lead to others, so the ways
 * are counted through like the digits of a number, of which each has the base that the step offers.
 */
function waysOf({ next, memory }: Machine, thread: number): Way[] {
  const found: Way[] = [];
  for (let start: number[] = []; found.length <= MOST_WAYS;) {
    const ways: number[] = [];
    const bases: number[] = [];
    const cells = new PlainCells(memory.slice(), (base) => {
      bases.push(base);
      ways.push(start[ways.length] ?? 0);
      return ways.at(-1)!;
    });
    found.push({ ways, text: describeStep(next[thread].take(cells)) });
    const digit = ways.findLastIndex((way, i) => way + 1 < bases[i]);
    if (digit < 0) break;
    start = [...ways.slice(0, digit), ways[digit] + 1];
  }
  return found;
}
