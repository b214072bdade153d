import { ResultFile } from "../io/result_file.ts";
import type { Destination, Recording } from "./recording.ts";

/** A recording into files, which are named `*.partial` until it is finished. */
export interface FileRecording extends Recording {
  /** Gives the files their names, and returns those. */
  finish(): string[];
  /** Lets go of any file that is still open. */
  close?(): void;
}

/** Records a table into a file. */
export function recordToFile(
  path: string,
  record: (destination: Destination) => Recording,
): FileRecording {
  const file = new ResultFile(path);
  const recording = record(file);
  return {
    ...recording,
    finish() {
      recording.flush();
      file.finish();
      return [path];
    },
    close: () => file.close(),
  };
}
