// Copies made in the test's own process.
import { importingLibrary, renamed } from "../../../lib/cli/new/rewrite.ts";
import { MAIN_FILE, readSource } from "../../../lib/cli/new/sources.ts";

/** Writes the copy of a source into a folder, with any edits by file, and gives its main module. */
export function writeCopy(from: string, { folder, name = "mine", edits = {} }): string {
  Deno.mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(readSource(from))) {
    const copy = importingLibrary(file === MAIN_FILE ? renamed(text, { from, to: name }) : text);
    Deno.writeTextFileSync(`${folder}/${file}`, edits[file]?.(copy) ?? copy);
  }
  return `${folder}/${MAIN_FILE}`;
}
