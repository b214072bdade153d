// The answer to "did my edit matter?", in a sentence or two.
import { grouped, listed } from "../../engine/text.ts";
import { countCombinations } from "../experiment.ts";
import type { Compared, ComparedRow } from "./result.ts";

const MOST_NAMED = 8;

/** The measures whose means differ, or else what is known of the differences. */
export function conclusionOf(compared: Compared): string {
  const { rows, vary } = compared;
  const namesWith = (test: (row: ComparedRow) => boolean): string[] => [
    ...new Set(rows.filter(test).map(({ measure }) => measure)),
  ];
  const clear = namesWith(({ verdict }) => verdict === "clear");
  const constant = namesWith(isConstantDifference).filter((name) => !clear.includes(name));
  const oneSided = namesWith(({ runs }) => runs === 0);
  const where = countCombinations(vary) > 1 ? ", in one combination or more" : "";
  const sentences = sameRuns(compared, clear) ?? [
    clear.length > 0 && `B differs clearly from A in ${named(clear)}${where}.`,
    constant.length > 0 &&
    `B differs from A by the same amount in every run in ${named(constant)}${where}.`,
    clear.length + constant.length === 0 && withoutFinding(compared),
  ];
  return [
    ...sentences,
    oneSided.length > 0 && `Only one batch has values of ${named(oneSided)}${where}.`,
  ].filter((sentence) => sentence !== false).join(" ");
}

/** Whether runs that all agree show a difference. */
export function isConstantDifference({ verdict, diff }: ComparedRow): boolean {
  return verdict === "constant" && diff !== 0;
}

/** What is said if no shared seed shows any change. */
function sameRuns({ sharedSeeds, measures }: Compared, clear: string[]): string[] | undefined {
  if (sharedSeeds === 0 || measures.some(({ changed }) => changed > 0)) return undefined;
  const seeds = sharedSeeds > 1
    ? `all ${grouped(sharedSeeds)} shared seeds`
    : "the one shared seed";
  const same = `Every measure that was compared is the same in A and B on ${seeds}.`;
  if (clear.length === 0) return [same];
  return [same, `B differs clearly from A in ${named(clear)}, but only through the other seeds.`];
}

function withoutFinding({ rows, measures }: Compared): string {
  if (rows.every(({ runs }) => runs === 0)) return "No measure has values in both batches.";
  if (rows.every(({ runs }) => runs < 2)) return "One run cannot tell a difference from luck.";
  const start = measures.some(({ changed }) => changed > 0)
    ? "Some runs differ, but no mean differs clearly."
    : "No mean differs clearly.";
  const hasIntervals = rows.some(({ verdict }) => verdict === "unclear");
  return hasIntervals ? `${start} The intervals show how large a difference could be.` : start;
}

function named(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return listed(names);
  const rest = `${grouped(names.length - MOST_NAMED + 1)} more measures`;
  return listed([...names.slice(0, MOST_NAMED - 1), rest]);
}
