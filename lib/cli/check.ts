import { checkEach, checkPath } from "../check/check_path.ts";
import { countedList, firstFew, formatFinding } from "../check/findings.ts";
import { type CheckOptions, CLEAN_MEANS, NO_WHOLE_GAME, type Verdict } from "../check/verdict.ts";
import { InputError } from "../engine/errors.ts";
import { counted, grouped, listed, printable } from "../engine/text.ts";
import { pathIn } from "../io/paths.ts";
import { CsvBuffer } from "../log/csv_buffer.ts";
import type { Plugins } from "../plugins/load.ts";
import type { Arguments } from "./arguments.ts";
import { CLASSIC_FLAGS, classicGames, readCheckOptions } from "./check_options.ts";
import type { Command } from "./command.ts";
import { notice, noticeError, output, paintFor, print } from "./terminal.ts";

const EXIT_STATUS = { clean: 0, unfinished: 1, faulty: 1, unreadable: 2 };
const COLUMNS = ["path", "status", "errors", "warnings", "codes"];
const MAX_LISTED = 10;

/** Replays event logs and audits classic logs. */
export const command: Command = {
  usage: "check PATH... [RULES] [FLAGS]",
  description: "Plays event logs again and reports the first row of each run that differs. " +
    "Audits classic logs (log_<id>.csv) against the limits and the house that the rules below " +
    "set. A PATH is a file, a folder, a zip or a tar, or - for standard input. The exit " +
    "status is 2 if anything is unreadable, else 1 if anything has an error or, with --each, no " +
    "whole game, else 0.",
  flags: {
    each: { help: "PATH holds a class: give a verdict for every student in it" },
    format: {
      value: "text|csv",
      help: "a line for each finding (default), or a row for each verdict",
    },
    ...CLASSIC_FLAGS,
  },
  examples: ["check class.zip --each --format csv", "check results", "check logs --boredom 30"],
  games: classicGames,
  run,
};

async function run(args: Arguments, { catalog }: Plugins): Promise<number> {
  const paths = args.words,
    isEach = args.has("each"),
    isCsv = args.choice("format", ["text", "csv"]) === "csv";
  if (paths.length === 0) {
    throw new InputError("check needs a PATH: a log, a folder of logs, or - for standard input.");
  }
  const options = await readCheckOptions(args, catalog);

  const table = new CsvBuffer(), paint = paintFor(Deno.stdout), statuses: Verdict["status"][] = [];
  if (isCsv) output(table.row(isEach ? [...COLUMNS, "reason"] : COLUMNS).take());
  let worst = 0;
  let hasClassic = false;
  let hasCleanClassic = false;
  for await (const { name, verdict } of verdictsOf(paths, { ...options, isEach })) {
    const { status, failures, findings: { errors, warnings, codes, kept } } = verdict;
    const shown = Deno.stdout.isTerminal() ? printable(name) : name;
    const row = [shown, status, errors, warnings, codes.join(" ")];
    worst = Math.max(worst, EXIT_STATUS[status]);
    try {
      if (!isCsv) print(kept.map((finding) => formatFinding(finding, paint)));
      else output(table.row(isEach ? [...row, reasonOf(verdict)] : row).take());
    } catch (error) {
      // A reader that has seen enough does not make the faults found so far go away.
      if (error instanceof Deno.errors.BrokenPipe) return worst;
      throw error;
    }
    if (!(isEach && isCsv)) failures.forEach(noticeError);
    const label = name === "-" ? "standard input" : printable(name);
    for (const said of remarks(verdict, { isEach, isCsv })) notice(`${label}: ${said}.`);
    hasClassic ||= verdict.classicFiles > 0;
    hasCleanClassic ||= isCleanClassic(verdict);
    statuses.push(status);
  }
  if (isEach) notice(tallyOf(statuses));
  if (hasCleanClassic && (isEach || isCsv)) notice(`Where a verdict is clean, ${CLEAN_MEANS}.`);
  if (!hasClassic && options.hasRules) {
    notice(
      "The rules given were not used: they are for classic logs, and an event log has its own.",
    );
  }
  return worst;
}

async function* verdictsOf(
  paths: readonly string[],
  { isEach, ...options }: CheckOptions & { isEach: boolean },
): AsyncGenerator<{ name: string; verdict: Verdict }> {
  for (const path of paths) {
    if (!isEach) yield { name: path, verdict: await checkPath(path, options) };
    else {
      for await (const { name, verdict } of checkEach(path, options)) {
        // Two classes may have a name in common.
        yield { name: name && paths.length > 1 ? pathIn(path, name) : name ?? path, verdict };
      }
    }
  }
}

function reasonOf({ failures, notes }: Verdict): string {
  const more = failures.length - MAX_LISTED;
  const sentences = [
    ...failures.slice(0, MAX_LISTED),
    ...more > 0 ? [`And ${grouped(more)} more.`] : [],
  ];
  return [...sentences, firstFew(notes, MAX_LISTED).join("; ")].join(" ").trim();
}

// All that is not a finding goes to standard error, unless a reason holds it.
function remarks(
  verdict: Verdict,
  { isEach, isCsv }: { isEach: boolean; isCsv: boolean },
): string[] {
  if (isEach && isCsv) return [];
  const { notes, passedOver, status, hasWholeGame } = verdict;
  const said = [...notes];
  if (!isEach && passedOver.length > 0) {
    const names = listed(firstFew(passedOver, MAX_LISTED).map(printable));
    said.push(`passed over ${names}; with --each, every entry gets a verdict`);
  }
  if (isCsv || status === "unreadable") return said;
  if (isEach || status !== "clean") return [...said, summary(verdict)];
  const limit = !hasWholeGame ? NO_WHOLE_GAME : isCleanClassic(verdict) ? CLEAN_MEANS : undefined;
  return [...said, summary(verdict), ...limit === undefined ? [] : [limit]];
}

function isCleanClassic({ status, classicFiles }: Verdict): boolean {
  return status === "clean" && classicFiles > 0;
}

function summary({ status, runs, classicFiles, findings }: Verdict): string {
  const { errors, warnings, kept, tally } = findings;
  const read = countedList({ "run": runs, "classic log": classicFiles }) || "0 runs";
  const cut = errors + warnings > kept.length ? `; ${kept.length} are shown` : "";
  return `${status}, ${tally} in ${read}${cut}`;
}

function tallyOf(statuses: readonly string[]): string {
  const shown = Object.keys(EXIT_STATUS)
    .filter((status) => status !== "unfinished" || statuses.includes(status));
  const counts = shown.map((status) =>
    `${grouped(statuses.filter((other) => other === status).length)} ${status}`
  );
  return `${counted(statuses.length, "submission")}: ${listed(counts)}.`;
}
