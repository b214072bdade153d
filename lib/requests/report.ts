// Makes the page for some results, and keeps it.
import { InputError } from "../engine/errors.ts";
import type { Names } from "../engine/names.ts";
import { quote } from "../engine/text.ts";
import { PARTIAL } from "../io/paths.ts";
import { requireWrite } from "../io/permissions.ts";
import { refuseToOverwrite, ResultFile } from "../io/result_file.ts";
import { lockResult } from "../io/result_file_lock.ts";
import { checkText, type Options } from "../options/option.ts";
import { REPORT_OPTIONS, type ReportRequest } from "../options/results.ts";
import { report } from "../report/report.ts";
import { resolveAudit } from "./audit.ts";
import { checkRequest } from "./check_request.ts";
import type { Request } from "./prepare.ts";

/** What is asked, and by whom. */
interface Reporting {
  readonly request: Omit<Request, "signal"> & ReportRequest;
  /** The names in which warnings speak of options. A page is the same whoever asks for it. */
  readonly names: Names;
  /** Hears what the user should know, although the page is made. */
  warn(message: string): void;
}

/** The page for a path. With `out` it is written there too. */
export async function makeReport(
  path: string,
  { request, names, warn }: Reporting,
): Promise<string> {
  checkRequest(request, REPORT_OPTIONS as Options, { shared: ["rules", "plugins"] });
  checkText(path, "The path");
  const { out, seed, force } = request;
  const check = await resolveAudit(request, names);
  const options = { catalog: check.catalog, seed, names, warn, check };
  if (out === undefined) return await report(path, options);

  // This also keeps a slip of the hand with force from replacing the log itself.
  if (!/\.html?$/i.test(out)) {
    throw new InputError((names) =>
      `${names.of("out")} names the page, so it must end in .html, not ${quote(out)}.`
    );
  }
  requireWrite(out + PARTIAL);
  const kept = force ? [] : [out];
  refuseToOverwrite(kept);
  const page = await report(path, options);
  // Locked only now, so that a refusal makes no folder. Another process may have been quicker.
  using _lock = lockResult(out);
  refuseToOverwrite(kept);
  const file = new ResultFile(out);
  file.write(page);
  file.finish();
  return page;
}
