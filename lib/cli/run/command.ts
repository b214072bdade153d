import type { Match } from "../../engine/match.ts";
import { pathIn } from "../../io/paths.ts";
import type { Plugins } from "../../plugins/load.ts";
import { driveChecked } from "../../threads/drive.ts";
import type { Arguments } from "../arguments.ts";
import { type Command, namedGames } from "../command.ts";
import { interruptible } from "../interrupt.ts";
import { type Recording, together } from "../recording.ts";
import { FORCE_FLAG, FORMAT_FLAG, SEED_FLAG, seedOf } from "../standard_flags.ts";
import { notice } from "../terminal.ts";
import { giveVerdict } from "./free_verdict.ts";
import { planRun, type RunPlan } from "./plan.ts";
import {
  noticeLeftovers,
  prepareFolder,
  recordToFiles,
  recordToScreen,
  resultNames,
} from "./results.ts";

/** Plays one seed. */
export const command: Command = {
  usage: "[run] [GAME] [RULES] [FLAGS]",
  description: "Plays one seed of a game, or of all three with their default rules.",
  flags: {
    seed: SEED_FLAG,
    format: FORMAT_FLAG,
    rows: { value: "events|ticks", help: "the event log (default), or the measures at each tick" },
    out: { value: "DIR", help: "write DIR/GAME.csv, and with --rows ticks DIR/GAME_ticks.csv" },
    force: FORCE_FLAG,
    classic: { help: "haunt: also write DIR/log_<id>.csv, as the C programs do; needs --out" },
    ask: { help: "haunt: type in the team, in place of --team or --hunters" },
    start: { value: "TIME|now", help: "the log's first timestamp (default 2000-01-01T00:00:00Z)" },
    threads: {
      value: "KIND",
      help: "lockstep: a worker for each actor (default); none: all on the main thread; " +
        "free: the haunt's workers share memory, with no common tick",
    },
    locks: {
      value: "KIND",
      help: "with --threads free: ordered (default); unordered, which can deadlock; " +
        "none, which races",
    },
  },
  refusals: { runs: "run plays one seed. For many, use: batch GAME --runs N" },
  examples: [
    "--seed 42",
    "run haunt --hunters 6 --seed 7 --out results",
    "run haunt --ask --classic --out logs",
    "run haunt --threads free --locks unordered --hunters 12",
  ],
  games: namedGames,
  run,
};

/** What every match of one command is played with. */
interface Occasion {
  readonly seed: number;
  readonly plugins: Plugins;
  readonly signal: AbortSignal;
}

async function run(args: Arguments, plugins: Plugins): Promise<number> {
  let plan = await planRun(args, plugins.catalog);
  using _locks = await prepareFolder(plan);
  if (args.has("ask")) {
    const { withAskedRule } = await import("./ask.ts");
    plan = { ...plan, matches: [await withAskedRule(plan.matches[0])] };
  }
  const seed = seedOf(args, { isFree: plan.threads === "free" });

  const hasPluginHere = plugins.urls.length > 0 &&
    (plan.threads === "none" || plan.matches.some(({ game }) => game.label !== undefined));
  await interruptible((signal) => playAll(plan, { seed, plugins, signal }), { hasPluginHere });
  return 0;
}

async function playAll(plan: RunPlan, occasion: Occasion): Promise<void> {
  const screen = await recordToScreen(plan);
  const damage: string[] = [];
  for (const match of plan.matches) {
    const files = await recordToFiles(match, plan), recordings = [...files, screen];
    try {
      damage.push(...await playOne(match, { ...occasion, threads: plan.threads, recordings }));
    } catch (error) {
      recordings.forEach(salvage);
      if (plan.out !== undefined) notice(`The rows so far are in ${pathIn(plan.out, "*.partial")}`);
      throw error;
    }
    for (const file of files) file.finish();
    screen.flush();
  }
  if (plan.out !== undefined) notice(`Wrote ${resultNames(plan).join(", ")}`);
  await noticeLeftovers(plan);
  if (plan.threads === "free") giveVerdict(plan.matches[0], damage);
}

/** Plays a match to its end, and returns what a race broke on the way. */
async function playOne(
  match: Match,
  { threads, recordings, ...occasion }: Occasion & Pick<RunPlan, "threads"> & {
    recordings: readonly Recording[];
  },
): Promise<readonly string[]> {
  const audience = together(recordings.map((table) => table.follow(match, occasion.seed)));
  if (threads === "free") {
    const { driveFree } = await import("../../threads/free/drive_free.ts");
    return await driveFree(match, { ...occasion, ...audience });
  }
  await driveChecked(match, { ...occasion, ...audience, threads });
  return [];
}

/** The rows that lead up to a deadlock or a fault are the ones that explain it. */
function salvage(recording: Recording): void {
  try {
    recording.flush();
  } catch {
    // The failure that ended the run is the one to report.
  }
}
