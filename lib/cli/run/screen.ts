// What `run` writes to standard output.
import type { Audience } from "../../drivers/drive.ts";
import type { Match } from "../../engine/match.ts";
import {
  type Destination,
  recordEvents,
  type Recording,
  recordTicks,
} from "../../requests/recording.ts";
import type { RunPlan } from "../../requests/run/plan.ts";
import { output, paintFor, print } from "../terminal.ts";

/** What standard output gets of all a plan's matches. */
export async function recordToScreen(plan: RunPlan, format: "text" | "csv"): Promise<Recording> {
  const { matches, rows, startMs, out } = plan;
  // With --out the files are the point, so they are finished even if nobody reads on.
  const guarded = <T>(write: (data: T) => void) => (data: T): void => {
    try {
      write(data);
    } catch (error) {
      if (out === undefined || !(error instanceof Deno.errors.BrokenPipe)) throw error;
    }
  };
  if (format === "text" && (rows === "events" || out !== undefined)) {
    const { textView } = await import("./text_view.ts");
    const paint = paintFor(Deno.stdout);
    const follow = (match: Match, seed: number): Audience =>
      textView(match, { seed, paint, print: guarded(print) });
    return { follow, flush() {} };
  }
  const write = guarded(output);
  const games = matches.map(({ game }) => game);
  const record = (to: Destination): Recording =>
    rows === "ticks" ? recordTicks(to) : recordEvents(to, { games, startMs });
  if (format === "csv" && !Deno.stdout.isTerminal()) return record({ write });

  const { RowLayout } = await import("../row_layout.ts");
  const layout = new RowLayout(format);
  const decoder = new TextDecoder();
  const table = record({ write: (bytes) => write(layout.add(decoder.decode(bytes))) });
  return {
    follow: table.follow,
    flush() {
      table.flush();
      write(layout.rest());
    },
  };
}
