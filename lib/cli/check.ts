import { checkPath, type Verdict } from "../check/check_path.ts";
import { formatFinding } from "../check/findings.ts";
import { InputError } from "../engine/errors.ts";
import { Match } from "../engine/match.ts";
import { counted, listed, printable } from "../engine/text.ts";
import { classic } from "../games/haunt/classic/mod.ts";
import { CsvBuffer } from "../log/csv_buffer.ts";
import type { Plugins } from "../plugins/load.ts";
import type { Arguments } from "./arguments.ts";
import type { Command } from "./command.ts";
import { readRules, refuseSharedInput } from "./rule_flags.ts";
import { notice, noticeError, output, paintFor, print } from "./terminal.ts";

const EXIT_STATUS = { clean: 0, faulty: 1, unreadable: 2 };

/** Replays event logs and audits classic logs. */
export const command: Command = {
  usage: "check PATH... [RULES of haunt] [FLAGS]",
  description: "Plays event logs again and reports the first row of each run that differs. " +
    "Audits classic logs (log_<id>.csv) against the haunt's limits and house, which the rules " +
    "below set. A PATH is a file, a folder, or - for standard input. The exit status is 2 if " +
    "any PATH is unreadable, else 1 if any has an error, else 0.",
  flags: {
    format: {
      value: "text|csv",
      help: "a line for each finding (default), or a row for each PATH",
    },
  },
  examples: ["check results", "check submissions/* --format csv", "check logs --boredom 30"],
  games: (catalog) => [catalog.game("haunt")],
  run,
};

async function run(args: Arguments, { catalog }: Plugins): Promise<number> {
  const paths = args.words, format = args.choice("format", ["text", "csv"]) ?? "text";
  if (paths.length === 0) {
    throw new InputError("check needs a PATH: a log, a folder of logs, or - for standard input.");
  }
  refuseSharedInput([...paths, args.text("house"), args.text("team")]);
  const game = catalog.game("haunt"), typed = await readRules(game, args);
  const options = { catalog, classic, match: new Match(game, typed.resolve()) };

  const table = new CsvBuffer(), paint = paintFor(Deno.stdout);
  if (format === "csv") output(table.row(["path", "status", "errors", "warnings", "codes"]).take());
  let worst = 0, hasClassic = false;
  for (const path of paths) {
    const verdict = checkPath(path, options);
    const { status, findings: { errors, warnings, codes, kept } } = verdict;
    const shown = Deno.stdout.isTerminal() ? printable(path) : path;
    worst = Math.max(worst, EXIT_STATUS[status]);
    try {
      if (format === "text") print(kept.map((finding) => formatFinding(finding, paint)));
      else output(table.row([shown, status, errors, warnings, codes.join(" ")]).take());
    } catch (error) {
      // A reader that has seen enough does not make the faults found so far go away.
      if (error instanceof Deno.errors.BrokenPipe) return worst;
      throw error;
    }
    explain(path, { verdict, format });
    hasClassic ||= verdict.classicFiles > 0;
  }
  if (!hasClassic && Object.keys(typed.given).length > 0) {
    notice(
      "The rules given were not used: they are for classic logs, and an event log has its own.",
    );
  }
  return worst;
}

// All that is not a finding goes to standard error.
function explain(path: string, { verdict, format }: { verdict: Verdict; format: string }): void {
  const name = path === "-" ? "standard input" : printable(path);
  verdict.failures.forEach(noticeError);
  for (const note of verdict.notes) notice(`${name}: ${note}.`);
  if (format === "text" && verdict.status !== "unreadable") notice(`${name}: ${summary(verdict)}.`);
}

function summary({ status, runs, classicFiles, findings }: Verdict): string {
  const { errors, warnings, kept } = findings;
  const tally = (counts: Record<string, number>): string =>
    listed(Object.entries(counts).flatMap(([noun, count]) => count ? counted(count, noun) : []));
  const found = tally({ error: errors, warning: warnings }) || "no findings";
  const read = tally({ "run": runs, "classic log": classicFiles }) || "0 runs";
  const cut = errors + warnings > kept.length ? `; ${kept.length} are shown` : "";
  return `${status}, ${found} in ${read}${cut}`;
}
