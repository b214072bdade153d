import { replay } from "../../check/events/replay.ts";
import type { EventData } from "../../engine/game.ts";
import type { Match } from "../../engine/match.ts";
import { quote } from "../../engine/text.ts";
import { readWhole } from "../../engine/whole_number.ts";
import type { Catalog } from "../../games/catalog.ts";
import { isRuleColumn, RUN_COLUMNS } from "../../log/columns.ts";
import type { EventReader, LogRow } from "../../log/read/event_reader.ts";
import { type RunStart, StartReader } from "../../log/read/start_reader.ts";
import { shown } from "../words.ts";
import { type Camera, plainCamera } from "./camera.ts";
import { collectCamera } from "./collect_camera.ts";
import { continentsCamera } from "./continents_camera.ts";
import { hauntCamera } from "./haunt_camera.ts";
import { type Allowance, Reel } from "./reel.ts";

const CAMERAS = new Map<string, (match: Match) => Camera>([
  ["continents", continentsCamera],
  ["collect", collectCamera],
  ["haunt", hauntCamera],
]);
const UNFINISHED = "The log stops before the game's end.";

/** One run, ready for a page. */
export interface Replay {
  /** The log's name. */
  readonly source: string;
  readonly game: string;
  readonly seed: string;
  /** Unknown for the game of a plug-in that is not loaded. */
  readonly match?: Match;
  /** How it ended, or why that is not known. */
  readonly outcome: string;
  readonly reel: Reel;
}

/** Which run to take from a log, and what it may use. */
export interface ReplayOptions {
  readonly catalog: Catalog;
  readonly allowance: Allowance;
  /** Of a log with many runs, the first with this seed is replayed. */
  readonly seed?: number;
  /** Hears what the user should know, although the page is made. */
  warn?(message: string): void;
}

/**
 * Films a log's first run, or its first with the seed, and the other games of that seed that
 * follow at once, as `run` without a game writes them.
 */
export function readReplays(log: EventReader, options: ReplayOptions): Replay[] {
  const replays: Replay[] = [], { catalog, allowance } = options, source = log.lines.name;
  const starts = new StartReader(log, catalog);
  for (let row = log.seekStart(options.seed); row && log.isStart(row); row = log.peek()) {
    const game = log.cell(row, "game"), typed = log.cell(row, "seed");
    const seed = String(readWhole(typed) ?? typed);
    if (replays.some((other) => other.game === game || other.seed !== seed)) break;
    const start = catalog.games.some(({ name }) => name === game) ? starts.read(row) : undefined;
    const camera = (CAMERAS.get(game) ?? plainCamera)(start?.match!);
    const reel = new Reel(camera, { source, allowance });
    const outcome = start ? film(log, { start, reel }) : transcribe(log, reel);
    if (reel.length === 0) throw log.lines.fault(log.lastLine, "the log stops during the setup.");
    if (start === undefined) {
      options.warn?.(
        `${source}: the game ${quote(game)} is not built in, so its rows are shown unchecked. ` +
          "Add --plugin FILE to play it again.",
      );
    }
    replays.push({ source, game, seed, match: start?.match, outcome, reel });
  }
  return replays;
}

function film(log: EventReader, { start, reel }: { start: RunStart; reel: Reel }): string {
  let outcome = UNFINISHED;
  const stop = replay(log, start, {
    sink: (event) => reel.hear(event),
    onTick(state, isOver) {
      reel.shoot(state);
      if (isOver) outcome = reel.camera.outcome(state);
    },
  });
  if (stop?.code !== "differs") return outcome;
  const problem =
    `the log differs from its replay, so a page would not show it truly: ${stop.message}`;
  throw log.lines.fault(stop.line, problem);
}

// Without its game a run cannot be played again, but its rows can still be shown tick by tick.
function transcribe(log: EventReader, reel: Reel): string {
  let outcome = UNFINISHED;
  log.advance();
  for (let row = log.peek(); row && !log.isStart(row) && !row.isCutShort; row = log.peek()) {
    const tick = tickOf(row, { log, earliest: reel.length }), event = eventOf(row, log);
    while (reel.length < tick) reel.shoot({ tick: reel.length });
    reel.hear(event);
    log.advance();
    if (event.role !== "game" || event.action !== "end") continue;
    outcome = `It ends with ${shown(event.detail ?? "", 500)}.`;
    break;
  }
  reel.shoot({ tick: reel.length });
  return `${outcome} Without the game's plug-in, the rows are shown unchecked.`;
}

function tickOf(row: LogRow, { log, earliest }: { log: EventReader; earliest: number }): number {
  const text = log.cell(row, "tick"), tick = readWhole(text);
  if (tick !== undefined && tick >= earliest) return Number(tick);
  throw log.lines.fault(row.line, `the tick must be ${earliest} or later, not ${quote(text)}.`);
}

function eventOf(row: LogRow, log: EventReader): EventData {
  const columns = log.columns.filter((name) => !RUN_COLUMNS.includes(name) && !isRuleColumn(name));
  return Object.fromEntries(columns.map((name) => [name, log.cell(row, name)])) as EventData;
}
