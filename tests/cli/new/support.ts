// Copies made in the test's own process.
import { copyOf } from "../../../lib/cli/new/rewrite.ts";
import { MAIN_FILE, readSource } from "../../../lib/cli/new/sources.ts";

/** Writes the copy of a source into a folder, with any edits by file, and gives its main module. */
export function writeCopy(from: string, { folder, edits = {} }): string {
  Deno.mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(copyOf(readSource(from), { from, to: "mine" }))) {
    Deno.writeTextFileSync(`${folder}/${file}`, edits[file]?.(text) ?? text);
  }
  return `${folder}/${MAIN_FILE}`;
}
