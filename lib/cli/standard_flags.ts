import type { Flag } from "../options/option.ts";
import { SEED_RANGE } from "../options/shared.ts";
import type { Arguments } from "./arguments.ts";
import { notice } from "./terminal.ts";

/** `--format`, for `run` and `batch`. */
export const FORMAT_FLAG: Flag = {
  value: "text|csv",
  help: "output format (default: text in a terminal or with --out, otherwise csv)",
};

/** The seed given, or else one that is picked and reported. A free run cannot be repeated. */
export function seedOf(args: Arguments, { isFree = false } = {}): number {
  const given = args.whole("seed", SEED_RANGE);
  if (given !== undefined) return given;
  const seed = pickSeed();
  noticePicked(seed, { isFree });
  return seed;
}

/** A seed for somebody who gave none. */
export function pickSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** Reports a seed that was picked. */
export function noticePicked(seed: number, { isFree = false } = {}): void {
  const use = isFree ? "for the same setup; the threads decide the rest" : "to play it again";
  notice(`Playing seed ${seed}. Give --seed ${seed} ${use}.`);
}

/** What standard output gets. With `--out` the files hold the CSV, so the default is text. */
export function formatOf(args: Arguments): "text" | "csv" {
  const isForReading = args.has("out") || Deno.stdout.isTerminal();
  return args.choice("format", ["text", "csv"]) ?? (isForReading ? "text" : "csv");
}
