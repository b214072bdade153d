import { isBatchFolder } from "../batch/folder/layout.ts";
import type { CheckOptions } from "../check/check.ts";
import { isPacked } from "../check/entries.ts";
import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { entriesIn, isFolder, pathIn } from "../io/paths.ts";
import { EventReader } from "../log/read/event_reader.ts";
import { BinaryError, openLines } from "../log/read/line_reader.ts";
import { recordsAmong } from "../questions/folder.ts";
import { withClassicReplays } from "./classic.ts";
import { readReplays, type ReplayOptions } from "./replay/read_replays.ts";
import { type Replay, replayPage } from "./replay/replay_page.ts";
import { PageBudget } from "./replay/timeline.ts";

const MAX_LOGS = 50;

/** The page for a log (`-` is standard input), a folder of them, or a batch's folder. */
export async function report(
  path: string,
  given: Omit<ReplayOptions, "budget"> & { check?: CheckOptions },
): Promise<string> {
  const isOnDisk = !isPacked(path);
  const names = isOnDisk && isFolder(path) ? fileNamesIn(path) : undefined;
  const options = { ...given, budget: new PageBudget() };
  const { seed } = options;
  if (names !== undefined && isBatchFolder(path)) return await chart(path, seed);
  const records = recordsAmong(names ?? []).map((name) => pathIn(path, name));
  if (records.length > 0) return await answers(records, seed);
  const own = !isOnDisk
    ? undefined
    : await (names ? readFolder(path, { names, ...options }) : readLog(path, options));
  const replays = await withClassicReplays(own, { path, ...options });
  if (replays === undefined) {
    throw new InputError(
      `${path === "-" ? "Standard input" : quote(path)} ` +
        `${names ? "holds no log and no batch" : "is not an event log"}. ` +
        "Give what --out wrote: a log of run or play, or the whole folder of batch, tune, " +
        "effects, find or tournament.",
    );
  }
  if (replays.length > 0) return await replayPage(replays);
  const which = seed === undefined ? "" : ` with the seed ${seed}`;
  throw new InputError(`There is no run${which} in ${quote(path)}.`);
}

async function chart(folder: string, seed: number | undefined): Promise<string> {
  if (seed !== undefined) {
    throw new InputError(
      "A batch's charts cover all its seeds, so --seed does not apply. To replay one run, report " +
        `the batch's events.csv, or the log of: lockstep run GAME RULES --seed ${seed} --out DIR`,
    );
  }
  // Plot takes longer to load than a replay takes to make.
  const { sweepPage } = await import("./sweep/sweep_page.ts");
  return await sweepPage(folder);
}

async function answers(records: readonly string[], seed: number | undefined): Promise<string> {
  if (seed !== undefined) {
    throw new InputError(`${quote(records[0])} holds no run's events, so --seed does not apply.`);
  }
  const { answersPage } = await import("./questions/answers_page.ts");
  return await answersPage(records);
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
  { names, ...options }: ReplayOptions & { names: readonly string[] },
): Promise<Replay[] | undefined> {
  const logs: Replay[][] = [];
  for (const name of names.filter((name) => /\.csv(\.partial)?$/i.test(name))) {
    const replays = await readLog(pathIn(folder, name), options);
    if (replays !== undefined) logs.push(replays);
    if (logs.filter(({ length }) => length > 0).length <= MAX_LOGS) continue;
    throw new InputError(
      `${quote(folder)} holds more than the limit of ${MAX_LOGS} logs a page. ` +
        "Name one of them, or pick with --seed.",
    );
  }
  const known = options.catalog.games.map(({ name }) => name);
  const rank = (replays: Replay[]): number => {
    const at = known.findIndex((name) => replays.some(({ game }) => game === name));
    return at < 0 ? known.length : at;
  };
  return logs.length === 0 ? undefined : logs.sort((a, b) => rank(a) - rank(b)).flat();
}
