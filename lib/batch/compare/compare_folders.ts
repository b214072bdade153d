import { InputError } from "../../engine/errors.ts";
import { quote } from "../../engine/text.ts";
import { matchMeasures } from "../../experiments/compare/measures.ts";
import type { Compared, ComparedBatch } from "../../experiments/compare/result.ts";
import { pairingsOf, ruleDifferences, sharedAxes } from "../../experiments/compare/rules.ts";
import { ComparisonTable } from "../../experiments/compare/table.ts";
import { countCombinations } from "../../experiments/experiment.ts";
import { realPathOf } from "../../io/paths.ts";
import { requireRead } from "../../io/permissions.ts";
import { answersIn } from "../answers.ts";
import { readWholeRecord, type StoredTable } from "../folder/layout.ts";
import { builtInMeaning } from "../folder/meanings.ts";
import { isDoubtful, isRounded, openRuns } from "../folder/reader.ts";
import type { BatchRecord } from "../folder/record.ts";
import { sharedSeedsOf } from "./batch_side.ts";
import { codeDifferences } from "./code.ts";
import { pairRuns } from "./pair_runs.ts";

/** Sets two finished batches side by side. It reads their records and runs, and loads no plug-in. */
export async function compareFolders(
  [folderOfA, folderOfB]: readonly string[],
  { measures, signal }: { measures?: readonly string[]; signal?: AbortSignal } = {},
): Promise<Compared> {
  // All that the records can refuse comes before the tables, which may take a while to verify.
  const recordOfA = await recordIn(folderOfA);
  const recordOfB = await recordIn(folderOfB);
  const a = recordOfA.experiment;
  const b = recordOfB.experiment;
  const { kinds, unmatched } = matchMeasures([a, b], measures);
  const vary = sharedAxes(a, b);
  const pairings = pairingsOf(vary, { a, b });

  const runsOfA = await openRuns(folderOfA, { record: recordOfA, signal });
  const runsOfB = await openRuns(folderOfB, { record: recordOfB, signal });
  const table = new ComparisonTable(vary);
  const changes = await pairRuns([runsOfA, runsOfB], {
    pairings,
    kinds,
    onTotals: (rules, totals) => table.add(rules, totals),
    signal,
  });
  return {
    a: describe(folderOfA, { runs: runsOfA, used: pairings.map(({ a }) => a) }),
    b: describe(folderOfB, { runs: runsOfB, used: pairings.map(({ b }) => b) }),
    isSameFolder: realPathOf(folderOfA) === realPathOf(folderOfB),
    sharedSeeds: sharedSeedsOf(a, b).count,
    rules: ruleDifferences(a, b),
    code: codeDifferences(recordOfA, recordOfB),
    vary,
    measures: Object.entries(kinds).map(([name, kind]) => {
      const meaning = meaningOf(name, [recordOfA, recordOfB]);
      return { name, kind, meaning, changed: changes.get(name)! };
    }),
    unmatchedMeasures: unmatched,
    ...table.finish(),
  };
}

async function recordIn(folder: string): Promise<BatchRecord> {
  requireRead(folder);
  const questions = answersIn(folder);
  if (questions === undefined) return await readWholeRecord(folder, "compare");
  throw new InputError((names) =>
    `${quote(folder)} holds the answer of ${questions}, which keeps no runs to compare. Give a ` +
    `folder that ${names.either("summarize", "batch")} wrote.`
  );
}

function describe(
  folder: string,
  { runs: table, used }: { runs: StoredTable; used: readonly number[] },
): ComparedBatch {
  const { game, firstSeed, runs, vary } = table.experiment;
  return {
    folder,
    game,
    firstSeed,
    runs,
    leftOut: countCombinations(vary) - new Set(used).size,
    isRounded: isRounded(table),
    isDoubtful: isDoubtful(table),
  };
}

/** What a measure means, unless the two games say different things. */
function meaningOf(name: string, records: readonly BatchRecord[]): string | undefined {
  const [inA, inB] = records.map(({ meanings = {}, experiment }) =>
    Object.hasOwn(meanings, name) ? meanings[name] : builtInMeaning(name, experiment)
  );
  return inA === undefined || inB === undefined || inA === inB ? inA ?? inB : undefined;
}
