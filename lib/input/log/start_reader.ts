import { ExplainedError, InputError, wordsOf } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { hasPluginInLog, LOG_FORMAT, Match } from "../../engine/match.ts";
import type { GivenRules } from "../../engine/rule_spec.ts";
import { resolveRules } from "../../engine/rules.ts";
import { playerOf } from "../../engine/settings.ts";
import { MAX_SEED } from "../../engine/stream.ts";
import { quote } from "../../engine/text.ts";
import { MCTS, namesOtherMcts } from "../../engine/turns/mcts_bot.ts";
import { withPeople } from "../../engine/turns/people.ts";
import { checkWhole, parseWhole } from "../../engine/numbers.ts";
import { DEFAULT_START_MS } from "../../engine/clock.ts";
import type { Catalog } from "../../games/catalog.ts";
import { COMMON_COLUMNS, isRuleColumn } from "../../log/columns.ts";
import { checkConditions } from "./conditions.ts";
import type { EventReader } from "./event_reader.ts";
import type { TableRow } from "../table_reader.ts";
import { readTimestamp } from "../spelling.ts";

/** What a `start` row says: all that is needed to play its run again. */
export interface RunStart {
  readonly row: TableRow;
  readonly match: Match;
  readonly seed: number;
  /** Whether the seed is written as a spreadsheet writes one that has lost digits. */
  readonly isSeedRound: boolean;
  /** The run's first timestamp, in Unix milliseconds. */
  readonly startMs: number;
  /** The columns that say nothing of the run: a reader's notes, or timestamps that are lost. */
  readonly foreignColumns: readonly string[];
}

/** A `start` row that no version of lockstep wrote. Its message names the file and the line. */
export class DamagedStart extends InputError {
  /** What is wrong, without the place. */
  readonly problem: string;

  constructor(message: string, problem: string) {
    super(message);
    this.problem = problem;
  }
}

// A sound row that this installation cannot play.
class Unplayable extends ExplainedError {}

/** Reads the `start` rows of one log. They are anybody's text, so every part is checked. */
export class StartReader {
  readonly #log: EventReader;
  readonly #catalog: Catalog;
  readonly #knownColumns: ReadonlySet<string>;
  // A batch repeats one description for thousands of seeds.
  #last?: { name: string; detail: string; match: Match };

  constructor(log: EventReader, catalog: Catalog) {
    this.#log = log;
    this.#catalog = catalog;
    const ofGames = catalog.games.flatMap(({ columns }) => columns);
    this.#knownColumns = new Set([...COMMON_COLUMNS, ...ofGames]);
  }

  /**
   * Reads the log's next row, without taking it. Throws a `DamagedStart`, or an `InputError` for a
   * newer format or a missing plug-in.
   */
  async read(row: TableRow): Promise<RunStart> {
    const log = this.#log;
    try {
      const match = await this.#matchOf(log.cell(row, "game"), log.cell(row, "detail"));
      const missing = match.game.columns.find((name) => !log.columns.includes(name));
      if (missing !== undefined) {
        throw new Unplayable(`the header lacks ${quote(missing)}, a column of ${match.game.name}.`);
      }
      const typed = log.cell(row, "seed").replace(/^(\d),(?=\d+e)/i, "$1.");
      const isSeedRound = /e\+?\d*[1-9]\d|^\d{6}0{6,}$|^\d{15}0$/i.test(typed);
      if (isSeedRound && Number(typed) > MAX_SEED) {
        throw new Unplayable(
          `a spreadsheet has rounded the seed to ${typed}. Use the original file.`,
        );
      }
      const seed = parseWhole(typed, { name: "its seed", min: 0, max: MAX_SEED });
      const startMs = this.#startOf(row);
      const foreignColumns = log.columns
        .filter((name) => !this.#knownColumns.has(name) && !isRuleColumn(name));
      if (startMs === undefined) foreignColumns.push("timestamp");
      return {
        row,
        match,
        seed,
        isSeedRound,
        startMs: startMs ?? DEFAULT_START_MS,
        foreignColumns,
      };
    } catch (error) {
      if (error instanceof Unplayable) throw log.lines.fault(row.line, wordsOf(error));
      if (!(error instanceof InputError)) throw error;
      const problem = `the start row is damaged: ${error.message}`;
      throw new DamagedStart(log.lines.fault(row.line, problem).message, problem);
    }
  }

  // A spreadsheet rewrites every timestamp, as in 1/1/2000 0:00, and a slip only one.
  #startOf(row: TableRow): number | undefined {
    const log = this.#log;
    const time = log.cell(row, "timestamp");
    const startMs = readTimestamp(time);
    const next = log.cell(log.peek(1) ?? row, "timestamp");
    if (startMs !== undefined || /\d/.test(time) && readTimestamp(next) === undefined) {
      return startMs;
    }
    throw new InputError(`its timestamp ${quote(time)} is not like 2000-01-01T00:00:00.000Z.`);
  }

  async #matchOf(name: string, detail: string): Promise<Match> {
    if (this.#last?.name === name && this.#last.detail === detail) return this.#last.match;
    const { format: _, arithmetic, rules = null, ...conditions } = readDescription(detail);
    if (!isObject(rules)) throw new InputError(`its rules are ${quote(rules)}, not an object.`);
    const named = this.#catalog.games.find((game) => game.name === name);
    if (named === undefined) throw this.#unknownGame(name);
    const seated = (game: Game): Game =>
      game.turns && "humans" in conditions ? withPeople(game) : game;
    const game = seated(named);
    requirePlayers(game, rules);
    const resolved = resolveRules(game, {}, rules as GivenRules);
    const hasPlugin = hasPluginInLog(game, resolved);
    if (arithmetic !== undefined && (arithmetic !== "portable" || !hasPlugin)) {
      throw new InputError(`its arithmetic cannot be ${quote(arithmetic)}.`);
    }
    const isFormer = hasPlugin && arithmetic === undefined;
    const played = isFormer
      ? seated((await this.#catalog.withEngineArithmetic()).game(name))
      : game;
    const match = new Match(played, resolved, checkConditions(conditions, game));
    this.#last = { name, detail, match };
    return match;
  }

  // A plug-in's game is named by the row after the start too, and a slip is not.
  #unknownGame(name: string): Error {
    const next = this.#log.peek(1);
    const other = next && this.#log.cell(next, "game");
    if (other === undefined || other === name) return needsPlugin(`the game ${quote(name)}`);
    return new InputError(`its game is ${quote(name)}, but the next row's is ${quote(other)}.`);
  }
}

function readDescription(detail: string): Record<string, unknown> {
  if (detail.startsWith('{\\"') || detail.startsWith('"{\\"')) {
    throw new Unplayable('its quotes were saved as \\", which is not CSV. In R, use write.csv.');
  }
  let description: unknown;
  try {
    description = JSON.parse(detail);
  } catch {
    // Refused below.
  }
  if (!isObject(description)) throw new InputError("its detail is not a JSON object.");
  const format = checkWhole(description.format ?? null, {
    name: "its format",
    min: 1,
    max: 1_000_000,
  });
  if (format <= LOG_FORMAT) return description;
  throw new Unplayable(
    `the log has format ${format}, but this lockstep reads only up to format ${LOG_FORMAT}. ` +
      "Use a newer lockstep.",
  );
}

function requirePlayers(game: Game, rules: Record<string, unknown>): void {
  for (const [key, spec] of Object.entries(game.rules)) {
    const value = rules[key];
    if (spec.kind !== "choice" || !spec.open || typeof value !== "string") continue;
    const unknown = value.split("+").map(playerOf).find((name) => !spec.values.includes(name));
    if (unknown !== undefined) throw needsPlugin(`the ${key.replace(/s$/, "")} ${quote(unknown)}`);
  }
  if (namesOtherMcts(game, rules)) throw needsPlugin(`its own bot ${quote(MCTS)}`);
}

function needsPlugin(what: string): Unplayable {
  return new Unplayable((names) =>
    `the log needs ${what}, which is not built in. Add ` +
    `${names.either("to plugins", "--plugin FILE,")} the module that defines it.`
  );
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
