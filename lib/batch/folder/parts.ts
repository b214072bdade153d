import { InputError } from "../../engine/errors.ts";
import { spell, type Words } from "../../engine/names.ts";
import { firstFew, grouped, listed, quote } from "../../engine/text.ts";
import { differenceOf } from "./difference.ts";
import { countCombinations, type Experiment, MAX_RUNS } from "../../experiments/experiment.ts";
import { readFinishedRecord } from "./layout.ts";
import type { BatchRecord } from "./record.ts";

const MAX_NAMED_SHARDS = 10;

/** A finished folder that is to be merged with others. */
interface Part {
  readonly folder: string;
  readonly record: BatchRecord;
}

/** The experiment that some folders make up, and those folders in the order of their runs. */
interface Arrangement {
  readonly experiment: Experiment;
  readonly parts: readonly Part[];
}

/** Arranges all the shards of one batch, or whole batches of adjacent seeds. It refuses all else. */
export async function arrangeParts(folders: readonly string[]): Promise<Arrangement> {
  const parts: Part[] = [];
  for (const folder of folders) parts.push({ folder, record: await readFinishedRecord(folder) });
  const shard = parts.find(({ record }) => record.experiment.shard !== undefined);
  const whole = parts.find(({ record }) => record.experiment.shard === undefined);
  if (whole === undefined) return arrangeShards(parts);
  if (shard === undefined && parts.length > 1) return arrangeBatches(parts);
  const advice = shard
    ? `but ${quote(shard.folder)} is a shard. Merge the shards by themselves first`
    : "so there is nothing to join. Give batches of adjacent seeds, or the shards of one";
  throw new InputError(`${quote(whole.folder)} is a whole batch, ${advice}.`);
}

function arrangeShards(given: readonly Part[]): Arrangement {
  const model = modelPart(given);
  const { shard, ...experiment } = model.record.experiment;
  const { count } = shard!;
  const parts = new Map<number, Part>();
  for (const part of given) {
    const { shard, ...own } = part.record.experiment;
    const { index, count: ownCount } = shard!;
    const difference = ownCount === count
      ? differenceOf(own, experiment)
      : `it is one of ${grouped(ownCount)} shards, not of ${grouped(count)}`;
    refuseDifference(difference, [part, model]);
    if (parts.has(index)) {
      const both = `${quote(parts.get(index)!.folder)} and ${quote(part.folder)}`;
      throw new InputError(`Shard ${index}/${count} is given twice, as ${both}.`);
    }
    parts.set(index, part);
  }
  const indexes = Array.from({ length: count }, (_, i) => i + 1);
  refuseMissing(indexes.filter((index) => !parts.has(index)).map((index) => `${index}/${count}`));
  return { experiment, parts: indexes.map((index) => parts.get(index)!) };
}

function arrangeBatches(given: readonly Part[]): Arrangement {
  const seedOf = ({ record }: Part): number => record.experiment.firstSeed;
  const parts = given.toSorted((a, b) => seedOf(a) - seedOf(b));
  const model = modelPart(parts);
  const firstSeed = seedOf(parts[0]);
  const experiment = { ...model.record.experiment, firstSeed };
  let runs = 0;
  for (const [i, part] of parts.entries()) {
    const own = part.record.experiment;
    const due = firstSeed + runs;
    const difference = differenceOf({ ...own, firstSeed, runs: experiment.runs }, experiment);
    refuseDifference(difference, [part, model]);
    runs += own.runs;
    if (own.firstSeed === due) continue;
    const both = `${quote(parts[i - 1].folder)} and ${quote(part.folder)}`;
    throw new InputError((names) =>
      own.firstSeed < due
        ? `${both} both have seed ${own.firstSeed}. ` +
          `To add runs, give ${names.option("firstSeed", due)}.`
        : `Between ${both}, the runs of ${names.option("firstSeed", due)} ` +
          `${names.option("runs", own.firstSeed - due)} are missing.`
    );
  }
  if (runs * countCombinations(experiment.vary) > MAX_RUNS) {
    throw new InputError(`Together these are over the limit of ${grouped(MAX_RUNS)} runs.`);
  }
  return { experiment: { ...experiment, runs }, parts };
}

/** The part that all are held to. One of an earlier release knows too little of its plug-ins. */
function modelPart(parts: readonly Part[]): Part {
  const probed = parts.filter(({ record }) => record.experiment.probesSha256 !== undefined);
  const known = probed.length > 0 ? probed : parts;
  return known.find(({ record }) => record.experiment.arithmetic !== undefined) ?? known[0];
}

function refuseDifference(difference: Words | undefined, [part, model]: readonly Part[]): void {
  if (difference === undefined) return;
  throw new InputError((names) =>
    `${quote(part.folder)} is not of the same batch as ${quote(model.folder)}: ` +
    `${spell(difference, names)}.`
  );
}

function refuseMissing(missing: readonly string[]): void {
  if (missing.length === 0) return;
  if (missing.length === 1) throw new InputError(`Shard ${missing[0]} is missing.`);
  throw new InputError(`Shards ${listed(firstFew(missing, MAX_NAMED_SHARDS))} are missing.`);
}
