// The sentences of a comparison, which the terminal, the page and the library share.
import type { Format } from "../../engine/figures.ts";
import { flagOf } from "../../engine/names.ts";
import { counted, grouped, listed, shown } from "../../engine/text.ts";
import { FEW_RUNS, FEW_RUNS_NOTE, formatFor } from "../../statistics/words.ts";
import { countCombinations } from "../experiment.ts";
import { whyUnmatched } from "./measures.ts";
import type {
  CodeDifference,
  Compared,
  ComparedBatch,
  ComparedMeasure,
  ComparedRow,
  RuleDifference,
} from "./result.ts";
import { differenceIn, meansIn } from "./table.ts";
import { describeValue, describeValues } from "./values.ts";

const MOST_NAMED = 8;
const HASH_LETTERS = 12;

/** One batch in a line: `before: haunt, seeds 0 to 999`. */
export function describeBatch({ folder, game, firstSeed, runs }: ComparedBatch): string {
  const seeds = runs > 1 ? `seeds ${firstSeed} to ${firstSeed + (runs - 1)}` : `seed ${firstSeed}`;
  return `${shown(folder, 200)}: ${game}, ${seeds}`;
}

/** A sentence for each rule and each piece of code that differs, or one that says that none does. */
export function describeDifferences({ code, rules, vary, isSameFolder }: Compared): string[] {
  if (isSameFolder) return ["A and B are the same folder."];
  const sentences = [
    ...code.map(describeCode),
    ...rules.map(describeRule),
    ...vary.filter(({ absentFrom }) => absentFrom !== undefined).map(({ rule, absentFrom }) =>
      `The rule ${flagOf(rule)} has no value in ${absentFrom}, so the same runs of ${absentFrom} ` +
      "are compared with each of its values."
    ),
  ];
  return sentences.length > 0 ? sentences : ["The two folders record the same rules and code."];
}

function describeCode({ kind, defines = [], a, b }: CodeDifference): string {
  const plugin = `plug-in that defines the ${listed(defines)}`;
  switch (kind) {
    case "game":
      return `The game is ${a} in A and ${b} in B.`;
    case "plugin":
      if (a === undefined || b === undefined) return `Only ${a ? "A" : "B"} has the ${plugin}.`;
      return `The ${plugin} has other code: its hash starts with ${a.slice(0, HASH_LETTERS)} in ` +
        `A and ${b.slice(0, HASH_LETTERS)} in B.`;
    case "inputs":
      return "The same plug-ins gave other results for the same rules and seeds, so something " +
        "that they read, such as a data file, was not the same.";
    case "version":
      return `A was written by lockstep ${a}, and B by lockstep ${b}.`;
    case "arithmetic":
      return `The arithmetic is ${a} in A and ${b} in B, which can change a last digit.`;
  }
}

function describeRule({ rule, a, b }: RuleDifference): string {
  const name = `The rule ${flagOf(rule)}`;
  const inA = describeValue(a);
  const inB = describeValue(b);
  if (a === undefined) return `${name} has no value in A, and is ${inB} in B.`;
  if (b === undefined) return `${name} is ${inA} in A, and has no value in B.`;
  if (inA === inB) return `${name} is ${inA} in both, but its content differs.`;
  return `${name} is ${inA} in A and ${inB} in B.`;
}

/** The answer to "did it matter?". */
export function conclusionOf(compared: Compared): string {
  const { rows, measures, sharedSeeds } = compared;
  const namesWith = (test: (row: ComparedRow) => boolean): string[] => [
    ...new Set(rows.filter(test).map(({ measure }) => measure)),
  ];
  const clear = namesWith(({ isClear }) => isClear);
  const constant = namesWith(isConstantDifference).filter((name) => !clear.includes(name));
  const oneSided = namesWith(({ runs }) => runs === 0);
  const where = countCombinations(compared.vary) > 1 ? ", in one combination or more" : "";
  const isSame = sharedSeeds > 0 && measures.every(({ changed }) => changed === 0);
  const sentences = [
    clear.length > 0 && `B differs clearly from A in ${named(clear)}${where}.`,
    constant.length > 0 && `B differs from A by a constant amount in ${named(constant)}${where}.`,
    isSame && `Every measure that was compared is the same in A and B on ` +
      `${sharedSeeds > 1 ? `all ${grouped(sharedSeeds)} shared seeds` : "the one shared seed"}.`,
  ].filter((sentence) => sentence !== false);
  if (sentences.length === 0) sentences.push(withoutFinding(compared));
  if (oneSided.length > 0) {
    sentences.push(`Only one batch has values of ${named(oneSided)}${where}.`);
  }
  return sentences.join(" ");
}

/** Whether runs that all agree show a difference. They give it no interval, and so no verdict. */
export function isConstantDifference({ diff, diffLow, runs }: ComparedRow): boolean {
  return diff !== undefined && diff !== 0 && diffLow === undefined && runs > 1;
}

function withoutFinding({ rows, measures }: Compared): string {
  if (rows.every(({ runs }) => runs === 0)) return "No measure has values in both batches.";
  if (rows.every(({ runs }) => runs < 2)) return "One run cannot tell a difference from luck.";
  const start = measures.some(({ changed }) => changed > 0)
    ? "Some runs differ, but no mean differs clearly."
    : "No mean differs clearly.";
  const hasIntervals = rows.some(({ diffLow }) => diffLow !== undefined);
  return hasIntervals
    ? `${start} The intervals show how large a difference could still be.`
    : start;
}

function named(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return listed(names);
  const rest = `${grouped(names.length - MOST_NAMED + 1)} more measures`;
  return listed([...names.slice(0, MOST_NAMED - 1), rest]);
}

/** What a reader of the figures must know, in any format: how they were paired, and what they lack. */
export function notesOf(compared: Compared): string[] {
  return [
    seedsNote(compared),
    ...leftOutNotes(compared),
    ...measureNotes(compared),
    ...savedAgainNotes(compared),
  ];
}

function seedsNote({ a, b, sharedSeeds }: Compared): string {
  if (sharedSeeds === 0) {
    return "The batches share no seed, so they are compared as independent samples. On the same " +
      "seeds, the luck that they share would cancel out.";
  }
  const pairing = sharedSeeds === a.runs && sharedSeeds === b.runs
    ? "The runs are compared seed by seed."
    : `The batches share ${counted(sharedSeeds, "seed")}, of A's ${grouped(a.runs)} and B's ` +
      `${grouped(b.runs)}. Each mean is over all of its batch's runs, so a difference includes ` +
      "the luck of the other seeds, and its interval allows for that.";
  if (a.game === b.game) return pairing;
  return `${pairing} Two games share a seed's luck only if they use the same random streams. If ` +
    "they do not, runs differ even under the same rules, but the intervals still hold.";
}

function leftOutNotes({ a, b, vary }: Compared): string[] {
  return ([["A", a, "onlyA"], ["B", b, "onlyB"]] as const).flatMap(([side, { leftOut }, only]) => {
    if (leftOut === 0) return [];
    const conditions = vary.filter((axis) => axis[only].length > 0)
      .map((axis) => `${flagOf(axis.rule)} is ${describeValues(axis[only])}`);
    return `Left out: ${counted(leftOut, "combination")} that only ${side} has, where ` +
      `${conditions.join(", or ")}.`;
  });
}

function measureNotes(compared: Compared): string[] {
  const { a, b, rows, measures, unmatchedMeasures, sharedSeeds, vary } = compared;
  const notes = [...Map.groupBy(unmatchedMeasures, whyUnmatched)].map(([reason, some]) =>
    `Left out: ${listed(some.map(({ name }) => name), "and")}, as ${
      some.length > 1 ? reason.replace(/^it is/, "they are").replace(/it$/, "them") : reason
    }.`
  );
  const withRows = new Set(rows.map(({ measure }) => measure));
  const empty = measures.filter(({ name, kind }) => kind !== "text" && !withRows.has(name));
  if (empty.length > 0) {
    notes.push(`No run has a value for ${listed(empty.map(({ name }) => name), "or")}.`);
  }
  const pairs = sharedSeeds * countCombinations(vary);
  for (const { name, changed } of measures.filter(({ kind }) => kind === "text")) {
    const count = `It differs in ${grouped(changed)} of ${counted(pairs, "pair")} of runs.`;
    notes.push(`The measure ${name} is text, which has no mean.${pairs > 0 ? ` ${count}` : ""}`);
  }
  if (rows.some(({ runsA, runsB }) => runsA < a.runs || runsB < b.runs)) {
    notes.push("A run without a value is left out of that measure's mean.");
  }
  const shares = new Set(measures.filter(({ kind }) => kind === "binary").map(({ name }) => name));
  const isFew = ({ measure, runs, diffLow }: ComparedRow): boolean =>
    runs <= FEW_RUNS && diffLow !== undefined && !shares.has(measure);
  return rows.some(isFew) ? [...notes, FEW_RUNS_NOTE] : notes;
}

function savedAgainNotes({ a, b }: Compared): string[] {
  return ([["A", a], ["B", b]] as const).flatMap(([side, { isRounded, isDoubtful }]) =>
    [
      isRounded && `${side}'s runs.csv was saved again, which rounds real numbers. Those that ` +
        "agree to five digits count as equal.",
      isDoubtful && `${side}'s runs.csv may have been edited, or only saved again. A folder of ` +
        "an earlier lockstep cannot tell which.",
    ].filter((note) => note !== false)
  );
}

/** How to read a table of the rows. */
export function keyTo({ rows, measures, sharedSeeds }: Compared): string {
  const differences = rows.filter(({ diff }) => diff !== undefined).length;
  const any = differences > 1 ? `any of these ${grouped(differences)} differences` : "it";
  const hasShares = measures.some(({ kind }) => kind === "binary");
  return [
    `A difference is B less A${hasShares ? ", and for a share it is in percentage points" : ""}.`,
    differences > 0 && `A * marks a clear one: luck alone gives ${any} a * less than 1 time in 20.`,
    sharedSeeds > 0 && `"Changed" counts the shared seeds on which the two runs differ.`,
  ].filter((sentence) => sentence !== false).join(" ");
}

/** How to write one measure's means, and its differences. */
export function formatsOf(
  rows: readonly ComparedRow[],
  { kind }: ComparedMeasure,
): { mean: Format; difference: Format } {
  const isShare = kind === "binary";
  const means = rows.flatMap(meansIn).filter((mean) => mean !== undefined);
  const differences = rows.flatMap((row) => differenceIn(row) ?? []);
  return {
    mean: formatFor(means, { isShare }),
    difference: formatFor(differences, { isShare, isDifference: true }),
  };
}

/** The rows of each measure that has any. */
export function rowsByMeasure({ rows, measures }: Compared): [ComparedMeasure, ComparedRow[]][] {
  const groups = Map.groupBy(rows, ({ measure }) => measure);
  return measures.filter(({ name }) => groups.has(name))
    .map((measure) => [measure, groups.get(measure.name)!]);
}
