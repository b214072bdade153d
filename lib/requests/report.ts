// Makes the page for some results, and keeps it.
import type { Names } from "../engine/names.ts";
import { checkText, type Options } from "../options/option.ts";
import { REPORT_OPTIONS, type ReportRequest } from "../options/results.ts";
import { report } from "../report/report.ts";
import { resolveAudit } from "./audit.ts";
import { checkRequest } from "./check_request.ts";
import type { Request } from "./prepare.ts";
import { checkPageFile, writePage } from "./write_page.ts";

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

  checkPageFile({ out, force });
  const page = await report(path, options);
  writePage(page, { out, force });
  return page;
}
