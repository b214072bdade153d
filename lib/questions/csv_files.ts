import type { Cell } from "../engine/data.ts";
import { flagOf } from "../engine/rules.ts";
import { ruleCell, ruleColumn } from "../log/columns.ts";
import { defuse, quoteCell } from "../log/csv_cell.ts";
import type { Answered } from "./answer.ts";
import type { EffectsResult } from "./effects/effects.ts";
import type { FindResult } from "./find/find.ts";
import type { Results } from "./tournament/results.ts";
import type { TuneResult } from "./tune/tune.ts";

/** The cells of a CSV file, the header first. */
type Table = readonly (readonly Cell[])[];

/** An outcome's CSV files by name. The one that is named as the question is also printed. */
export function csvFilesOf(outcome: Answered): Record<string, string> {
  const files = Object.entries(tablesOf(outcome)).map(([name, table]) => {
    const rows = outcome.isUnconfirmed
      ? table.map((row, i) => [...row, i === 0 ? "unconfirmed" : 1])
      : table;
    return [name, rows.map((row) => `${row.join(",")}\n`).join("")];
  });
  return Object.fromEntries(files);
}

function tablesOf({ question, result, measures }: Answered): Record<string, Table> {
  switch (question) {
    case "tune":
      return { tune: tuneTable(result) };
    case "effects":
      return { effects: effectsTable(result) };
    case "find":
      return { find: foundTable(result, Object.keys(measures)) };
    case "tournament":
      return {
        tournament: resultsTable(result.standings, ["bot"]),
        pairings: resultsTable(result.pairings, ["bot", "opponent"]),
      };
  }
}

function tuneTable({ rules, summary }: TuneResult): Table {
  const columns = ["measure", "runs", "mean", "sd", "ci_low", "ci_high", "min", "max"];
  return [
    [...Object.keys(rules).map(ruleColumn), ...columns],
    ...summary.map(({ measure, runs, mean, sd, ciLow, ciHigh, min, max }) => [
      ...Object.values(rules).map(ruleCell),
      ...[measure, runs, ...[mean, sd, ciLow, ciHigh].map(figureCell), min, max],
    ]),
  ];
}

function effectsTable({ effects }: EffectsResult): Table {
  return [
    ["rule", "first", "first_low", "first_high", "total", "total_low", "total_high"],
    ...effects.map(({ rule, first, firstLow, firstHigh, total, totalLow, totalHigh }) => [
      flagOf(rule),
      ...[first, firstLow, firstHigh, total, totalLow, totalHigh].map(sixDecimals),
    ]),
  ];
}

function foundTable({ varied, found }: FindResult, names: readonly string[]): Table {
  return [
    [...varied.map(ruleColumn), "seed", ...names],
    ...found.map(({ seed, rules, measures }) => [
      ...varied.map((rule) => ruleCell(rules[rule])),
      seed,
      ...names.map((name) => measures[name]).map((cell) =>
        typeof cell === "string" ? quoteCell(defuse(cell)) : cell
      ),
    ]),
  ];
}

function resultsTable<Key extends string>(
  rows: readonly (Results & Record<Key, string>)[],
  keys: readonly Key[],
): Table {
  const scores = rows[0].score === undefined ? [] : ["score", "score_low", "score_high"];
  return [
    [...keys, "games", "wins", "draws", "share", "ci_low", "ci_high", ...scores],
    ...rows.map((row) => [
      ...keys.map((key) => row[key]),
      ...[row.games, row.wins, row.draws],
      ...[row.share, row.ciLow, row.ciHigh].map(sixDecimals),
      ...[row.score, row.scoreLow, row.scoreHigh].slice(0, scores.length),
    ]),
  ];
}

function sixDecimals(share: number): string {
  return share.toFixed(6);
}

/** A summary's figure has six decimals, unless it is so small that it needs more. */
function figureCell(figure: number | undefined): Cell {
  return Number(figure?.toFixed(6)) === figure ? figure.toFixed(6) : figure;
}
