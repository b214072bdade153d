import type { Game } from "../engine/game.ts";
import type { Match } from "../engine/match.ts";
import { CsvBuffer } from "../log/csv_buffer.ts";
import { EventLog } from "../log/event_log.ts";
import type { Audience } from "../drivers/drive.ts";

const FLUSH_BYTES = 1 << 16;

/** Where a table's bytes go. */
export interface Destination {
  write(bytes: Uint8Array): void;
}

/** A table that is written as runs are played. */
export interface Recording {
  /** Follows one run. */
  follow(match: Match, seed: number): Audience;
  /** Writes the rows that are still waiting. */
  flush(): void;
}

/** Records the event log of runs of these games. */
export function recordEvents(
  destination: Destination,
  options: { games: readonly Game[]; startMs?: number },
): Recording {
  const { buffer, flush, flushIfFull } = buffered(destination);
  const log = new EventLog(buffer, options);
  buffer.row(log.columns);
  return {
    flush,
    follow({ game }, seed) {
      const write = log.sink({ game: game.name, seed });
      return {
        sink(event, tick) {
          write(event, tick);
          flushIfFull();
        },
      };
    },
  };
}

/** Records one run's measures at every tick. */
export function recordTicks(destination: Destination): Recording {
  const { buffer, flush, flushIfFull } = buffered(destination);
  return {
    flush,
    follow(match, seed) {
      buffer.row(["seed", "tick", ...Object.keys(match.measureKinds)]);
      return {
        onTick(state) {
          buffer.row([seed, state.tick, ...Object.values(match.measure(state))]);
          flushIfFull();
        },
      };
    },
  };
}

/** Writes what it can of a run that failed: the rows that lead up to a fault explain it. */
export function salvage(recording: Recording): void {
  try {
    recording.flush();
  } catch {
    // The failure that ended the run is the one to report.
  }
}

/** One audience that passes everything on to several. */
export function together(audiences: readonly Audience[]): Audience {
  const sinks = audiences.flatMap(({ sink }) => sink ?? []);
  return {
    sink: sinks.length < 2 ? sinks[0] : (event, tick) => {
      for (const sink of sinks) sink(event, tick);
    },
    onTick(state, isOver) {
      for (const audience of audiences) audience.onTick?.(state, isOver);
    },
  };
}

function buffered(destination: Destination): {
  buffer: CsvBuffer;
  flush(): void;
  flushIfFull(): void;
} {
  const buffer = new CsvBuffer();
  const flush = (): void => destination.write(buffer.take());
  return { buffer, flush, flushIfFull: () => buffer.length >= FLUSH_BYTES ? flush() : undefined };
}
