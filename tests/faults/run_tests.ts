// Runs test files, each in a process group that is ended whole if it takes too long.
import { spawn } from "node:child_process";
import { once } from "node:events";

/** A test file, and how long it may take. */
export interface TestFile {
  readonly path: string;
  readonly limitMs: number;
}

// A game that never ends may fill memory before its time is up.
const TEST = "test -A --no-check --fail-fast --v8-flags=--max-old-space-size=512".split(" ");

let runningId: number | undefined;

/** Gives test files several times the time that they take now, and puts the quickest first. */
export async function timeTests(paths: string[]): Promise<TestFile[]> {
  const tests: TestFile[] = [];
  for (const path of paths) {
    const startMs = performance.now();
    if (await runTests([{ path, limitMs: 300_000 }]) !== "passed") {
      throw new Error(`${path} fails with no fault planted.`);
    }
    tests.push({ path, limitMs: 3 * (performance.now() - startMs) + 5000 });
  }
  return tests.sort((a, b) => a.limitMs - b.limitMs);
}

/** Runs test files in turn, until one does not pass. */
export async function runTests(tests: TestFile[]): Promise<"passed" | "failed" | "hung"> {
  for (const { path, limitMs } of tests) {
    const child = spawn(Deno.execPath(), [...TEST, path], { stdio: "ignore", detached: true });
    runningId = child.pid;
    const timer = setTimeout(endTests, limitMs);
    const [code, signal] = await once(child, "exit");
    runningId = undefined;
    clearTimeout(timer);
    if (code !== 0) return signal === "SIGKILL" ? "hung" : "failed";
  }
  return "passed";
}

/** Ends the test file that is running, and any process that it started. */
export function endTests(): void {
  if (runningId !== undefined) Deno.kill(-runningId, "SIGKILL");
}
