// What explore prints of a fault.
import { type Paint, printable, shown } from "../../engine/text.ts";
import type { ExploredFault, ExploredStep } from "../../requests/explore/finding.ts";

/** Beyond so many steps, those that are not the fault's are folded. */
const UNFOLDED_STEPS = 12;

/** Beyond so many threads, the idle ones get no column. */
const IDLE_COLUMNS = 6;

const LONGEST_SOURCE = 100;

const MARK = " (!)";

/** The steps to a fault, as a table with a column for each thread. */
export function faultTable(fault: ExploredFault, paint: Paint): string[] {
  const { threads, steps, waits, loopFrom = Infinity } = fault;
  const hasSource = steps.some(({ source }) => source !== undefined);
  const columns = threads.filter(({ id }) =>
    threads.length <= IDLE_COLUMNS || [...waits, ...steps].some(({ thread }) => thread === id)
  );
  const waitOf = ({ id }: { id: number }): string => {
    const wait = waits.find(({ thread }) => thread === id);
    return wait === undefined ? "" : `wait ${wait.target}${MARK}`;
  };
  const table = [
    ["step", ...columns.map(({ name }) => name), ...hasSource ? ["source"] : []],
    ...fold(steps).map((row) => {
      const [first, ...others] = row;
      const label = [first, ...others.slice(-1)].map(({ number }) => number).join("-");
      const text = others.length > 0 ? summarize(row) : first.text + (first.isRacing ? MARK : "");
      const cells = columns.map(({ id }) => id === first.thread ? text : "");
      return [first.number >= loopFrom ? `${label} loop` : label, ...cells, ...sourceOf(first)];
    }),
    ...waits.length === 0 ? [] : [["", ...columns.map(waitOf)]],
  ].map((cells) => cells.map(printable));
  // A line of source may be long, and nothing follows it.
  const widths = table[0].map((title, i) =>
    i > columns.length
      ? title.length
      : table.reduce((most, cells) => Math.max(most, cells[i].length), 0)
  );
  const [header, ...rows] = table.map((cells) =>
    cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ").trimEnd()
  );
  return [
    paint("bold", header),
    widths.map((width) => "-".repeat(width)).join("-+-"),
    ...rows.map((row) => row.includes(MARK) ? paint("red", row) : row),
  ];
}

/** The last cell of a step's row, which only a program's step has. */
function sourceOf({ source }: ExploredStep): string[] {
  return source === undefined
    ? []
    : [`${source.file}:${source.line}  ${shown(source.text, LONGEST_SOURCE)}`];
}

/** The rows of the table, each with some steps in a row by one thread. */
function fold(steps: readonly ExploredStep[]): ExploredStep[][] {
  const standsAlone = ({ isKey, source }: ExploredStep): boolean =>
    isKey || source !== undefined || steps.length <= UNFOLDED_STEPS;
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
