import type { Match } from "../../engine/match.ts";
import { pathIn } from "../../io/paths.ts";
import type { Flag } from "../../options/option.ts";
import { FORCE, LOCKS, type RUN_FLAGS } from "../../options/shared.ts";
import type { Plugins } from "../../plugins/load.ts";
import { type Audience, driveChecked } from "../../drivers/drive.ts";
import type { ThreadRun } from "../../threads/thread_run.ts";
import type { Arguments } from "../arguments.ts";
import { type Command, namedGames } from "../command.ts";
import { interruptible } from "../interrupt.ts";
import { type Recording, together } from "../recording.ts";
import { FORMAT_FLAG, SEED_FLAG, seedOf } from "../standard_flags.ts";
import { notice } from "../terminal.ts";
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
    force: FORCE,
    classic: { help: "haunt: also write DIR/log_<id>.csv, as the C programs do; needs --out" },
    ask: { help: "haunt: type in the team, in place of --team or --hunters" },
    start: { value: "TIME|now", help: "the log's first timestamp (default 2000-01-01T00:00:00Z)" },
    threads: {
      value: "KIND",
      help: "lockstep: a worker for each actor (default); none: all on the main thread (default " +
        "for a plug-in's game); free: threads share memory, as the system schedules them; " +
        "seeded: as the seed does",
    },
    locks: LOCKS,
    schedule: { value: "S", help: "with --threads seeded: the first steps, as explore gives them" },
  } satisfies Record<typeof RUN_FLAGS[number] | "format", Flag>,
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

/** What every match of one command is played with. */
interface RunOptions {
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

  const hasPluginHere = plugins.urls.length > 0 && (
    plan.threads !== undefined && plan.threads !== "lockstep" ||
    plan.matches.some(({ game }) => game.label !== undefined)
  );
  await interruptible((signal) => playAll(plan, { seed, plugins, signal }), { hasPluginHere });
  return 0;
}

async function playAll(plan: RunPlan, options: RunOptions): Promise<void> {
  const screen = await recordToScreen(plan);
  const { threads } = plan, threadRuns = new Map<Match, ThreadRun>();
  for (const match of plan.matches) {
    const files = await recordToFiles(match, plan), recordings = [...files, screen];
    const follow = (match: Match): Audience =>
      together(recordings.map((table) => table.follow(match, options.seed)));
    try {
      if (threads !== "seeded" && threads !== "free") {
        await driveChecked(match, { ...options, ...follow(match), threads });
      } else {
        const { driveThreads } = await import("./threads.ts");
        threadRuns.set(match, await driveThreads(match, { ...options, follow }));
      }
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
  if (threadRuns.size > 0) await (await import("./threads.ts")).giveVerdict(threadRuns);
}

/** The rows that lead up to a deadlock or a fault are the ones that explain it. */
function salvage(recording: Recording): void {
  try {
    recording.flush();
  } catch {
    // The failure that ended the run is the one to report.
  }
}
