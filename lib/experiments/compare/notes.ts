// What a reader of a comparison must know beside its figures.
import { flagOf } from "../../engine/names.ts";
import { counted, grouped, listed } from "../../engine/text.ts";
import { FEW_RUNS, FEW_RUNS_NOTE } from "../../statistics/words.ts";
import { countCombinations } from "../experiment.ts";
import { whyUnmatched } from "./measures.ts";
import type { Compared, ComparedRow } from "./result.ts";
import { describeValues } from "./values.ts";

/** How the runs were paired, what was left out, and what is in doubt. */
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
      "seeds, any luck that they share would cancel out.";
  }
  const pairing = sharedSeeds === a.runs && sharedSeeds === b.runs
    ? "The runs are compared seed by seed."
    : `The batches share ${counted(sharedSeeds, "seed")}, of A's ${grouped(a.runs)} and B's ` +
      `${grouped(b.runs)}. Each mean is over all of its batch's runs, so a difference includes ` +
      "the luck of the other seeds, and its interval allows for that. " +
      "The same seeds usually give narrower ones.";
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
    `Left out, as ${reason}: ${listed(some.map(({ name }) => name))}.`
  );
  const withRows = new Set(rows.map(({ measure }) => measure));
  const empty = measures.filter(({ name, kind }) => kind !== "text" && !withRows.has(name));
  if (empty.length > 0) {
    notes.push(`No run has a value for ${listed(empty.map(({ name }) => name), "or")}.`);
  }
  const pairs = sharedSeeds * countCombinations(vary);
  for (const { name, changed } of measures.filter(({ kind }) => kind === "text")) {
    const count = pairs > 0 ? ` ${describeChanges(changed, pairs)}` : "";
    notes.push(`The measure ${name} is text, which has no mean.${count}`);
  }
  if (rows.some(({ runsA, runsB }) => runsA < a.runs || runsB < b.runs)) {
    notes.push("A run without a value is left out of that measure's mean.");
  }
  const shares = new Set(measures.filter(({ kind }) => kind === "binary").map(({ name }) => name));
  const isFew = ({ measure, runs, diffLow }: ComparedRow): boolean =>
    runs <= FEW_RUNS && diffLow !== undefined && !shares.has(measure);
  return rows.some(isFew) ? [...notes, FEW_RUNS_NOTE] : notes;
}

/** How many pairs of runs differ in a measure. */
export function describeChanges(changed: number, pairs: number): string {
  return `It changed in ${grouped(changed)} of ${counted(pairs, "pair")} of runs.`;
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
    `A difference is B minus A${hasShares ? ", and for a share it is in percentage points" : ""}.`,
    differences > 0 && `A * marks a clear one: luck alone gives ${any} a * less than 1 time in 20.`,
    sharedSeeds > 0 && `"Changed" counts the shared seeds on which the two runs differ.`,
  ].filter((sentence) => sentence !== false).join(" ");
}
