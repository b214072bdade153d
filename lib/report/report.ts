import { basename } from "node:path";
import { isBatchFolder } from "../batch/folder/layout.ts";
import { isPacked } from "../check/entry_at.ts";
import type { CheckOptions } from "../check/verdict.ts";
import { InputError } from "../engine/errors.ts";
import type { Names } from "../engine/names.ts";
import { firstFew, listed, quote } from "../engine/text.ts";
import { entriesIn, isFolder, pathIn, withoutPartial } from "../io/paths.ts";
import { EventReader } from "../input/log/event_reader.ts";
import { BinaryError, openLines } from "../input/line_reader.ts";
import { recordsAmong } from "../batch/answers.ts";
import { withClassicReplays } from "./classic.ts";
import { readReplays, type ReplayOptions } from "./replay/read_replays.ts";
import { type Replay, replayPage } from "./replay/replay_page.ts";
import { PageBudget } from "../page/timeline.ts";

const MAX_LOGS = 50;
const MOST_NAMED = 5;
const LOG_NAME = /\.csv(\.partial)?$/i;

/** The page for a log (`-` is standard input), a folder of them, a batch, or questions' answers. */
export async function report(
  path: string,
  given: Omit<ReplayOptions, "budget"> & { check?: CheckOptions },
): Promise<string> {
  const isOnDisk = !isPacked(path);
  const files = isOnDisk && isFolder(path) ? fileNamesIn(path) : undefined;
  const options = { ...given, budget: new PageBudget() };
  const { seed } = options;
  const isBatch = files !== undefined && isBatchFolder(path);
  const records = recordsAmong(files ?? []).map((name) => pathIn(path, name));
  if (isBatch || records.length > 0) {
    const others = [...isBatch ? records : [], ...eventLogsIn(path, { files: files!, isBatch })];
    if (others.length > 0) options.warn?.(leftOut(others, isBatch ? "batch" : "answers"));
    return await (isBatch ? chart(path, options) : answers(records, seed));
  }
  if (isOnDisk && files === undefined && isRecord(path)) return await answers([path], seed);
  const own = !isOnDisk
    ? undefined
    : await (files ? readFolder(path, { files, ...options }) : readLog(path, options));
  const replays = await withClassicReplays(own, { path, ...options });
  if (replays === undefined) {
    const sources = (names: Names): string =>
      names.either(
        "a log of play or explore, or the whole folder of summarize",
        "a log of run or play, or the whole folder of batch",
      );
    throw new InputError((names) =>
      `${path === "-" ? "Standard input" : quote(path)} ` +
      `${files ? "holds no log and no batch" : "is not an event log"}. ` +
      `Give what ${names.of("out")} wrote: ${sources(names)}, tune, effects, find or tournament.`
    );
  }
  if (replays.length > 0) return await replayPage(replays);
  const which = seed === undefined ? "" : ` with the seed ${seed}`;
  throw new InputError(`There is no run${which} in ${quote(path)}.`);
}

async function chart(folder: string, { seed, warn }: ReplayOptions): Promise<string> {
  if (seed !== undefined) {
    throw new InputError((names) =>
      `A batch's charts cover all its seeds, so ${names.of("seed")} does not apply. To replay ` +
      "one run, report the batch's events.csv, or the log of: " + names.either(
        `play(game, { rules, seed: ${seed}, out })`,
        `lockstep run GAME RULES --seed ${seed} --out DIR`,
      )
    );
  }
  // Plot takes longer to load than a replay takes to make.
  const { sweepPage } = await import("./sweep/sweep_page.ts");
  return await sweepPage(folder, { warn });
}

async function answers(records: readonly string[], seed: number | undefined): Promise<string> {
  if (seed !== undefined) {
    throw new InputError((names) =>
      `${quote(records[0])} holds no run's events, so ${names.of("seed")} does not apply.`
    );
  }
  const { answersPage } = await import("./questions/answers_page.ts");
  return await answersPage(records);
}

function isRecord(path: string): boolean {
  const name = basename(path);
  return recordsAmong([name, name.replace(/\.json$/, ".csv")]).includes(name);
}

/** The event logs in a folder of other results. A batch's own events are a part of the batch. */
function eventLogsIn(
  folder: string,
  { files, isBatch }: { files: readonly string[]; isBatch: boolean },
): string[] {
  return files.filter((name) => LOG_NAME.test(name))
    .filter((name) => !isBatch || withoutPartial(name) !== "events.csv")
    .map((name) => pathIn(folder, name)).filter(isEventLog);
}

function isEventLog(path: string): boolean {
  try {
    using lines = openLines(path);
    return EventReader.open(lines) !== undefined;
  } catch (error) {
    // What cannot be read is no part of this page, and no reason to refuse it.
    if (error instanceof InputError) return false;
    throw error;
  }
}

function leftOut(paths: readonly string[], shown: string): string {
  return `The page shows the folder's ${shown}, and leaves out ` +
    `${listed(firstFew(paths.map(quote), MOST_NAMED))}. ` +
    "To see such a file, give it to report as the PATH.";
}

function fileNamesIn(folder: string): string[] {
  return entriesIn(folder).filter(({ isDirectory }) => !isDirectory).map(({ name }) => name);
}

async function readLog(path: string, options: ReplayOptions): Promise<Replay[] | undefined> {
  using lines = openLines(path);
  try {
    const log = EventReader.open(lines);
    return log && await readReplays(log, options);
  } catch (error) {
    if (error instanceof BinaryError) return undefined;
    throw error;
  }
}

async function readFolder(
  folder: string,
  { files, ...options }: ReplayOptions & { files: readonly string[] },
): Promise<Replay[] | undefined> {
  const logs: Replay[][] = [];
  for (const name of files.filter((name) => LOG_NAME.test(name))) {
    const replays = await readLog(pathIn(folder, name), options);
    if (replays !== undefined) logs.push(replays);
    if (logs.filter(({ length }) => length > 0).length <= MAX_LOGS) continue;
    throw new InputError((names) =>
      `${quote(folder)} holds more than the limit of ${MAX_LOGS} logs a page. ` +
      `Name one of them, or pick with ${names.of("seed")}.`
    );
  }
  const known = options.catalog.games.map(({ name }) => name);
  const rank = (replays: Replay[]): number => {
    const at = known.findIndex((name) => replays.some(({ game }) => game === name));
    return at < 0 ? known.length : at;
  };
  return logs.length === 0 ? undefined : logs.sort((a, b) => rank(a) - rank(b)).flat();
}
