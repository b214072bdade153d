import { DEFAULT_START_MS } from "../engine/clock.ts";
import { parseStart } from "../log/start_time.ts";
import type { Flag } from "../options/option.ts";
import { SEED_RANGE } from "../options/shared.ts";
import type { Arguments } from "./arguments.ts";
import { notice } from "./terminal.ts";

/** `--seed`, for the commands that play one. */
export const SEED_FLAG: Flag = { value: "N", help: "0 to 2^53 - 1 (default: picked and reported)" };

/** `--format`, for `run` and `batch`. */
export const FORMAT_FLAG: Flag = {
  value: "text|csv",
  help: "default: text on a terminal, csv in a pipe",
};

/** The seed given, or else one that is picked and reported. A free run cannot be repeated. */
export function seedOf(args: Arguments, { isFree = false } = {}): number {
  const given = args.whole("seed", SEED_RANGE);
  if (given !== undefined) return given;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const use = isFree ? "for the same setup; the threads decide the rest" : "to play it again";
  notice(`Playing seed ${seed}. Give --seed ${seed} ${use}.`);
  return seed;
}

/** What standard output gets. With `--out` the files hold the CSV, so the default is text. */
export function formatOf(args: Arguments): "text" | "csv" {
  const isForReading = args.has("out") || Deno.stdout.isTerminal();
  return args.choice("format", ["text", "csv"]) ?? (isForReading ? "text" : "csv");
}

/** The time that `--start` names, in Unix milliseconds. */
export function startOf(args: Arguments): number {
  const text = args.text("start");
  return text === undefined ? DEFAULT_START_MS : parseStart(text);
}
