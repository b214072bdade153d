import type { Audit, AuditOptions, Classic } from "../engine/classic.ts";
import { InputError, WorkError } from "../engine/errors.ts";
import type { Match } from "../engine/match.ts";
import { flagOf } from "../engine/rules.ts";
import { listed, printable, quote } from "../engine/text.ts";
import type { Catalog } from "../games/catalog.ts";
import { EventReader } from "../log/read/event_reader.ts";
import { BinaryError, type LineReader, topLines } from "../log/read/line_reader.ts";
import { Budget, LimitError } from "./budget.ts";
import { type Entry, type FileEntry, type FolderEntry, TABLE } from "./entries.ts";
import { readRunList, type RunList } from "./events/batch_runs.ts";
import { replayLog } from "./events/replay_log.ts";
import { classicLogsAmong, isNamedClassic, tablesAmong } from "./find_logs.ts";
import { Findings, firstFew } from "./findings.ts";

// How far below a folder without logs they are looked for, and through how many archives.
const MAX_DEPTH = 8, MAX_ARCHIVES = 3;

const MAX_FILES_NAMED = 3;

/** What logs are held against. */
export interface CheckOptions extends AuditOptions {
  /** The games that event logs may name. */
  readonly catalog: Catalog;
  readonly classic: Classic;
  /** The game and the rules of classic logs. An event log has its own. */
  readonly match: Match;
  /** Whether the event logs in a folder are left alone. */
  readonly isClassicOnly?: boolean;
  /** Sees each finished audit, and the path of its folder or file. */
  onAudit?(audit: Audit, path: string): void;
}

/** What was made of one path. */
export interface Verdict {
  readonly status: "clean" | "faulty" | "unreadable";
  readonly findings: Findings;
  /** Why it, or a part of it, could not be read. */
  readonly failures: readonly string[];
  /** What else the user should know. */
  readonly notes: readonly string[];
  /** The paths beside the logs that were not checked, and may be somebody's work. */
  readonly passedOver: readonly string[];
  /** The runs that were played again. */
  readonly runs: number;
  readonly classicFiles: number;
}

/** The checking of one path, which gathers its verdict. */
export class Check {
  readonly #options: CheckOptions;
  readonly #budget = new Budget("submission");
  readonly #findings = new Findings();
  readonly #failures: string[] = [];
  readonly #notes = new Set<string>();
  readonly #passedOver: string[] = [];
  /** The names of the files in folders that have no logs. */
  readonly #otherFiles: string[] = [];
  #runs = 0;
  #classicFiles = 0;
  #lastMatch?: Match;
  #isTooDeep = false;

  constructor(options: CheckOptions) {
    this.#options = options;
  }

  /** Does the checking. No bad input makes it throw. */
  async verdictOf(work: (check: this) => Promise<void>): Promise<Verdict> {
    await work(this).catch((error) => this.#fail(error));
    const findings = this.#findings, failures = this.#failures;
    const status = failures.length > 0 ? "unreadable" : findings.errors > 0 ? "faulty" : "clean";
    const said = { failures, notes: [...this.#notes], passedOver: this.#passedOver };
    return { status, findings, ...said, runs: this.#runs, classicFiles: this.#classicFiles };
  }

  /** Checks the logs of a folder or an archive, or else those below it. */
  async folder(folder: FolderEntry): Promise<void> {
    if (await this.#search(folder, { depth: 0, archives: 0 }) || this.#failures.length > 0) return;
    const what = folder.kind === "archive" ? "archive" : "folder";
    const how = this.#isTooDeep ? `, down to the limit of ${MAX_DEPTH} folders` : "";
    const lack = `holds no event log and no classic log_<id>.csv${how}`;
    const names = firstFew(this.#otherFiles.map(quote), MAX_FILES_NAMED);
    const instead = names.length > 0 ? ` It has ${listed(names)}.` : "";
    throw new InputError(`${printable(folder.path)}: the ${what} ${lack}.${instead}`);
  }

  /** Checks one log of either kind. `isWhole` says that it is all of a submission. */
  async file(
    file: FileEntry,
    { beside = [], isWhole = false }: { beside?: readonly Entry[]; isWhole?: boolean } = {},
  ): Promise<void> {
    const { classic, match } = this.#options, isNamed = isNamedClassic(file.name);
    const foreign = "the file is not a log, nor named as a .zip, .tar or .tar.gz archive.";
    if (isWhole && !TABLE.test(file.name)) {
      throw new InputError(`${printable(file.path)}: ${foreign}`);
    }
    using lines = await file.open(this.#budget);
    try {
      if (await this.#eventLog(lines, await this.#runListOf(file, beside))) return;
    } catch (error) {
      const isSheet = TABLE.test(file.name) || /\.(xls.?|ods|numbers)$/i.test(file.name);
      throw error instanceof BinaryError && !isSheet ? lines.fault(1, foreign) : error;
    }
    if (!isNamed && !topLines(lines).some(classic.isRow)) {
      if (lines.peek() === undefined) throw lines.fault(1, "the file is empty.");
      throw lines.fault(1, "the file is neither an event log nor a classic log.");
    }
    const audit = classic.audit(match.rules, this.#options);
    audit.read(lines, { isJoined: !isNamed });
    this.#classicFiles++;
    if (!isWhole && !audit.hasEverySide) {
      this.#notes.add("checked alone; give its folder to have the files read together");
    }
    this.#finish(audit, { path: lines.name, isWhole: isWhole || audit.hasEverySide });
  }

  // Returns whether there were logs, or something that could not be read.
  async #search(folder: FolderEntry, above: { depth: number; archives: number }): Promise<boolean> {
    const archives = above.archives + Number(folder.kind === "archive");
    if (archives > MAX_ARCHIVES) {
      throw new LimitError(folder.path, `${MAX_ARCHIVES} archives one inside another`);
    }
    const entries = await folder.list(this.#budget), failures = this.#failures.length;
    if (await this.#logsAmong(entries, folder.path)) {
      for (const { kind, path } of entries) if (kind !== "file") this.#passedOver.push(path);
      return true;
    }
    const withoutLogs: string[] = [], below = { depth: above.depth + 1, archives };
    for (const entry of entries) {
      const isOpened = entry.kind === "folder" || entry.kind === "archive";
      this.#isTooDeep ||= isOpened && below.depth > MAX_DEPTH;
      const hasLogs = isOpened && below.depth <= MAX_DEPTH &&
        (await this.#attempt(() => this.#search(entry, below)) ?? true);
      if (!hasLogs) withoutLogs.push(entry.path);
      if (entry.kind === "file") this.#otherFiles.push(entry.name);
    }
    if (withoutLogs.length === entries.length) return this.#failures.length > failures;
    for (const path of withoutLogs) this.#passedOver.push(path);
    return true;
  }

  async #logsAmong(entries: readonly Entry[], path: string): Promise<boolean> {
    const classicLogs = classicLogsAmong(entries);
    let hasLogs = classicLogs.length > 0;
    this.#lastMatch = undefined;
    for (const file of this.#options.isClassicOnly ? [] : tablesAmong(entries)) {
      if (await this.#attempt(() => this.#table(file, entries))) hasLogs = true;
    }
    if (classicLogs.length > 0) await this.#classicLogs(classicLogs, path);
    return hasLogs;
  }

  async #table(file: FileEntry, beside: readonly Entry[]): Promise<boolean> {
    using lines = await file.open(this.#budget);
    try {
      return await this.#eventLog(lines, await this.#runListOf(file, beside));
    } catch (error) {
      if (error instanceof BinaryError) return false;
      throw error;
    }
  }

  async #runListOf(file: FileEntry, beside: readonly Entry[]): Promise<RunList | undefined> {
    const table = tablesAmong(beside).find(({ name }) => name === "runs.csv");
    if (file.name !== "events.csv" || table === undefined) return undefined;
    using lines = await table.open(this.#budget);
    return readRunList(lines);
  }

  async #eventLog(lines: LineReader, runList?: RunList): Promise<boolean> {
    const log = EventReader.open(lines);
    if (log === undefined) return false;
    await replayLog(log, {
      catalog: this.#options.catalog,
      findings: this.#findings,
      runList,
      onRun: ({ match, foreignColumns }) => {
        this.#runs++;
        this.#lastMatch = match;
        if (!foreignColumns.includes("timestamp")) return;
        this.#notes.add("a spreadsheet has rewritten the timestamps, so they were not checked");
      },
    });
    return true;
  }

  async #classicLogs(files: readonly FileEntry[], path: string): Promise<void> {
    const { classic, match } = this.#options, failures = this.#failures.length;
    const audit = classic.audit(match.rules, this.#options);
    for (const file of files) {
      await this.#attempt(async () => {
        using lines = await file.open(this.#budget);
        audit.read(lines);
        this.#classicFiles++;
      });
    }
    this.#finish(audit, { path, isWhole: this.#failures.length === failures });
  }

  #finish(audit: Audit, { path, isWhole }: { path: string; isWhole: boolean }): void {
    const { findings, notes } = audit.finish({ isWhole });
    for (const finding of findings) this.#findings.add(finding);
    for (const note of notes) this.#notes.add(note);
    if (findings.length > 0) this.#noteOtherRules();
    this.#options.onAudit?.(audit, path);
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
    this.#notes.add(`its event log was played with ${listed(flags)}; give check the same`);
  }

  // Gives `undefined` if the reading fails. Short of a limit, the other files are still worth it.
  async #attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof LimitError) throw error;
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    if (!(error instanceof InputError || error instanceof WorkError)) throw error;
    this.#failures.push(error.message);
  }
}
