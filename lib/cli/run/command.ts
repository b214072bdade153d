import { WorkError } from "../../engine/errors.ts";
import type { Match } from "../../engine/match.ts";
import { AS_FLAGS, spell } from "../../engine/names.ts";
import { RUN_FLAGS } from "../../options/run.ts";
import type { Plugins } from "../../plugins/load.ts";
import { salvage } from "../../requests/recording.ts";
import type { Outcome } from "../../requests/run/outcome.ts";
import type { RunPlan } from "../../requests/run/plan.ts";
import { type Playing, playMatch, reserveFiles } from "../../requests/run/play.ts";
import type { Arguments } from "../arguments.ts";
import { type Command, namedGames } from "../command.ts";
import { interruptible } from "../interrupt.ts";
import { FORMAT_FLAG, formatOf, seedOf } from "../standard_flags.ts";
import { notice } from "../terminal.ts";
import { readPlan } from "./plan.ts";
import { recordToScreen } from "./screen.ts";

/** Plays one seed. */
export const command: Command = {
  usage: "[run] [GAME] [RULES] [FLAGS]",
  description: "Plays one run of a game, and prints what happened: as text in a terminal, and " +
    "as a CSV event log in a pipe.",
  details: [
    "The seed decides every random choice, so the same seed and rules give the same run. " +
    "Only --threads free leaves the order of events to the operating system. Without a " +
    "GAME, run plays the three built-in games with their default rules.",
  ],
  manual: ["commands.md"],
  flags: { ...RUN_FLAGS, format: FORMAT_FLAG },
  refusals: { runs: "run plays one seed. For many, use: batch GAME --runs N" },
  examples: [
    "--seed 42",
    "run haunt --hunters 6 --seed 7 --out results",
    "run haunt --ask --classic --out logs",
    "run haunt --threads free --locks unordered --hunters 12",
    "run continents --threads seeded --locks none --seed 1 --out race",
  ],
  games: namedGames,
  run,
};

async function run(args: Arguments, plugins: Plugins): Promise<number> {
  let plan = await readPlan(args, plugins);
  using files = await reserveFiles(plan);
  if (args.has("ask")) {
    const { withAskedRule } = await import("./ask.ts");
    plan = { ...plan, matches: [await withAskedRule(plan.matches[0])] };
  }
  const seed = seedOf(args, { isFree: plan.threads === "free" });
  const format = formatOf(args);

  const hasPluginHere = plugins.urls.length > 0 && (
    plan.threads !== undefined && plan.threads !== "lockstep" ||
    plan.matches.some(({ game }) => game.label !== undefined)
  );
  await interruptible((signal) => playAll(plan, { seed, format, files, signal }), {
    hasPluginHere,
  });
  return 0;
}

async function playAll(
  plan: RunPlan,
  { format, ...playing }: Omit<Playing, "follow"> & { format: "text" | "csv" },
): Promise<void> {
  const { seed, files } = playing;
  const screen = await recordToScreen(plan, format);
  const follow: Playing["follow"] = (match) => screen.follow(match, seed);
  const outcomes = new Map<Match, Outcome>();
  for (const match of plan.matches) {
    try {
      const outcome = await playMatch(match, { ...playing, plan, follow });
      if (outcome.cutShortBy !== undefined) throw outcome.cutShortBy;
      outcomes.set(match, outcome);
    } catch (error) {
      salvage(screen);
      if (files?.partialNote !== undefined) notice(files.partialNote);
      throw error;
    }
    screen.flush();
  }
  if (files !== undefined) notice(`Wrote ${files.listed}`);
  const leftovers = files?.leftoverNote();
  if (leftovers !== undefined) notice(leftovers);
  giveVerdict(outcomes);
}

/** Says how threads that share memory came off. A race or a deadlock is a `WorkError`. */
function giveVerdict(outcomes: ReadonlyMap<Match, Outcome>): void {
  const faults: string[] = [];
  for (const [{ game }, { fault, luck }] of outcomes) {
    const prefix = outcomes.size > 1 ? `${game.name}: ` : "";
    if (fault !== undefined) faults.push(prefix + fault.message);
    if (luck !== undefined) notice(prefix + spell(luck, AS_FLAGS));
  }
  if (faults.length === 0) return;
  throw new WorkError(
    [...faults, "The event log is complete, and shows what each thread did."].join("\n"),
  );
}
