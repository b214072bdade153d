import type { Match } from "../engine/match.ts";
import { makeFolder, pathIn, refuseToOverwrite } from "../io/result_file.ts";
import type { Plugins } from "../plugins/load.ts";
import { type Audience, drive } from "../threads/drive.ts";
import type { Arguments } from "./arguments.ts";
import { type Command, namedGames } from "./command.ts";
import { interruptible } from "./interrupt.ts";
import { recordEvents, type Recording, recordTicks, recordToFile, together } from "./recording.ts";
import { planRun, type RunPlan } from "./run_plan.ts";
import { FORCE_FLAG, FORMAT_FLAG, SEED_FLAG, SEED_RANGE, seedOf } from "./shared_flags.ts";
import { notice, noticeNoWorkers, output, paintFor, print } from "./terminal.ts";
import { textView } from "./text_view.ts";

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
    start: { value: "TIME|now", help: "the log's first timestamp (default 2000-01-01T00:00:00Z)" },
    threads: {
      value: "KIND",
      help: "lockstep: a worker for each actor (default); none: all on the main thread",
    },
  },
  refusals: { runs: "run plays one seed. For many, use: batch GAME --runs N" },
  examples: ["--seed 42", "run haunt --hunters 6 --seed 7 --out results"],
  games: namedGames,
  run,
};

async function run(args: Arguments, { catalog, urls }: Plugins): Promise<number> {
  args.whole("seed", SEED_RANGE);
  const plan = await planRun(args, catalog);
  const paths = plan.matches.flatMap((match) => Object.values(resultPaths(match, plan)));
  if (plan.out !== undefined) makeFolder(plan.out);
  if (!args.has("force")) refuseToOverwrite(paths);
  const seed = seedOf(args);
  if (plan.threads === "none" && !args.has("threads")) noticeNoWorkers();

  const playAll = async (signal?: AbortSignal): Promise<void> => {
    const screen = recordToScreen(plan);
    for (const match of plan.matches) {
      const files = openResults(match, plan);
      const audience = together([screen, ...files].map((table) => table.follow(match, seed)));
      await drive(match, { seed, threads: plan.threads, plugins: urls, signal, ...audience });
      for (const file of files) file.finish();
      screen.flush();
    }
  };
  // A plug-in that loops for ever on this thread would keep a signal handler from ever running.
  await (urls.length > 0 && plan.threads === "none" ? playAll() : interruptible(playAll));
  if (paths.length > 0) notice(`Wrote ${paths.join(", ")}`);
  return 0;
}

function resultPaths({ game }: Match, { out, rows }: RunPlan): { events?: string; ticks?: string } {
  if (out === undefined) return {};
  const events = pathIn(out, `${game.name}.csv`);
  return rows === "events" ? { events } : { events, ticks: pathIn(out, `${game.name}_ticks.csv`) };
}

function openResults(match: Match, plan: RunPlan): (Recording & { finish(): void })[] {
  const { events, ticks } = resultPaths(match, plan), { startMs } = plan;
  return [
    ...events
      ? [recordToFile(events, (to) => recordEvents(to, { games: [match.game], startMs }))]
      : [],
    ...ticks ? [recordToFile(ticks, recordTicks)] : [],
  ];
}

function recordToScreen({ matches, format, rows, startMs, out }: RunPlan): Recording {
  // With --out the files are the point, so they are finished even if nobody reads on.
  const guarded = <T>(write: (data: T) => void) => (data: T): void => {
    try {
      write(data);
    } catch (error) {
      if (out === undefined || !(error instanceof Deno.errors.BrokenPipe)) throw error;
    }
  };
  if (format === "text") {
    const paint = paintFor(Deno.stdout);
    const follow = (match: Match, seed: number): Audience =>
      textView(match, { seed, paint, print: guarded(print) });
    return { follow, flush() {} };
  }
  const screen = { write: guarded<Uint8Array>(output) };
  if (rows === "ticks") return recordTicks(screen);
  return recordEvents(screen, { games: matches.map(({ game }) => game), startMs });
}
