// Replays event logs and audits classic logs.
import { checkEach, checkPath } from "../check/check_path.ts";
import {
  type CheckOptions,
  CLEAN_MEANS,
  type Judgement,
  NO_WHOLE_GAME,
  type Verdict,
} from "../check/verdict.ts";
import type { Finding } from "../engine/classic.ts";
import { InputError } from "../engine/errors.ts";
import type { Names } from "../engine/names.ts";
import { AbortPoller } from "../io/abort_poller.ts";
import { pathIn } from "../io/paths.ts";
import type { Options } from "../options/option.ts";
import { CHECK_OPTIONS, type CheckRequest } from "../options/results.ts";
import { resolveAudit } from "./audit.ts";
import { checkPaths, checkRequest } from "./check_request.ts";
import type { Request } from "./prepare.ts";

/**
 * What was made of one path, or of one student.
 *
 * @internal
 */
export interface Checked extends Judgement {
  readonly path: string;
  /** How little a clean status says, where it says less than it seems to. */
  readonly caveat?: string;
  readonly errors: number;
  readonly warnings: number;
  /** The distinct codes of all the findings, sorted. */
  readonly codes: readonly string[];
  /** The first hundred findings, and the first of each code. */
  readonly findings: readonly Finding[];
}

/** What is asked, and by whom. */
interface Checking {
  readonly request: Request & CheckRequest;
  /** The names in which verdicts speak of options and rules. */
  readonly names: Names;
  /** Hears, after the last verdict, what is wrong with the request as a whole. */
  warn(message: string): void;
}

/** Refuses a wrong request, and else gives the verdicts one by one. No bad log makes those throw. */
export async function checkLogs(
  paths: readonly string[],
  { request, names, warn }: Checking,
): Promise<AsyncIterable<Checked>> {
  checkRequest(request, CHECK_OPTIONS as Options);
  checkPaths(paths, "The paths");
  if (paths.length === 0) {
    throw new InputError((names) =>
      names.either(
        "check needs a path: a log, or a folder of logs.",
        "check needs a PATH: a log, a folder of logs, or - for standard input.",
      )
    );
  }
  const options = await resolveAudit(request, names);
  return verdictsOf(paths, { request, options, warn });
}

async function* verdictsOf(
  paths: readonly string[],
  { request, options, warn }: Omit<Checking, "names"> & { options: CheckOptions },
): AsyncGenerator<Checked> {
  const { each, rules = {}, signal } = request;
  signal?.throwIfAborted();
  const poller = new AbortPoller(signal);
  let hasClassic = false;
  for (const path of paths) {
    const verdicts = each
      ? checkEach(path, options)
      : [{ name: undefined, verdict: await checkPath(path, options) }];
    for await (const { name, verdict } of verdicts) {
      hasClassic ||= verdict.classicFiles > 0;
      // Two classes may have a name in common.
      yield plain(verdict, name && paths.length > 1 ? pathIn(path, name) : name ?? path);
      if (poller.isDue) await poller.pause();
    }
  }
  if (hasClassic || Object.values(rules).every((value) => value === undefined)) return;
  warn("The rules given were not used: they are for classic logs, and an event log has its own.");
}

function plain(verdict: Verdict, path: string): Checked {
  const { status, findings: { errors, warnings, codes, kept }, ...rest } = verdict;
  const caveat = caveatOf(verdict);
  return {
    path,
    status,
    ...caveat && { caveat },
    errors,
    warnings,
    codes,
    findings: kept,
    ...rest,
  };
}

function caveatOf({ status, hasWholeGame, classicFiles }: Verdict): string | undefined {
  if (status !== "clean") return undefined;
  if (!hasWholeGame) return NO_WHOLE_GAME;
  return classicFiles > 0 ? CLEAN_MEANS : undefined;
}
