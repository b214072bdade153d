import type { Compared } from "../experiments/compare/result.ts";

/**
 * Compares two saved batches, with paired differences where they share seeds, and reports which
 * rules and code differ. It runs nothing, and needs no plug-in.
 *
 * @example
 * ```ts
 * import { compare, summarize } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const folder = await Deno.makeTempDir();
 * await summarize("haunt", { runs: 500, out: `${folder}/before` });
 * await summarize("haunt", { runs: 500, rules: { boredom: 30 }, out: `${folder}/after` });
 *
 * const { rules, rows } = await compare(`${folder}/before`, `${folder}/after`);
 * assert.deepEqual(rules, [{ rule: "boredom", a: 15, b: 30 }]);
 * const solved = rows.find(({ measure }) => measure === "solved")!;
 * assert.ok(solved.verdict === "clear" && solved.diff! > 0);
 * await Deno.remove(folder, { recursive: true });
 * ```
 *
 * @param a A folder that {@linkcode summarize} or the command `batch` wrote.
 * @param b The folder to compare with it. Every difference is B minus A.
 * @param options Which measures to compare, and where to write the page.
 * @returns The differences in setup, a row for each combination and measure, CSV and a conclusion.
 */
export async function compare(
  a: string,
  b: string,
  options: {
    /** The measures to compare. The default is those that the batches were asked for, or all. */
    measures?: readonly string[];
    /** A file to write the page to. Its name must end in `.html`. */
    out?: string;
    /** Overwrites an existing page. */
    force?: boolean;
    /** Stops the comparison, which then rejects with the signal's reason. */
    signal?: AbortSignal;
  } = {},
): Promise<Compared & { sentence: string; notes: string[] }> {
  const { compareBatches } = await import("../requests/compare.ts");
  const { conclusionOf } = await import("../experiments/compare/conclusion.ts");
  const { notesOf } = await import("../experiments/compare/notes.ts");
  const compared = await compareBatches([a, b], options);
  return { ...compared, sentence: conclusionOf(compared), notes: notesOf(compared) };
}
