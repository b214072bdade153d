import { InputError } from "../engine/errors.ts";
import { AS_FLAGS } from "../engine/names.ts";
import { flagsOf, type Options } from "../options/option.ts";
import { REPORT_OPTIONS } from "../options/results.ts";
import type { Plugins } from "../plugins/load.ts";
import { makeReport } from "../requests/report.ts";
import type { Arguments } from "./arguments.ts";
import type { Command } from "./command.ts";
import { classicGames, readLogRequest } from "./log_request.ts";
import { notice, output } from "./terminal.ts";

/** Makes a replay or charts. */
export const command: Command = {
  usage: "report PATH [RULES] --out FILE.html [FLAGS]",
  description: "Turns saved results into a replay or charts, as one HTML file that opens " +
    "without a network.",
  details: [
    "An event log, or a folder of them, becomes a replay. A folder that batch, tune, " +
    "effects, find or tournament wrote becomes charts. The PATH - is standard input.",
    "Classic haunt logs, in a folder or an archive, become a replay that shows the findings " +
    "of check. The RULES apply only to classic logs.",
  ],
  manual: ["report.md", "charts.md"],
  flags: flagsOf(REPORT_OPTIONS as Options),
  examples: [
    "report results --out replay.html",
    "report sweep --out charts.html",
    "report sweep/events.csv --seed 7 --out replay.html",
    "report class.zip/ada.zip --out ada.html",
  ],
  games: classicGames,
  run,
};

async function run(args: Arguments, plugins: Plugins): Promise<number> {
  args.limitWords(1);
  const [path] = args.words;
  const out = args.text("out");
  if (path === undefined) {
    throw new InputError(
      "report needs a PATH: an event log, a folder of them, or a batch's folder.",
    );
  }
  if (out === undefined) throw new InputError("report needs --out FILE.html, the page to write.");
  const asked = await readLogRequest(args, { options: REPORT_OPTIONS, plugins });
  const request = { ...asked, out: out === "-" ? undefined : out };
  const page = await makeReport(path, { request, names: AS_FLAGS, warn: notice });
  if (out === "-") output(page);
  else notice(`Wrote ${out}`);
  return 0;
}
