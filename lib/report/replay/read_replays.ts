import { replay } from "../../check/events/replay.ts";
import { locate } from "../../engine/errors.ts";
import type { EventData, State } from "../../engine/game.ts";
import type { Match } from "../../engine/match.ts";
import type { Picture } from "../../engine/picture.ts";
import { quote } from "../../engine/text.ts";
import { readWhole } from "../../engine/whole_number.ts";
import type { Catalog } from "../../games/catalog.ts";
import { isRuleColumn, RUN_COLUMNS } from "../../log/columns.ts";
import type { EventReader, LogRow } from "../../log/read/event_reader.ts";
import { type RunStart, StartReader } from "../../log/read/start_reader.ts";
import { shown, shownMeasure } from "../../page/words.ts";
import { eventsPicture, framesPicture } from "../frames/picture.ts";
import type { Replay } from "./replay_page.ts";
import { type PageBudget, Timeline } from "./timeline.ts";

const UNFINISHED = "The log stops before the game's end.";
const FREE = " The threads ran free, so a tick is one actor's turn.", TURNS_PER_SECOND = 8;
const EVENT_COLUMNS = ["role", "id", "action", "detail"];

/** Hands a run's events and states to a picture, and what that makes of them to a timeline. */
interface Follower {
  readonly picture: Picture<State>;
  readonly timeline: Timeline;
  hear(event: EventData): void;
  closeTick(state: State): void;
}

/** Which run to take from a log, and what it may use. */
export interface ReplayOptions {
  readonly catalog: Catalog;
  readonly budget: PageBudget;
  /** Of a log with many runs, the first with this seed is replayed. */
  readonly seed?: number;
  /** Hears what the user should know, although the page is made. */
  warn?(message: string): void;
}

/**
 * Follows a log's first run, or its first with the seed, and the other games of that seed that
 * follow at once, as `run` without a game writes them.
 */
export async function readReplays(log: EventReader, options: ReplayOptions): Promise<Replay[]> {
  const replays: Replay[] = [], { catalog, budget } = options, source = log.lines.name;
  const starts = new StartReader(log, catalog);
  for (let row = log.seekStart(options.seed); row && log.isStart(row); row = log.peek()) {
    const game = log.cell(row, "game"), typed = log.cell(row, "seed");
    const seed = String(readWhole(typed) ?? typed);
    if (replays.some((other) => other.game === game || other.seed !== seed)) break;
    const start = catalog.games.some(({ name }) => name === game) ? starts.read(row) : undefined;
    const match = start?.match, timeline = new Timeline(source, budget);
    const picture = match ? await pictureOf(match) : eventsPicture(ownColumns(log));
    const follower = follow(picture, timeline);
    const outcome = start
      ? await playAgain(log, { start, ...follower })
      : transcribe(log, follower);
    if (timeline.length === 0) {
      throw log.lines.fault(log.lastLine, "the log stops during the setup.");
    }
    if (start === undefined) {
      options.warn?.(
        `${source}: the game ${quote(game)} is not built in, so its rows are shown unchecked. ` +
          "Add --plugin FILE to play it again.",
      );
    }
    const isFree = match?.conditions.threads === "free";
    replays.push({
      source,
      game,
      seed,
      rules: match?.rules,
      outcome: isFree ? outcome + FREE : outcome,
      picture: isFree ? { ...picture, ticksPerSecond: TURNS_PER_SECOND } : picture,
      timeline,
    });
  }
  return replays;
}

async function pictureOf(match: Match): Promise<Picture<State>> {
  const picture = (await match.game.loadPicture?.())?.createPicture(match.prepared);
  if (picture === undefined) return framesPicture(match);
  // A game's own picture knows nothing of the measures that plug-ins have added.
  const added = (state: State): string[] =>
    (match.game.eventMeasures ?? []).map(({ name }) =>
      `${name}: ${shownMeasure(match.measure(state)[name])}.`
    );
  return { ...picture, outcome: (state) => [picture.outcome(state), ...added(state)].join(" ") };
}

function follow(picture: Picture<State>, timeline: Timeline): Follower {
  const events: EventData[] = [];
  return {
    picture,
    timeline,
    hear(event) {
      if (event.role === "game" && (event.action === "start" || event.action === "end")) return;
      timeline.countEvent();
      events.push(event);
    },
    closeTick(state) {
      if (events.length === 0) timeline.countEvent();
      const sentences = picture.tell(events.splice(0));
      timeline.add(picture.frame(state), sentences);
    },
  };
}

async function playAgain(
  log: EventReader,
  { start, picture, hear, closeTick }: Follower & { start: RunStart },
): Promise<string> {
  let outcome = UNFINISHED;
  const stop = await replay(log, start, {
    sink: hear,
    onTick(state, isOver) {
      try {
        closeTick(state);
      } catch (error) {
        throw locate(error, { seed: start.seed, tick: state.tick });
      }
      if (isOver) outcome = picture.outcome(state);
    },
  });
  if (stop?.code !== "differs") return outcome;
  const problem =
    `the log differs from its replay, so a page would not show it truly: ${stop.message}`;
  throw log.lines.fault(stop.line, problem);
}

// Without its game a run cannot be played again, but its rows can still be shown tick by tick.
function transcribe(log: EventReader, { timeline, hear, closeTick }: Follower): string {
  let outcome = UNFINISHED;
  log.advance();
  for (let row = log.peek(); row && !log.isStart(row) && !row.isCutShort; row = log.peek()) {
    const tick = tickOf(row, { log, earliest: timeline.length }), event = eventOf(row, log);
    while (timeline.length < tick) closeTick({ tick: timeline.length });
    hear(event);
    log.advance();
    if (event.role !== "game" || event.action !== "end") continue;
    outcome = `It ends with ${shown(event.detail ?? "", 500)}.`;
    break;
  }
  closeTick({ tick: timeline.length });
  return `${outcome} Without the game's plug-in, the rows are shown unchecked.`;
}

function tickOf(row: LogRow, { log, earliest }: { log: EventReader; earliest: number }): number {
  const text = log.cell(row, "tick"), tick = readWhole(text);
  if (tick !== undefined && tick >= earliest) return Number(tick);
  throw log.lines.fault(row.line, `the tick must be ${earliest} or later, not ${quote(text)}.`);
}

function ownColumns({ columns }: EventReader): string[] {
  return columns.filter((name) =>
    !RUN_COLUMNS.includes(name) && !EVENT_COLUMNS.includes(name) && !isRuleColumn(name)
  );
}

function eventOf(row: LogRow, log: EventReader): EventData {
  const cells = log.columns.map((name) => [name, log.cell(row, name) || undefined]);
  return Object.fromEntries(cells) as EventData;
}
