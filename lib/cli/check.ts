import { countedList, formatFinding, tallyOf } from "../check/findings.ts";
import { CLEAN_MEANS } from "../check/verdict.ts";
import { AS_FLAGS } from "../engine/names.ts";
import { counted, firstFew, grouped, listed, printable } from "../engine/text.ts";
import { CsvBuffer } from "../log/csv_buffer.ts";
import { flagsOf, type Options } from "../options/option.ts";
import { CHECK_OPTIONS } from "../options/results.ts";
import type { Plugins } from "../plugins/load.ts";
import { type Checked, checkLogs } from "../requests/check.ts";
import type { Arguments } from "./arguments.ts";
import type { Command } from "./command.ts";
import { classicGames, readLogRequest } from "./log_request.ts";
import { notice, noticeError, output, paintFor, print } from "./terminal.ts";

const EXIT_STATUS = { clean: 0, unfinished: 1, faulty: 1, unreadable: 2 };
const COLUMNS = ["path", "status", "errors", "warnings", "codes"];
const MAX_LISTED = 10;

/** Replays event logs and audits classic logs. */
export const command: Command = {
  usage: "check PATH... [RULES] [FLAGS]",
  description: "Checks that logs follow the rules of their game. It can grade a whole class.",
  details: [
    "A PATH is a file, a folder, a zip or tar archive, or - for standard input.",
    "An event log that lockstep wrote is played again, and check reports the first row of " +
    "each run that differs. Classic logs (log_<id>.csv) come from other haunt programs, " +
    "such as a student's. They are audited against the limits and the house that the RULES " +
    "set.",
    "The exit code is 2 if any input is unreadable. Otherwise it is 1 if any log has an " +
    "error or, with --each, a student has no complete game.",
  ],
  manual: ["check.md"],
  flags: {
    ...flagsOf(CHECK_OPTIONS as Options),
    format: {
      value: "text|csv",
      help: "text has a line for each finding (default); csv has a row for each verdict",
    },
  },
  examples: [
    "check results",
    "check logs --boredom 30",
    "check class.zip --each --format csv",
  ],
  games: classicGames,
  run,
};

async function run(args: Arguments, plugins: Plugins): Promise<number> {
  const isEach = args.has("each");
  const isCsv = args.choice("format", ["text", "csv"]) === "csv";
  const request = await readLogRequest(args, { options: CHECK_OPTIONS, plugins });
  const verdicts = await checkLogs(args.words, { request, names: AS_FLAGS, warn: notice });

  const table = new CsvBuffer();
  const paint = paintFor(Deno.stdout);
  const statuses: Checked["status"][] = [];
  if (isCsv) output(table.row(isEach ? [...COLUMNS, "reason"] : COLUMNS).take());
  let worst = 0;
  let hasCleanClassic = false;
  for await (const verdict of verdicts) {
    const { path, status, failures, errors, warnings, codes, findings } = verdict;
    const shown = Deno.stdout.isTerminal() ? printable(path) : path;
    const row = [shown, status, errors, warnings, codes.join(" ")];
    worst = Math.max(worst, EXIT_STATUS[status]);
    try {
      if (!isCsv) print(findings.map((finding) => formatFinding(finding, paint)));
      else output(table.row(isEach ? [...row, reasonOf(verdict)] : row).take());
    } catch (error) {
      // A reader that has seen enough does not make the faults found so far go away.
      if (error instanceof Deno.errors.BrokenPipe) return worst;
      throw error;
    }
    if (!(isEach && isCsv)) failures.forEach(noticeError);
    const label = path === "-" ? "standard input" : printable(path);
    for (const said of remarks(verdict, { isEach, isCsv })) notice(`${label}: ${said}.`);
    hasCleanClassic ||= status === "clean" && verdict.classicFiles > 0;
    statuses.push(status);
  }
  if (isEach) notice(classTally(statuses));
  if (hasCleanClassic && (isEach || isCsv)) notice(`Where a verdict is clean, ${CLEAN_MEANS}.`);
  return worst;
}

function reasonOf({ failures, notes }: Checked): string {
  const more = failures.length - MAX_LISTED;
  const sentences = [
    ...failures.slice(0, MAX_LISTED),
    ...more > 0 ? [`And ${grouped(more)} more.`] : [],
  ];
  return [...sentences, firstFew(notes, MAX_LISTED).join("; ")].join(" ").trim();
}

// All that is not a finding goes to standard error, unless a reason holds it.
function remarks(
  verdict: Checked,
  { isEach, isCsv }: { isEach: boolean; isCsv: boolean },
): string[] {
  if (isEach && isCsv) return [];
  const { notes, passedOver, status, caveat } = verdict;
  const said = [...notes];
  if (!isEach && passedOver.length > 0) {
    const names = listed(firstFew(passedOver, MAX_LISTED).map(printable));
    said.push(`passed over ${names}; with --each, every entry gets a verdict`);
  }
  if (isCsv || status === "unreadable") return said;
  return [...said, summary(verdict), ...isEach || caveat === undefined ? [] : [caveat]];
}

function summary(verdict: Checked): string {
  const { status, runs, classicFiles, errors, warnings, findings } = verdict;
  const read = countedList({ "run": runs, "classic log": classicFiles }) || "0 runs";
  const cut = errors + warnings > findings.length ? `; ${findings.length} are shown` : "";
  return `${status}, ${tallyOf(verdict)} in ${read}${cut}`;
}

function classTally(statuses: readonly string[]): string {
  const shown = Object.keys(EXIT_STATUS)
    .filter((status) => status !== "unfinished" || statuses.includes(status));
  const counts = shown.map((status) =>
    `${grouped(statuses.filter((other) => other === status).length)} ${status}`
  );
  return `${counted(statuses.length, "submission")}: ${listed(counts)}.`;
}
