import type { Classic } from "../engine/classic.ts";
import { InputError, WorkError } from "../engine/errors.ts";
import type { Match } from "../engine/match.ts";
import { flagOf } from "../engine/rules.ts";
import { listed, printable, quote } from "../engine/text.ts";
import type { Catalog } from "../games/catalog.ts";
import { isFolder } from "../io/paths.ts";
import { EventReader } from "../log/read/event_reader.ts";
import { BinaryError, type LineReader, openLines, topLines } from "../log/read/line_reader.ts";
import { replayLog } from "./events/replay_log.ts";
import { isNamedClassic, listFolder } from "./find_logs.ts";
import { Findings } from "./findings.ts";

// How far below a folder without logs they are looked for.
const MAX_DEPTH = 4;

/** What logs are held against. */
export interface CheckOptions {
  /** The games that event logs may name. */
  readonly catalog: Catalog;
  readonly classic: Classic;
  /** The game and the rules of classic logs. An event log has its own. */
  readonly match: Match;
}

/** What was made of one path. */
export interface Verdict {
  readonly status: "clean" | "faulty" | "unreadable";
  readonly findings: Findings;
  /** Why it, or a part of it, could not be read. */
  readonly failures: readonly string[];
  /** What else the user should know. */
  readonly notes: readonly string[];
  /** The runs that were played again. */
  readonly runs: number;
  readonly classicFiles: number;
}

/** Checks a log, or the logs of a folder; `-` is standard input. No bad input makes it throw. */
export function checkPath(path: string, options: CheckOptions): Verdict {
  const check = new Check(options);
  check.attempt(() => check.path(path));
  return check.verdict;
}

/** Checks the one log that these lines hold, of either kind. */
export function checkLines(lines: LineReader, options: CheckOptions): Verdict {
  const check = new Check(options);
  check.attempt(() => check.lines(lines));
  return check.verdict;
}

class Check {
  readonly #options: CheckOptions;
  readonly #findings = new Findings();
  readonly #failures: string[] = [];
  readonly #notes: string[] = [];
  #runs = 0;
  #classicFiles = 0;
  #lastMatch?: Match;

  constructor(options: CheckOptions) {
    this.#options = options;
  }

  get verdict(): Verdict {
    const findings = this.#findings, failures = this.#failures;
    const status = failures.length > 0 ? "unreadable" : findings.errors > 0 ? "faulty" : "clean";
    const counts = { runs: this.#runs, classicFiles: this.#classicFiles };
    return { status, findings, failures, notes: this.#notes, ...counts };
  }

  /** Does some reading, and gives `undefined` if it fails. The other files are still worth it. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError || error instanceof WorkError)) throw error;
      this.#failures.push(error.message);
      return undefined;
    }
  }

  path(path: string): void {
    if (!isFolder(path)) {
      using lines = openLines(path);
      return this.lines(lines);
    }
    if (this.#folder(path, MAX_DEPTH) || this.#failures.length > 0) return;
    throw new InputError(
      `${printable(path)}: the folder holds no event log and no classic log_<id>.csv.`,
    );
  }

  lines(lines: LineReader): void {
    if (this.#eventLog(lines)) return;
    const { classic, match } = this.#options, isNamed = isNamedClassic(lines.name);
    if (!isNamed && !topLines(lines).some(classic.isRow)) {
      if (lines.peek() === undefined) throw lines.fault(1, "the file is empty.");
      throw lines.fault(1, "the file is neither an event log nor a classic log.");
    }
    const audit = classic.audit(match.rules);
    audit.read(lines, { isJoined: !isNamed });
    this.#classicFiles++;
    const isWhole = audit.hasEverySide;
    for (const finding of audit.finish({ isWhole })) this.#findings.add(finding);
    if (isWhole) return;
    this.#notes.push("checked alone; give its folder to have evidence and capacity checked too");
  }

  // Returns whether there were logs.
  #folder(folder: string, depth: number): boolean {
    const { classic, tables, folders } = listFolder(folder);
    this.#lastMatch = undefined;
    const eventLogs = tables.filter((path) => this.attempt(() => this.#table(path)));
    if (classic.length > 0) this.#classicLogs(classic);
    if (classic.length + eventLogs.length > 0) return true;
    if (depth === 0) return false;
    return folders.filter((path) => this.attempt(() => this.#folder(path, depth - 1))).length > 0;
  }

  #table(path: string): boolean {
    using lines = openLines(path);
    try {
      return this.#eventLog(lines);
    } catch (error) {
      if (error instanceof BinaryError) return false;
      throw error;
    }
  }

  #eventLog(lines: LineReader): boolean {
    const log = EventReader.open(lines);
    if (log === undefined) return false;
    replayLog(log, {
      catalog: this.#options.catalog,
      findings: this.#findings,
      onRun: ({ match }) => {
        this.#runs++;
        this.#lastMatch = match;
      },
    });
    return true;
  }

  #classicLogs(paths: readonly string[]): void {
    const { classic, match } = this.#options;
    const audit = classic.audit(match.rules), failures = this.#failures.length;
    for (const path of paths) {
      this.attempt(() => {
        using lines = openLines(path);
        audit.read(lines);
        this.#classicFiles++;
      });
    }
    const findings = audit.finish({ isWhole: this.#failures.length === failures });
    for (const finding of findings) this.#findings.add(finding);
    if (findings.length > 0) this.#noteOtherRules();
  }

  // Classic logs do not say their rules, but an event log beside them does.
  #noteOtherRules(): void {
    const { classic, match: { game, rules } } = this.#options;
    if (this.#lastMatch?.game !== game) return;
    const played = this.#lastMatch.rules;
    const flags = classic.auditedRules
      .filter((key) => JSON.stringify(played[key]) !== JSON.stringify(rules[key]))
      .map((key) =>
        game.rules[key].kind === "file"
          ? `another --${flagOf(key)}`
          : `--${flagOf(key)} ${quote(played[key])}`
      );
    if (flags.length === 0) return;
    this.#notes.push(`its event log was played with ${listed(flags)}; give check the same`);
  }
}
