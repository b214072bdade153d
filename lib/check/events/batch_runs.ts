// Each run of a log may be right, and yet one be missing or there twice.
import type { Finding } from "../../engine/classic.ts";
import type { Game } from "../../engine/game.ts";
import { counted, defuse, printable } from "../../engine/text.ts";
import { readWhole } from "../../engine/numbers.ts";
import { isRuleColumn, ruleColumn } from "../../log/columns.ts";
import type { EventReader } from "../../input/log/event_reader.ts";
import type { LineReader } from "../../input/line_reader.ts";
import { numberIn } from "../../input/spelling.ts";
import { TableReader } from "../../input/table_reader.ts";
import type { RunStart } from "../../input/log/start_reader.ts";

/** The runs of a batch: for each combination, its cells under the varied rules, and its seeds. */
export interface RunList {
  readonly columns: readonly string[];
  readonly combinations: readonly { cells: readonly string[]; seeds: ReadonlySet<number> }[];
}

type Fault = Omit<Finding, "file">;

/** The runs of a batch's `runs.csv`, unless it is damaged itself. */
export function readRunList(lines: LineReader): RunList | undefined {
  const table = TableReader.withColumns(lines, ["seed"]);
  if (table === undefined) return undefined;
  const columns = table.columns.filter(isRuleColumn);
  const combinations = new Map<string, { cells: string[]; seeds: Set<number> }>();

  for (const row of table.rows()) {
    const cells = columns.map((column) => row.cells[table.columns.indexOf(column)] ?? "");
    const key = JSON.stringify(cells);
    const seed = Number(readWhole(table.cell(row, "seed")));
    if (!combinations.has(key)) combinations.set(key, { cells, seeds: new Set() });
    const { seeds } = combinations.get(key)!;
    if (Number.isNaN(seed) || seeds.has(seed)) return undefined;
    seeds.add(seed);
  }
  return { columns, combinations: [...combinations.values()] };
}

/**
 * The runs met under one header. With the batch's list, a missing or doubled run is an error.
 * Without, somebody may have picked the runs by hand, and it is a warning.
 */
export class SeenRuns {
  readonly #list?: RunList;
  readonly #severity: Finding["severity"];
  /** The line on which each seed starts, by combination. */
  readonly #seen = new Map<string, { name: string; lines: Map<number, number> }>();
  /** The game of the latest run. */
  #game?: Game;

  constructor(list?: RunList) {
    this.#list = list;
    this.#severity = list === undefined ? "warning" : "error";
  }

  /** Notes a run, and gives the fault if it has been met before. */
  add({ row, seed, match }: RunStart, log: EventReader): Fault | undefined {
    this.#game = match.game;
    const name = combinationOf(row.cells, { columns: log.columns, game: match.game });
    const key = this.#list ? name : `${match.game.name} ${match.description}`;
    if (!this.#seen.has(key)) this.#seen.set(key, { name, lines: new Map() });
    const { lines } = this.#seen.get(key)!;
    const first = lines.get(seed);
    if (first === undefined) return void lines.set(seed, row.line);
    const message = `the run of seed ${seed}${name} is here again; it began on line ${first} too`;
    return { line: row.line, severity: this.#severity, code: "doubled-run", message };
  }

  /** A fault for each combination that lacks runs, at the run that follows the first of them. */
  *missing(lastLine: number): Generator<Fault> {
    for (const { key, first, count } of this.#list ? this.#unlisted(this.#list) : this.#gaps()) {
      const { name = key, lines = [] } = this.#seen.get(key) ?? {};
      const [, line = lastLine] = [...lines].find(([seed]) => seed > first) ?? [];
      const more = count > 1 ? `, nor of ${counted(count - 1, "later seed")}` : "";
      const why = this.#list ? "which runs.csv has" : "which a batch would have";
      const message = `there is no run of seed ${first}${name}${more}, ${why}`;
      yield { line, severity: this.#severity, code: "missing-run", message };
    }
  }

  *#unlisted(
    { columns, combinations }: RunList,
  ): Generator<{ key: string; first: number; count: number }> {
    for (const { cells, seeds } of combinations) {
      const key = combinationOf(cells, { columns, game: this.#game });
      const lacking = [...seeds].filter((seed) => !this.#seen.get(key)?.lines.has(seed));
      if (lacking.length > 0) yield { key, first: lacking[0], count: lacking.length };
    }
  }

  // A batch gives all its combinations one range of seeds. A shard may begin and end within it.
  *#gaps(): Generator<{ key: string; first: number; count: number }> {
    const groups = [...this.#seen].map(([key, { name, lines }]) => {
      return { key, isVaried: name !== "", seeds: [...lines.keys()].sort((a, b) => a - b) };
    });
    const lowest = groups.reduce((min, { seeds }) => Math.min(min, seeds[0]), Infinity);
    const highest = groups.reduce((max, { seeds }) => Math.max(max, seeds.at(-1)!), 0);
    for (const [i, { key, isVaried, seeds }] of groups.entries()) {
      const from = isVaried && i > 0 ? lowest : seeds[0];
      const to = isVaried && i < groups.length - 1 ? highest : seeds.at(-1)!;
      const count = to - from + 1 - seeds.length;
      const before = seeds.filter((seed, at) => seed === from + at).length;
      if (count > 0) yield { key, first: from + before, count };
    }
  }
}

// As it follows a seed in a message. Two files of one batch may spell a value differently, but
// the texts 01 and 1, or Ann and ann, are two values.
function combinationOf(
  cells: readonly string[],
  { columns, game }: { columns: readonly string[]; game?: Game },
): string {
  const ofText = Object.entries(game?.rules ?? {})
    .filter(([, { kind }]) => kind === "text").map(([key]) => ruleColumn(key));
  const values = columns.flatMap((column, at) => {
    if (!isRuleColumn(column)) return [];
    if (ofText.includes(column)) return `${column} "${defuse(cells[at]?.trim() ?? "")}"`;
    const cell = cells[at]?.trim().toLowerCase() ?? "";
    const value = numberIn(cell);
    return `${column} ${Number.isFinite(value) ? value : cell}`;
  });
  return values.length === 0 ? "" : printable(` with ${values.sort().join(", ")}`);
}
