// Keeps a page in the file that the option `out` names.
import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { PARTIAL } from "../io/paths.ts";
import { requireWrite } from "../io/permissions.ts";
import { refuseToOverwrite, ResultFile } from "../io/result_file.ts";
import { lockResult } from "../io/result_file_lock.ts";

/** Where a page goes, and whether it may replace one. */
interface PageFile {
  readonly out: string;
  readonly force?: boolean;
}

/** Refuses, before any work, a file that the page could not be written to. */
export function checkPageFile({ out, force }: PageFile): void {
  // This also keeps a slip of the hand with force from replacing a log or a table.
  if (!/\.html?$/i.test(out)) {
    throw new InputError((names) =>
      `${names.of("out")} names the page, so it must end in .html, not ${quote(out)}.`
    );
  }
  requireWrite(out + PARTIAL);
  refuseToOverwrite(force ? [] : [out]);
}

/** Writes a page to a file that has been checked. */
export function writePage(page: string, { out, force }: PageFile): void {
  // Locked only now, so that a refusal makes no folder. Another process may have been quicker.
  using _lock = lockResult(out);
  refuseToOverwrite(force ? [] : [out]);
  const file = new ResultFile(out);
  file.write(page);
  file.finish();
}
