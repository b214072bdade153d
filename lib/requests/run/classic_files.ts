import { type Classic, isClassicFileName } from "../../engine/classic.ts";
import { FileReader } from "../../io/file_reader.ts";
import { entriesIn, kindOf, pathIn, removeFile, withoutPartial } from "../../io/paths.ts";
import { ResultFile } from "../../io/result_file.ts";
import type { FileRecording } from "../file_recording.ts";

const ROW_START_BYTES = 32;
const FLUSH_CHARACTERS = 1 << 20;

/** The paths of the classic logs in a folder, whichever team left them. */
export function classicPathsIn(folder: string): string[] {
  return namesIn(folder).filter(isClassicFileName).map((name) => pathIn(folder, name));
}

/** Records a run as classic logs. Once whole, they replace all those of an earlier game. */
export function recordClassic(
  folder: string,
  { startMs, classic }: { startMs: number; classic: Classic },
): FileRecording {
  const files = new Map<string, ResultFile>();
  const waiting = new Map<string, string>();
  let waitingCharacters = 0;
  const flush = (): void => {
    for (const [name, rows] of waiting) {
      // Only one is open at a time, since 257 would pass macOS's usual limit of 256 open files.
      using file = files.get(name) ?? new ResultFile(pathIn(folder, name), { isUnderWay: true });
      files.set(name, file);
      waiting.delete(name);
      file.write(rows);
    }
    waitingCharacters = 0;
  };
  const write = (name: string, row: string): void => {
    waiting.set(name, (waiting.get(name) ?? "") + row);
    waitingCharacters += row.length;
    if (waitingCharacters >= FLUSH_CHARACTERS) flush();
  };
  return {
    follow: () => ({ sink: classic.sink(write, { startMs }) }),
    flush,
    finish() {
      flush();
      ResultFile.finishAll([...files.values()]);
      // Left there, the logs of a larger team would be read as a part of this game.
      for (const name of namesIn(folder)) {
        const isStale = isClassicFileName(withoutPartial(name)) && !files.has(name);
        if (isStale) removeIfLog(pathIn(folder, name), classic);
      }
      return [...files.values()].map(({ path }) => path);
    },
  };
}

function namesIn(folder: string): string[] {
  return entriesIn(folder).map(({ name }) => name);
}

// Somebody's log_2024.csv is named like a classic log, but is no result of ours to replace.
function removeIfLog(path: string, classic: Classic): void {
  if (kindOf(path) === "file" && classic.isRow(headOf(path))) removeFile(path);
}

function headOf(path: string): string {
  using file = new FileReader(path);
  return new TextDecoder().decode(file.readAt(0, new Uint8Array(ROW_START_BYTES)));
}
