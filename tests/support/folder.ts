// Fills a folder for a command, and looks at what the command leaves behind.
import assert from "node:assert/strict";

/** The names in a folder, sorted. */
export function namesIn(folder: string): string[] {
  return Array.from(Deno.readDirSync(folder), ({ name }) => name).sort();
}

/** Waits until something is so. The bound is there only to end a test that has failed. */
export async function until(isSo: () => boolean): Promise<void> {
  for (let tries = 0; !isSo(); tries++) {
    assert.ok(tries < 6_000, `Gave up waiting for ${isSo}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Writes files, whose names may have folders in them. */
export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    Deno.mkdirSync(path.slice(0, path.lastIndexOf("/")), { recursive: true });
    Deno.writeTextFileSync(path, text);
  }
}
