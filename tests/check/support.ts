import { checkEach } from "../../lib/check/check_path.ts";
import type { CheckOptions } from "../../lib/check/verdict.ts";
import { writeBytes } from "../support/archives.ts";
import { inTempFolder } from "../support/cli.ts";
import { matchOf } from "../support/games.ts";
import { classicLogsOf, DEFAULTS, type Files } from "../support/logs.ts";

export const GOOD = classicLogsOf(matchOf("haunt", { hunters: 1 }), 2);

/** The same game, but for the hunter's EXIT. */
export const CUT = { ...GOOD, "log_1.csv": GOOD["log_1.csv"].replace(/.*\n$/, "") };

/** Each entry's name, status and codes, and all that is said of it, without `folder`. */
export async function rowsIn(folder: string, path = "", options: Partial<CheckOptions> = {}) {
  const rows = await Array.fromAsync(checkEach(folder + path, { ...DEFAULTS, ...options }));
  return rows.map(({ name, verdict: { status, findings, failures, notes } }) =>
    [name, status, ...findings.codes, ...failures, ...notes].join(" ").replaceAll(`${folder}/`, "")
  );
}

/** The rows of a class that has these files. */
export const gradebook = (
  files: Files<string | Uint8Array>,
  path = "",
  options: Partial<CheckOptions> = {},
) =>
  inTempFolder((folder) => {
    writeBytes(folder, files);
    return rowsIn(folder, path, options);
  });

/** The same files, with something before each name. */
export const prefixed = <Content>(prefix: string, files: Files<Content>) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [prefix + name, content]));

/** Each row's name and status. */
export const statuses = (rows: readonly string[]) =>
  rows.map((row) => /^.*? (clean|unfinished|faulty|unreadable)/.exec(row)![0]);
