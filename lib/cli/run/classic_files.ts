import { InputError, WorkError } from "../../engine/errors.ts";
import type { Match } from "../../engine/match.ts";
import { quote } from "../../engine/text.ts";
import type { HauntRules } from "../../games/haunt/rules.ts";
import { sceneOf } from "../../games/haunt/world.ts";
import { PARTIAL, pathIn } from "../../io/result_file.ts";
import { ResultFiles } from "../../io/result_files.ts";
import { causeOf } from "../../io/system_error.ts";
import { classicSink, isClassicFileName } from "../../log/classic/format.ts";
import type { FileRecording } from "../recording.ts";

const ROW_START = /^\d+,(hunter|ghost),/, ROW_START_BYTES = 32;

/** Refuses a house that rows without quotes cannot describe. */
export function refuseUnwritableRooms({ rules }: Match): void {
  const room = sceneOf(rules as HauntRules).house.rooms.find((name) => name.includes(","));
  if (room === undefined) return;
  throw new InputError(
    `--classic cannot write the room ${quote(room)}: classic logs have no quotes, so the comma ` +
      "would split it in two. Rename the room.",
  );
}

/** The paths of the classic logs in a folder, whichever team left them. */
export function classicPathsIn(folder: string): string[] {
  return namesIn(folder).filter(isClassicFileName).map((name) => pathIn(folder, name));
}

/** Records a haunt as classic logs. Once whole, they replace all those of an earlier game. */
export function recordClassic(folder: string, { startMs }: { startMs: number }): FileRecording {
  const files = new ResultFiles(folder);
  return {
    follow: () => ({ sink: classicSink((name, row) => files.write(name, row), { startMs }) }),
    flush: () => files.flush(),
    finish() {
      files.finish();
      // Left there, the logs of a larger team would be read as a part of this game.
      for (const name of namesIn(folder)) {
        const wholeName = name.endsWith(PARTIAL) ? name.slice(0, -PARTIAL.length) : name;
        if (isClassicFileName(wholeName) && !files.has(name)) removeIfLog(pathIn(folder, name));
      }
    },
  };
}

function namesIn(folder: string): string[] {
  try {
    return Array.from(Deno.readDirSync(folder), ({ name }) => name).sort();
  } catch (error) {
    throw new InputError(`Cannot read ${quote(folder)}: ${causeOf(error)}.`);
  }
}

// Somebody's log_2024.csv is named like a classic log, but is no result of ours to replace.
function removeIfLog(path: string): void {
  try {
    if (Deno.statSync(path).isFile && ROW_START.test(headOf(path))) Deno.removeSync(path);
  } catch (error) {
    throw new WorkError(`Cannot remove the earlier log ${quote(path)}: ${causeOf(error)}.`);
  }
}

function headOf(path: string): string {
  const file = Deno.openSync(path), head = new Uint8Array(ROW_START_BYTES);
  try {
    file.readSync(head);
    return new TextDecoder().decode(head);
  } finally {
    file.close();
  }
}
