// What explore prints of a fault.
import { counted, type Paint, printable, wrapped } from "../../engine/text.ts";
import type { FaultFound } from "../../threads/explore.ts";
import type { ThreadRun } from "../../threads/thread_run.ts";
import { describeStep, describeWait, nameTarget, type TakenStep } from "../../threads/words.ts";
import { LINE_WIDTH, withinTurns } from "./coverage.ts";

/** Beyond these, steps that are not the fault's are folded, and idle threads get no column. */
const UNFOLDED_STEPS = 12, IDLE_COLUMNS = 6;

/** A row of the table: some steps in a row by one thread. */
interface Row {
  readonly steps: TakenStep[];
  readonly isKey: boolean;
}

/** A fault and the steps to it, as a table with a column for each thread. */
export function faultLines(
  { verdict, states, isShortest, turns }: FaultFound,
  { steps, run, paint }: { steps: readonly TakenStep[]; run: ThreadRun; paint: Paint },
): string[] {
  const { machine, machine: { program, next }, races: [race], deadlock = [] } = run;
  const marked = race?.steps ?? [], isKey = keySteps(steps, run);
  const threads = [...program.threads.keys()].filter((thread, _, { length }) =>
    length <= IDLE_COLUMNS || deadlock.includes(thread) ||
    steps.some((taken) => taken.thread === thread)
  );
  const table = [
    ["step", ...threads.map((thread) => program.threads[thread].name)],
    ...fold(steps, isKey).map(({ steps: [first, ...others] }) => {
      const label = [first, ...others.slice(-1)].map(({ number }) => number).join("-");
      const text = others.length > 0
        ? summarize([first, ...others])
        : describeStep(first.step, program) + (marked.includes(first) ? " (!)" : "");
      return [label, ...threads.map((thread) => thread === first.thread ? text : "")];
    }),
    ...verdict === "race" ? [] : [[
      "",
      ...threads.map((thread) =>
        deadlock.includes(thread) ? `wait ${nameTarget(next[thread], program)} (!)` : ""
      ),
    ]],
  ].map((cells) => cells.map(printable));
  const widths = table[0].map((_, i) => Math.max(...table.map((cells) => cells[i].length)));
  const [header, ...rows] = table.map((cells) =>
    cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ").trimEnd()
  );
  const harm = verdict === "race" ? [race.message] : deadlock.map((t) => describeWait(machine, t));
  const title = `A ${verdict} after ${counted(steps.length, "step")}.`;
  const searched = `(${counted(states, "state")} searched)`;
  const claim = isShortest
    ? `No fault takes fewer ${searched}.`
    : `No fault ${withinTurns(turns!)} takes fewer ${searched}. With more turns, one may.`;
  const [opening, ...rest] = wrapped(`${title} ${claim}`.split(" "), LINE_WIDTH);
  return [
    paint("bold", title) + opening.slice(title.length),
    ...rest,
    "",
    paint("bold", header),
    widths.map((width) => "-".repeat(width)).join("-+-"),
    ...rows.map((row) => row.includes(" (!)") ? paint("red", row) : row),
    "",
    ...harm.flatMap((sentence) => wrapped(printable(sentence).split(" "), LINE_WIDTH)),
  ];
}

/** The steps that make a fault: the locks of its cycle, or its racing steps and their reads. */
function keySteps(
  steps: readonly TakenStep[],
  { machine, races: [race], deadlock = [] }: ThreadRun,
): (taken: TakenStep) => boolean {
  const keys = new Set([steps.at(-1)]);
  for (const racer of race?.steps ?? []) {
    const read = steps.slice(0, racer.number).findLast(({ thread, step }) =>
      thread === racer.thread && step.kind === "read" && step.cell === racer.step.cell
    );
    keys.add(racer).add(read);
  }
  for (const thread of deadlock) {
    const { cell } = machine.next[thread];
    keys.add(steps.findLast(({ step }) => step.kind === "lock" && step.cell === cell));
  }
  return (taken) => steps.length <= UNFOLDED_STEPS || keys.has(taken);
}

function fold(steps: readonly TakenStep[], isKey: (taken: TakenStep) => boolean): Row[] {
  const rows: Row[] = [];
  for (const taken of steps) {
    const row = rows.at(-1);
    if (row?.steps[0].thread === taken.thread && !row.isKey && !isKey(taken)) row.steps.push(taken);
    else rows.push({ steps: [taken], isKey: isKey(taken) });
  }
  return rows;
}

/** Folded steps, by what the game calls the first thing that they did. */
function summarize(steps: readonly TakenStep[]): string {
  const [event] = steps.flatMap(({ step }) => step.outcomes ?? []).flatMap(({ events }) => events);
  return `(${steps.length} steps${event === undefined ? "" : `: ${event.action}`})`;
}
