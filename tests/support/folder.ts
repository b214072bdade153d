// Looks at what a command leaves behind.
import { strict as assert } from "node:assert";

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
