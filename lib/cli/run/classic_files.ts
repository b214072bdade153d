import { type Classic, isClassicFileName } from "../../engine/classic.ts";
import { WorkError } from "../../engine/errors.ts";
import { quote } from "../../engine/text.ts";
import { entriesIn, pathIn, withoutPartial } from "../../io/paths.ts";
import { ResultFiles } from "../../io/result_files.ts";
import { causeOf } from "../../io/system_error.ts";
import type { FileRecording } from "../recording.ts";

const ROW_START_BYTES = 32;

/** The paths of the classic logs in a folder, whichever team left them. */
export function classicPathsIn(folder: string): string[] {
  return namesIn(folder).filter(isClassicFileName).map((name) => pathIn(folder, name));
}

/** Records a run as classic logs. Once whole, they replace all those of an earlier game. */
export function recordClassic(
  folder: string,
  { startMs, classic }: { startMs: number; classic: Classic },
): FileRecording {
  const files = new ResultFiles(folder);
  return {
    follow: () => ({ sink: classic.sink((name, row) => files.write(name, row), { startMs }) }),
    flush: () => files.flush(),
    finish() {
      files.finish();
      // Left there, the logs of a larger team would be read as a part of this game.
      for (const name of namesIn(folder)) {
        const isStale = isClassicFileName(withoutPartial(name)) && !files.has(name);
        if (isStale) removeIfLog(pathIn(folder, name), classic);
      }
    },
  };
}

function namesIn(folder: string): string[] {
  return entriesIn(folder).map(({ name }) => name);
}

// Somebody's log_2024.csv is named like a classic log, but is no result of ours to replace.
function removeIfLog(path: string, classic: Classic): void {
  try {
    if (Deno.statSync(path).isFile && classic.isRow(headOf(path))) Deno.removeSync(path);
  } catch (error) {
    throw new WorkError(`Cannot remove the earlier log ${quote(path)}: ${causeOf(error)}.`);
  }
}

function headOf(path: string): string {
  using file = Deno.openSync(path);
  const head = new Uint8Array(ROW_START_BYTES);
  file.readSync(head);
  return new TextDecoder().decode(head);
}
