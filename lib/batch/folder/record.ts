import { crc32 as checksumOf } from "node:zlib";
import * as v from "valibot";
import { InputError, messageOf } from "../../engine/errors.ts";
import { MAX_SEED } from "../../engine/stream.ts";
import { printable, quote } from "../../engine/text.ts";
import { PARTIAL } from "../../io/paths.ts";
import { VERSION } from "../../version.ts";
import { readStoredText, refuseNewerFormat } from "../stored_file.ts";
import {
  countCombinations,
  countRuns,
  type Experiment,
  MAX_COMBINATIONS,
  MAX_RUNS,
  MAX_SHARDS,
} from "../../experiments/experiment.ts";
import { type ByTable, numericMeasures, TABLES, tablesOf } from "../../experiments/tables.ts";

/** The version of a batch folder's format. Raise it only with a migration from the one before. */
const BATCH_FORMAT = 1;

/** The file that records a batch. It is named `*.partial` until the batch is finished. */
export const RECORD_FILE = "batch.json";

/** What `coarse_checksum.ts` makes of a table with real measures. */
export interface CoarseChecksum {
  readonly hash: number;
  readonly reals: Readonly<Record<string, { readonly sum: number; readonly slack: number }>>;
}

/** How far a batch has got: its finished runs, and what each table held after the last one. */
export interface Checkpoint {
  readonly played: number;
  readonly bytes: ByTable<number>;
  /** The checksums of those bytes, the experiment and any summary. Version 1.0 had none. */
  readonly crc32?: ByTable<number> & { summary?: number; experiment?: number };
  /** Once all is played, those of tables with real measures. Versions 1.0 and 1.1 had none. */
  readonly coarse?: ByTable<CoarseChecksum>;
}

/** What `batch.json` holds. */
export interface BatchRecord extends Checkpoint {
  readonly experiment: Experiment;
  /** What measures mean, by name, where no built-in game can say. */
  readonly meanings?: Readonly<Record<string, string>>;
  /** The version of lockstep that wrote it. Versions 1.0 and 1.1 did not say. */
  readonly version?: string;
}

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const NAME = v.pipe(v.string(), v.regex(/^[a-z][\w.-]*$/));
const HASH = v.pipe(v.string(), v.hexadecimal());
const VALUE = v.union([
  v.pipe(v.number(), v.finite()),
  v.boolean(),
  v.pipe(v.string(), v.check((text) => printable(text) === text)),
]);
const RULES = v.record(NAME, v.union([VALUE, v.string(), v.array(v.unknown()), v.looseObject({})]));
const SCHEMA = v.object({
  format: v.literal(BATCH_FORMAT),
  game: NAME,
  rules: RULES,
  defaults: RULES,
  vary: v.array(v.object({ rule: NAME, values: v.pipe(v.array(VALUE), v.nonEmpty()) })),
  baseline: v.optional(v.object({ rule: NAME, value: VALUE })),
  firstSeed: whole(0, MAX_SEED),
  runs: whole(1, MAX_RUNS),
  rows: v.picklist(TABLES),
  start: v.optional(v.pipe(v.string(), v.isoTimestamp())),
  columns: v.array(NAME),
  measures: v.record(NAME, v.picklist(["binary", "whole", "real", "text"])),
  summarized: v.array(NAME),
  plugins: v.array(v.object({
    defines: v.array(v.pipe(v.string(), v.regex(/^[a-z]+ [a-z][\w-]*$/))),
    sha256: HASH,
    formerSha256: v.optional(HASH),
    modulesSha256: v.optional(HASH),
  })),
  arithmetic: v.optional(v.picklist(["portable", "any"])),
  shard: v.optional(v.object({ index: whole(1, MAX_SHARDS), count: whole(1, MAX_SHARDS) })),
  probesSha256: v.optional(HASH),
  meanings: v.optional(v.record(NAME, v.string())),
  played: whole(0, MAX_RUNS),
  bytes: v.record(v.picklist(TABLES), whole(0, MAX_SEED)),
  crc32: v.optional(
    v.record(v.picklist([...TABLES, "summary", "experiment"]), whole(0, 2 ** 32 - 1)),
  ),
  coarse: v.optional(v.record(
    v.picklist(TABLES),
    v.object({
      hash: whole(0, 2 ** 32 - 1),
      reals: v.record(NAME, v.object({ sum: v.number(), slack: v.number() })),
    }),
  )),
  version: v.optional(v.pipe(v.string(), v.regex(/^\d[\w.+-]{0,40}$/))),
});

/** The text of `batch.json`. */
export function formatRecord(record: BatchRecord): string {
  const { experiment, meanings, played, bytes, coarse } = record;
  const version = VERSION;
  const crc32 = { ...record.crc32, experiment: experimentChecksum({ ...record, version }) };
  const data = { format: BATCH_FORMAT, ...experiment, meanings, played, bytes, crc32, coarse };
  return `${JSON.stringify({ ...data, version }, null, 2)}\n`;
}

/** Reads and checks a `batch.json`. Nothing that it names is loaded. */
export async function readRecord(path: string): Promise<BatchRecord> {
  const record = await parseRecord(path);
  const misfit = findMisfit(record, path.endsWith(PARTIAL));
  if (misfit !== undefined) throw damaged(path, `its ${misfit} does not fit the rest`);
  const checksum = record.crc32?.experiment;
  if (checksum === undefined || checksum === experimentChecksum(record)) {
    return record;
  }
  throw new InputError((names) =>
    `${quote(path)} has been edited, and no longer describes the runs beside it. Undo the edit, ` +
    `or play it as it is now, with ${names.either("from", "batch --from")} ` +
    `and another ${names.of("out")}.`
  );
}

/** Reads a `batch.json` that may have been edited: it checks each key only by itself. */
export async function parseRecord(path: string): Promise<BatchRecord> {
  const text = await readStoredText(path);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw damaged(path, messageOf(error));
  }
  refuseNewerFormat(data, { path, newest: BATCH_FORMAT });
  const [issue] = v.safeParse(SCHEMA, data, { abortEarly: true }).issues ?? [];
  if (issue !== undefined) {
    const problem = issue.input === undefined ? "is missing" : `cannot be ${quote(issue.input)}`;
    throw damaged(path, `${v.getDotPath(issue) ?? "its content"} ${problem}`);
  }
  // The data itself, as the parser's copy would not keep the order of its keys.
  const stored = data as v.InferOutput<typeof SCHEMA>;
  const { format: _, meanings, played, bytes, crc32, coarse, version, ...experiment } = stored;
  return { experiment, meanings, played, bytes, crc32, coarse, version };
}

// It covers `coarse` and `version` too, which have no other guard against an edit.
function experimentChecksum({ experiment, coarse, version }: BatchRecord): number {
  return checksumOf(JSON.stringify({ ...experiment, coarse, version }));
}

function damaged(path: string, problem: string): InputError {
  return new InputError(`${quote(path)} is not the record of a batch: ${printable(problem)}.`);
}

function findMisfit(
  { experiment, played, bytes }: BatchRecord,
  isPartial: boolean,
): string | undefined {
  const { vary, baseline, runs, firstSeed, measures, summarized, shard } = experiment;
  const combinations = countCombinations(vary);
  const numeric = numericMeasures(measures);
  if (combinations > MAX_COMBINATIONS || combinations * runs > MAX_RUNS) return "vary";
  if (runs - 1 > MAX_SEED - firstSeed) return "firstSeed";
  const compared = vary.find(({ rule }) => rule === baseline?.rule);
  if (baseline !== undefined && !compared?.values.includes(baseline.value)) return "baseline";
  if (!summarized.every((name) => numeric.includes(name))) return "summarized";
  if (shard !== undefined && shard.index > shard.count) return "shard";
  const due = countRuns(experiment);
  if (isPartial ? played > due : played !== due) return "played";
  if (tablesOf(experiment).some((table) => bytes[table] === undefined)) return "bytes";
}
