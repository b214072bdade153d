// Sets two stored batches side by side.
import { compareFolders } from "../batch/compare/compare_folders.ts";
import type { Compared } from "../experiments/compare/result.ts";
import { checkText, type Options } from "../options/option.ts";
import { COMPARE_OPTIONS, type CompareRequest } from "../options/results.ts";
import { checkRequest } from "./check_request.ts";
import type { Request } from "./prepare.ts";
import { checkPageFile, writePage } from "./write_page.ts";

/** Compares the second folder with the first. With `out` it writes the page too. */
export async function compareBatches(
  folders: readonly [a: string, b: string],
  request: CompareRequest & Pick<Request, "signal">,
): Promise<Compared> {
  checkText(folders[0], "The first folder");
  checkText(folders[1], "The second folder");
  checkRequest(request, COMPARE_OPTIONS as Options, { shared: ["signal"] });
  const { measures, out, force, signal } = request;
  signal?.throwIfAborted();
  if (out !== undefined) checkPageFile({ out, force });
  const compared = await compareFolders(folders, { measures, signal });
  if (out !== undefined) writePage(await pageOf(compared), { out, force });
  return compared;
}

/** The page of a comparison. */
export async function pageOf(compared: Compared): Promise<string> {
  // Plot takes longer to load than most comparisons take.
  const { comparePage } = await import("../report/compare/compare_page.ts");
  return await comparePage(compared);
}
