import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { PARTIAL } from "../io/paths.ts";
import { requireWrite } from "../io/permissions.ts";
import { refuseToOverwrite, ResultFile } from "../io/result_file.ts";
import { lockResult } from "../io/result_file_lock.ts";
import { FORCE, SEED_RANGE } from "../options/shared.ts";
import type { Plugins } from "../plugins/load.ts";
import { report } from "../report/report.ts";
import type { Arguments } from "./arguments.ts";
import { CLASSIC_FLAGS, classicGames, readCheckOptions } from "./check_options.ts";
import type { Command } from "./command.ts";
import { notice, output } from "./terminal.ts";

/** Makes a replay or charts. */
export const command: Command = {
  usage: "report PATH --out FILE.html [FLAGS]",
  description: "Makes one HTML file that opens from disk and needs no network. An event log, or " +
    "a folder of them, gives a replay; the folder of a batch, or of tune, effects, find or " +
    "tournament, gives charts. Classic logs, in a " +
    "folder or an archive, are replayed with the findings of check, under the rules below. The " +
    "PATH - is standard input.",
  flags: {
    out: { value: "FILE.html", help: "the page to write; - is standard output" },
    seed: { value: "N", help: "of a log with many runs, replay this one (default: the first)" },
    ...CLASSIC_FLAGS,
    force: FORCE,
  },
  examples: [
    "report results --out replay.html",
    "report class.zip/ada.zip --out ada.html",
    "report sweep --out charts.html",
    "report sweep/events.csv --seed 7 --out replay.html",
  ],
  games: classicGames,
  run,
};

async function run(args: Arguments, { catalog }: Plugins): Promise<number> {
  args.limitWords(1);
  const [path] = args.words, out = args.text("out"), seed = args.whole("seed", SEED_RANGE);
  if (path === undefined) {
    throw new InputError(
      "report needs a PATH: an event log, a folder of them, or a batch's folder.",
    );
  }
  if (out === undefined) throw new InputError("report needs --out FILE.html, the page to write.");
  const options = { catalog, seed, warn: notice, check: await readCheckOptions(args, catalog) };
  if (out === "-") {
    output(await report(path, options));
    return 0;
  }
  // This also keeps a slip of the hand with --force from replacing the log itself.
  if (!/\.html?$/i.test(out)) {
    throw new InputError(`--out names the page, so it must end in .html, not ${quote(out)}.`);
  }
  requireWrite(out + PARTIAL);
  const kept = args.has("force") ? [] : [out];
  refuseToOverwrite(kept);
  const page = await report(path, options);
  // Locked only now, so that a refusal makes no folder. Another process may have been quicker.
  using _lock = lockResult(out);
  refuseToOverwrite(kept);
  const file = new ResultFile(out);
  file.write(page);
  file.finish();
  notice(`Wrote ${out}`);
  return 0;
}
