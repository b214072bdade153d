import { isBatchFolder } from "../../batch/folder/layout.ts";
import { InputError } from "../../engine/errors.ts";
import { listed, quote } from "../../engine/text.ts";
import { entriesIn, exists, isFolder } from "../../io/paths.ts";
import { requireWrite } from "../../io/permissions.ts";

/**
 * Refuses to begin a batch in a folder of questions' answers, as a page shows one or the other. A
 * batch that is there already can still be finished.
 */
export async function refuseAnswers(folder: string, command: "batch" | "merge"): Promise<void> {
  requireWrite(folder);
  if (!exists(folder) || !isFolder(folder) || isBatchFolder(folder)) return;
  const { recordsAmong } = await import("../../questions/folder.ts");
  const records = recordsAmong(entriesIn(folder).map(({ name }) => name));
  if (records.length === 0) return;
  const questions = listed(records.map((name) => name.replace(".json", "")));
  throw new InputError(
    `${quote(folder)} holds the answer of ${questions}. Give ${command} another folder.`,
  );
}
