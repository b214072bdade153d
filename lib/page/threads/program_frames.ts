// What the replay of a user's program shows beside its lanes: its source and its shared values.
import type { Place } from "../../engine/program.ts";
import type { Machine } from "../../threads/machine.ts";
import type { Step, StepProgram } from "../../threads/step.ts";
import { Listing } from "./listing.ts";
import type { ProgramFrame, ProgramSetting } from "./source_view.ts";

/** The most shared values that a page shows. */
const MAX_VALUES = 40;

/** A program at its start, or just after a step. */
export interface ProgramMoment {
  readonly taken?: Step;
  readonly next: readonly Step[];
  readonly values: readonly string[];
  /** Where it has failed, if it has and that is known. */
  readonly failedAt?: Place;
}

/** Gives the lines of the files that some places are in, by URL. */
export type SourceReader = (
  places: readonly Place[],
) => Promise<ReadonlyMap<string, readonly string[]>>;

/** Where a listing's lines come from. */
export interface ListingOptions {
  readonly readSources: SourceReader;
  /** Whether it goes on to the end of each file, for a run whose later steps are not yet known. */
  readonly isToEnd?: boolean;
}

/** The moment that a machine is at, if it runs a user's program. */
export function momentOf(machine: Machine, taken?: Step): ProgramMoment | undefined {
  const { program: { variables }, memory, next, harm } = machine;
  const values = variables?.slice(0, MAX_VALUES).map(({ cell, show }) => show(memory[cell]));
  return values && { taken, next: [...next], values, failedAt: harm?.place };
}

/** A frame for each moment, and what they all share. */
export async function framesOf(
  moments: readonly ProgramMoment[],
  { program, readSources, isToEnd }: ListingOptions & { program: StepProgram },
): Promise<{ setting: ProgramSetting; frames: ProgramFrame[] }> {
  const steps = new Set(moments.flatMap(({ taken, next }) => taken ? [taken, ...next] : next));
  const placesOf = new Map([...steps].map((step) => [step, step.locate?.()]));
  const places = [...placesOf.values(), moments.at(-1)!.failedAt].filter((place) =>
    place !== undefined
  );
  const listing = new Listing(places, await readSources(places), { isToEnd });
  const lineOf = (step?: Step): number => listing.indexOf(step && placesOf.get(step));
  const names = program.variables!.map(({ cell }) => program.nameCell(cell));
  const variables = names.slice(0, MAX_VALUES);
  return {
    setting: { lines: listing.lines, variables, unshown: names.length - variables.length },
    frames: moments.map(({ taken, next, values, failedAt }) => ({
      line: lineOf(taken),
      failedLine: listing.indexOf(failedAt),
      nextLines: next.map(lineOf),
      values,
    })),
  };
}
