// What differs between two batches, in sentences.
import { flagOf } from "../../engine/names.ts";
import { listed, shown } from "../../engine/text.ts";
import { describeSeeds } from "../experiment.ts";
import type { CodeDifference, Compared, ComparedBatch, RuleDifference } from "./result.ts";
import { describeValue } from "./values.ts";

const HASH_LETTERS = 12;

/** One batch in a line: `before: haunt, seeds 0 to 999`. */
export function describeBatch(batch: ComparedBatch): string {
  return `${shown(batch.folder, 200)}: ${batch.game}, ${describeSeeds(batch)}`;
}

/** A sentence for each rule and each piece of code that differs, or one that says that none does. */
export function describeDifferences({ a, b, code, rules, vary, isSameFolder }: Compared): string[] {
  if (isSameFolder) return ["A and B are the same folder."];
  const sentences = [
    ...code.map(describeCode),
    ...rules.map(describeRule),
    ...vary.filter(({ absentFrom }) => absentFrom !== undefined).map(({ rule, absentFrom }) =>
      `The rule ${flagOf(rule)} has no value in ${absentFrom}, so the same runs of ${absentFrom} ` +
      "are compared with each of its values."
    ),
  ];
  if (sentences.length > 0) return sentences;
  const where = a.leftOut + b.leftOut > 0 ? " for the combinations that they share" : "";
  return [`The two folders record the same rules and code${where}.`];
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
