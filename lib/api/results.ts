// What reads stored results. Each function loads its work only when it is called.
import { IN_CODE } from "../engine/names.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import { checkRecord } from "../engine/rules.ts";
import type { NamedRow } from "../experiments/summary.ts";
import type { Plugin } from "../plugins/definition.ts";
import type { Checked } from "../requests/check.ts";

/**
 * The options for reading and checking logs.
 *
 * @internal
 */
export interface LogOptions {
  /** The haunt's rules to check classic logs against. An event log records its own rules. */
  rules?: GivenRules;
  /** The definitions that event logs need, or the paths or URLs of modules that export them. */
  plugins?: readonly (Plugin | string | URL)[];
  /** If classic logs contain several runs, uses only the last. */
  lastGame?: boolean;
  /** The codes of the findings to ignore. */
  ignore?: readonly string[];
  /** The encoding of the names in archives that are not UTF-8, such as `"gbk"`. */
  nameEncoding?: string;
  /** A callback for warnings. The default is `console.warn`. */
  warn?(message: string): void;
}

/**
 * Merges the shards of a batch, or batches of adjacent seeds. The result is byte for byte that of a
 * single batch over all the seeds. The folders can be in any order, and no plug-in is needed.
 *
 * @example
 * ```ts
 * import { merge, summarize } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const folder = await Deno.makeTempDir();
 * await summarize("haunt", { runs: 30, out: `${folder}/first` });
 * await summarize("haunt", { runs: 20, firstSeed: 30, out: `${folder}/more` });
 *
 * const { summary } = await merge([`${folder}/first`, `${folder}/more`], { out: `${folder}/all` });
 * assert.deepEqual(summary, await summarize("haunt", { runs: 50 }));
 * await Deno.remove(folder, { recursive: true });
 * ```
 *
 * @param folders The folders that {@linkcode summarize} or the command `batch` wrote.
 * @param options Where to write.
 * @returns The rows that {@linkcode summarize} would give, and the files that were written.
 */
export async function merge(
  folders: readonly string[],
  options: {
    /** The folder to write. */
    out: string;
    /** Overwrites existing results in `out`. */
    force?: boolean;
    /** Stops the merge, which then rejects with the signal's reason. */
    signal?: AbortSignal;
  },
): Promise<{ summary: NamedRow[]; written: readonly string[] }> {
  const { mergeBatches } = await import("../requests/merge.ts");
  const { namedRows } = await import("../experiments/summary.ts");
  const { experiment, summary, written } = await mergeBatches(folders, options);
  return { summary: namedRows(summary, experiment), written };
}

/**
 * Checks logs. It replays an event log and finds the first row of each run that differs, and it
 * audits classic logs against the rules. A faulty or unreadable log gets a verdict, and does not
 * throw.
 *
 * @example
 * ```ts
 * import { check, play } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const out = await Deno.makeTempDir();
 * await play("haunt", { seed: 42, out });
 *
 * const [found, missing] = await check([out, `${out}/missing.csv`]);
 * assert.deepEqual([found.status, found.runs, missing.status], ["clean", 1, "unreadable"]);
 * await Deno.remove(out, { recursive: true });
 * ```
 *
 * @param paths One or more files, folders, zips or tars.
 * @param options The rules and plug-ins to check the logs against.
 * @returns A verdict for each path or, with `each`, for each student.
 */
export async function check(
  paths: string | readonly string[],
  options: LogOptions & {
    /** Treats each path as a class's submissions, and returns a verdict for each student. */
    each?: boolean;
    /** Stops the check after the verdict under way. It then rejects with the signal's reason. */
    signal?: AbortSignal;
  } = {},
): Promise<Checked[]> {
  checkRecord(options, "The options");
  const { warn = console.warn, ...request } = options;
  const { checkLogs } = await import("../requests/check.ts");
  const list = typeof paths === "string" ? [paths] : paths;
  return await Array.fromAsync(await checkLogs(list, { request, names: IN_CODE, warn }));
}

/**
 * Makes one HTML page that needs no network: a replay of logs, or the charts of a batch or of a
 * question's answer.
 *
 * @example
 * ```ts
 * import { play, report } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const out = await Deno.makeTempDir();
 * await play("haunt", { seed: 42, out });
 *
 * assert.match(await report(out), /<title>haunt, seed 42/);
 * await Deno.remove(out, { recursive: true });
 * ```
 *
 * @param path A log, a folder or an archive of logs, or the folder of a batch or of a question.
 * @param options Which run to replay, and where to write the page.
 * @returns The page's text.
 */
export async function report(
  path: string,
  options: LogOptions & {
    /** The seed to replay, if the log has many runs. The default is the first. */
    seed?: number;
    /** A file to write the page to as well. Its name must end in `.html`. */
    out?: string;
    /** Overwrites an existing page. */
    force?: boolean;
  } = {},
): Promise<string> {
  checkRecord(options, "The options");
  const { warn = console.warn, ...request } = options;
  const { makeReport } = await import("../requests/report.ts");
  return await makeReport(path, { request, names: IN_CODE, warn });
}
