// What explore prints of a fault.
import { type Paint, printable } from "../../engine/text.ts";
import type { ExploredFault, ExploredStep } from "../../requests/explore/finding.ts";

/** Beyond so many steps, those that are not the fault's are folded. */
const UNFOLDED_STEPS = 12;

/** Beyond so many threads, the idle ones get no column. */
const IDLE_COLUMNS = 6;

const MARK = " (!)";

/** The steps to a fault, as a table with a column for each thread. */
export function faultTable({ threads, steps, waits }: ExploredFault, paint: Paint): string[] {
  const shown = threads.filter(({ id }) =>
    threads.length <= IDLE_COLUMNS || [...waits, ...steps].some(({ thread }) => thread === id)
  );
  const waitOf = ({ id }: { id: number }): string => {
    const wait = waits.find(({ thread }) => thread === id);
    return wait === undefined ? "" : `wait ${wait.target}${MARK}`;
  };
  const table = [
    ["step", ...shown.map(({ name }) => name)],
    ...fold(steps).map((row) => {
      const [first, ...others] = row;
      const label = [first, ...others.slice(-1)].map(({ number }) => number).join("-");
      const text = others.length > 0 ? summarize(row) : first.text + (first.isRacing ? MARK : "");
      return [label, ...shown.map(({ id }) => id === first.thread ? text : "")];
    }),
    ...waits.length === 0 ? [] : [["", ...shown.map(waitOf)]],
  ].map((cells) => cells.map(printable));
  const widths = table[0].map((_, i) => Math.max(...table.map((cells) => cells[i].length)));
  const [header, ...rows] = table.map((cells) =>
    cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ").trimEnd()
  );
  return [
    paint("bold", header),
    widths.map((width) => "-".repeat(width)).join("-+-"),
    ...rows.map((row) => row.includes(MARK) ? paint("red", row) : row),
  ];
}

/** The rows of the table, each with some steps in a row by one thread. */
function fold(steps: readonly ExploredStep[]): ExploredStep[][] {
  const standsAlone = ({ isKey }: ExploredStep): boolean => isKey || steps.length <= UNFOLDED_STEPS;
  const rows: ExploredStep[][] = [];
  for (const step of steps) {
    const row = rows.at(-1);
    const isFolded = row?.[0].thread === step.thread && !standsAlone(row[0]) && !standsAlone(step);
    if (isFolded) row.push(step);
    else rows.push([step]);
  }
  return rows;
}

/** Folded steps, by what the game calls the first thing that they did. */
function summarize(steps: readonly ExploredStep[]): string {
  const action = steps.find(({ action }) => action !== undefined)?.action;
  return `(${steps.length} steps${action === undefined ? "" : `: ${action}`})`;
}
