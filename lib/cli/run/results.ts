// Where `run` puts what it plays: standard output, and the files under `--out`.
import type { Match } from "../../engine/match.ts";
import { exists, PARTIAL, pathIn } from "../../io/paths.ts";
import { refuseToOverwrite } from "../../io/result_file.ts";
import { lockResult } from "../../io/result_file_lock.ts";
import type { Audience } from "../../drivers/drive.ts";
import {
  type Destination,
  type FileRecording,
  recordEvents,
  type Recording,
  recordTicks,
  recordToFile,
} from "../recording.ts";
import { notice, output, paintFor, print } from "../terminal.ts";
import type { RunPlan } from "./plan.ts";
import { textView } from "./text_view.ts";

/** Locks the results, and refuses to replace any without `--force`. */
export async function prepareFolder(plan: RunPlan): Promise<Disposable | undefined> {
  if (plan.out === undefined) return undefined;
  using locks = new DisposableStack();
  // The lock of a game's event log stands for all that game's files.
  for (const match of plan.matches) locks.use(lockResult(pathsOf(match, plan).events!));
  if (plan.isForced) return locks.move();
  // The partial log of a deadlock cannot be played again, so it counts as a result.
  refuseToOverwrite(tablePaths(plan).flatMap((path) => [path, path + PARTIAL]));
  if (plan.isClassic) {
    const { classicPathsIn } = await import("./classic_files.ts");
    refuseToOverwrite(classicPathsIn(plan.out));
  }
  return locks.move();
}

/** Says which of an earlier run's files are beside this one's, since they tell of another game. */
export async function noticeLeftovers(plan: RunPlan): Promise<void> {
  if (plan.out === undefined) return;
  const written = tablePaths(plan);
  const left = tablePaths({ ...plan, rows: "ticks" }).filter((path) =>
    !written.includes(path) && exists(path)
  );
  if (!plan.isClassic && plan.matches.some(({ game }) => game.loadClassic)) {
    const { classicPathsIn } = await import("./classic_files.ts");
    if (classicPathsIn(plan.out).length > 0) left.push(pathIn(plan.out, "log_<id>.csv"));
  }
  if (left.length > 0) notice(`Still there from an earlier run: ${left.join(", ")}`);
}

/** The files that a plan writes, as a notice names them. */
export function resultNames(plan: RunPlan): string[] {
  return [...tablePaths(plan), ...plan.isClassic ? [pathIn(plan.out!, "log_<id>.csv")] : []];
}

/** Opens the files of one of a plan's matches. */
export async function recordToFiles(match: Match, plan: RunPlan): Promise<FileRecording[]> {
  const { events, ticks } = pathsOf(match, plan), { startMs, out } = plan;
  const files: FileRecording[] = [];
  if (events !== undefined) {
    files.push(recordToFile(events, (to) => recordEvents(to, { games: [match.game], startMs })));
  }
  if (ticks !== undefined) files.push(recordToFile(ticks, recordTicks));
  if (plan.isClassic && match.game.loadClassic) {
    const { recordClassic } = await import("./classic_files.ts");
    files.push(recordClassic(out!, { startMs, classic: await match.game.loadClassic() }));
  }
  return files;
}

/** What standard output gets of all a plan's matches. */
export async function recordToScreen(plan: RunPlan): Promise<Recording> {
  const { matches, format, rows, startMs, out } = plan;
  // With --out the files are the point, so they are finished even if nobody reads on.
  const guarded = <T>(write: (data: T) => void) => (data: T): void => {
    try {
      write(data);
    } catch (error) {
      if (out === undefined || !(error instanceof Deno.errors.BrokenPipe)) throw error;
    }
  };
  if (format === "text" && (rows === "events" || out !== undefined)) {
    const paint = paintFor(Deno.stdout);
    const follow = (match: Match, seed: number): Audience =>
      textView(match, { seed, paint, print: guarded(print) });
    return { follow, flush() {} };
  }
  const write = guarded(output), games = matches.map(({ game }) => game);
  const record = (to: Destination): Recording =>
    rows === "ticks" ? recordTicks(to) : recordEvents(to, { games, startMs });
  if (format === "csv" && !Deno.stdout.isTerminal()) return record({ write });

  const { RowLayout } = await import("../row_layout.ts");
  const layout = new RowLayout(format), decoder = new TextDecoder();
  const table = record({ write: (bytes) => write(layout.add(decoder.decode(bytes))) });
  return {
    follow: table.follow,
    flush() {
      table.flush();
      write(layout.rest());
    },
  };
}

function tablePaths(plan: RunPlan): string[] {
  return plan.matches.flatMap((match) => Object.values(pathsOf(match, plan)));
}

function pathsOf({ game }: Match, { out, rows }: RunPlan): { events?: string; ticks?: string } {
  if (out === undefined) return {};
  const events = pathIn(out, `${game.name}.csv`);
  return rows === "events" ? { events } : { events, ticks: pathIn(out, `${game.name}_ticks.csv`) };
}
