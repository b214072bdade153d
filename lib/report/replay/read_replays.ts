import { replay } from "../../check/events/replay.ts";
import { locate } from "../../engine/errors.ts";
import type { EventData, State } from "../../engine/data.ts";
import { AS_FLAGS, IN_CODE, type Names, spell } from "../../engine/names.ts";
import { type Match, pluginLabelsOf } from "../../engine/match.ts";
import type { Picture, Sentence } from "../../engine/picture.ts";
import { FAULT_MEASURES } from "../../engine/program.ts";
import { quote, shown } from "../../engine/text.ts";
import { readWhole } from "../../engine/numbers.ts";
import type { Catalog } from "../../games/catalog.ts";
import { isRuleColumn, RUN_COLUMNS } from "../../log/columns.ts";
import type { EventReader } from "../../input/log/event_reader.ts";
import type { TableRow } from "../../input/table_reader.ts";
import { type RunStart, StartReader } from "../../input/log/start_reader.ts";
import { eventsPicture } from "../../page/frames/picture.ts";
import { summarizeFaults } from "../../page/threads/findings.ts";
import { ThreadLanes } from "../../page/threads/lanes.ts";
import { tellOutcome } from "../../page/turns/shown.ts";
import { readSources } from "../../plugins/source_text.ts";
import { luckOf } from "../../threads/luck.ts";
import type { ThreadRun } from "../../threads/thread_run.ts";
import { threadedMatch } from "../../threads/threaded_game.ts";
import { isTold, pictureOf } from "./picture_of.ts";
import type { Replay } from "./replay_page.ts";
import { type PageBudget, Timeline } from "../../page/timeline.ts";

const UNFINISHED = "The log stops before the game's end.";
const TURNS_PER_SECOND = 8;
const EVENT_COLUMNS = ["role", "id", "action", "detail"];

/** A replay less what the `start` row says, unless it has another name than its game. */
type Recorded = Omit<Replay, "source" | "game"> & { readonly game?: string };

/** Hands a run's events and states to a picture, and what that makes of them to a timeline. */
interface Follower {
  hear(event: EventData): void;
  /** `added` is said after the tick's events. */
  closeTick(state: State, added?: readonly Sentence[]): void;
}

/** Which run to take from a log, and what it may use. */
export interface ReplayOptions {
  readonly catalog: Catalog;
  readonly budget: PageBudget;
  /** Of a log with many runs, the first with this seed is replayed. */
  readonly seed?: number;
  /** The names in which warnings speak of options. The default is a program's. */
  readonly names?: Names;
  /** Hears what the user should know, although the page is made. */
  warn?(message: string): void;
}

/**
 * Follows a log's first run, or its first with the seed, and the other games of that seed that
 * follow at once, as `run` without a game writes them.
 */
export async function readReplays(log: EventReader, options: ReplayOptions): Promise<Replay[]> {
  const replays: Replay[] = [];
  const { catalog, budget, names = IN_CODE } = options;
  const starts = new StartReader(log, catalog);
  for (let row = log.seekStart(options.seed); row && log.isStart(row); row = log.peek()) {
    const game = log.cell(row, "game");
    const typed = log.cell(row, "seed");
    const seed = String(readWhole(typed) ?? typed);
    const run = { source: log.lines.name, game, seed };
    if (replays.some((other) => other.game === game || other.seed !== seed)) break;
    const isKnown = catalog.games.some(({ name }) => name === game);
    const read = isKnown
      ? await playAgain(log, { start: await starts.read(row), budget })
      : [transcribe(log, budget)];
    replays.push(...read.map((replay) => ({ ...run, ...replay })));
    if (isKnown) continue;
    options.warn?.(
      `${run.source}: the game ${quote(game)} is not built in, so its rows are shown unchecked. ` +
        `Add ${names.either("its module to plugins", "--plugin FILE")} to play it again.`,
    );
  }
  return replays;
}

function follow(picture: Picture<State>, timeline: Timeline): Follower {
  const events: EventData[] = [];
  return {
    hear(event) {
      if (!isTold(event)) return;
      timeline.countEvent();
      events.push(event);
    },
    closeTick(state, added = []) {
      if (events.length === 0) timeline.countEvent();
      const sentences = picture.tell(events.splice(0));
      timeline.add(picture.frame(state), [...sentences, ...added]);
    },
  };
}

// The run's replay, after that of its threads' steps if the log has those.
async function playAgain(
  log: EventReader,
  { start, budget }: { start: RunStart; budget: PageBudget },
): Promise<Recorded[]> {
  const { match, seed } = start;
  const { game, rules, conditions: { threads } } = match;
  const picture = await pictureOf(game.program === undefined ? match : await threadedMatch(match));
  const timeline = new Timeline(log.lines.name, budget);
  const { hear, closeTick } = follow(picture, timeline);
  const lanes = new ThreadLanes();
  let ending = "";
  const stop = await replay(log, start, {
    sink: hear,
    onStart: lanes.onStart,
    onStep: lanes.onStep,
    onTick(state, isOver) {
      try {
        const hasResult = isOver && game.turns !== undefined;
        const result: Sentence[] = hasResult ? [["gain", tellOutcome(match, state), true]] : [];
        closeTick(state, [...lanes.takeFindings(), ...result]);
      } catch (error) {
        throw locate(error, { seed, tick: state.tick });
      }
      if (isOver) ending = picture.outcome(state);
    },
  });
  if (stop?.code === "differs") {
    const problem = "the log differs from its replay. It may have been edited";
    const cause = pluginLabelsOf(game, rules).length > 0 ? ", or a plug-in has changed since" : "";
    throw log.lines.fault(stop.line, `${problem}${cause}: ${stop.message}`);
  }
  if (timeline.length === 0) throw log.lines.fault(log.lastLine, "the log stops during the setup.");
  const steps = await lanes.toReplay(match, {
    timeline: new Timeline(log.lines.name, budget),
    readSources,
  });
  const { run } = lanes;
  const caution = await cautionOf(match, { run, isOver: ending !== "" });
  const outcome = `${run && summarizeFaults(run) || ending}${caution}`.trim();
  const own = { rules, outcome, picture, timeline };
  if (steps === undefined ? threads === "free" : lanes.isTurnByTurn) {
    own.outcome += ` The threads ran ${threads}, so each tick is one actor's turn.`;
    own.picture = { ...picture, ticksPerSecond: TURNS_PER_SECOND };
  }
  if (steps === undefined) return [own];
  const lanesReplay = { rules, ...steps, outcome: steps.outcome + caution };
  // Without measures of its own, a program has nothing but its steps to show.
  const isBare = game.program !== undefined &&
    Object.keys(match.measureKinds).every((name) => name in FAULT_MEASURES);
  return isBare ? [lanesReplay] : [{ game: `${game.name} threads`, ...lanesReplay }, own];
}

/** Why a run may have more faults than it shows: its log is unfinished, or its threads had luck. */
async function cautionOf(
  match: Match,
  { run, isOver }: { run?: ThreadRun; isOver: boolean },
): Promise<string> {
  // The log of free threads has no end after a deadlock.
  if (!isOver && run?.deadlock === undefined) return ` ${UNFINISHED}`;
  if (run === undefined || summarizeFaults(run) !== "") return "";
  const luck = await luckOf(match, run);
  return luck === undefined ? "" : ` ${spell(luck, AS_FLAGS)}`;
}

// Without its game a run cannot be played again, but its rows can still be shown tick by tick.
function transcribe(log: EventReader, budget: PageBudget): Recorded {
  const picture = eventsPicture(ownColumns(log));
  const timeline = new Timeline(log.lines.name, budget);
  const { hear, closeTick } = follow(picture, timeline);
  let outcome = UNFINISHED;
  log.advance();
  for (let row = log.peek(); row && !log.isStart(row) && !row.isCutShort; row = log.peek()) {
    const tick = tickOf(row, { log, earliest: timeline.length });
    const event = eventOf(row, log);
    while (timeline.length < tick) closeTick({ tick: timeline.length });
    hear(event);
    log.advance();
    if (event.role !== "game" || event.action !== "end") continue;
    outcome = `It ends with ${shown(event.detail ?? "", 500)}.`;
    break;
  }
  closeTick({ tick: timeline.length });
  outcome += " Without the game's plug-in, the rows are shown unchecked.";
  return { outcome, picture, timeline };
}

function tickOf(row: TableRow, { log, earliest }: { log: EventReader; earliest: number }): number {
  const text = log.cell(row, "tick");
  const tick = readWhole(text);
  if (tick !== undefined && tick >= earliest) return Number(tick);
  throw log.lines.fault(row.line, `the tick must be ${earliest} or later, not ${quote(text)}.`);
}

function ownColumns({ columns }: EventReader): string[] {
  return columns.filter((name) =>
    !RUN_COLUMNS.includes(name) && !EVENT_COLUMNS.includes(name) && !isRuleColumn(name)
  );
}

function eventOf(row: TableRow, log: EventReader): EventData {
  const cells = log.columns.map((name) => [name, log.cell(row, name) || undefined]);
  return Object.fromEntries(cells) as EventData;
}
