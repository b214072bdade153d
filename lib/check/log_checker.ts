// Checks one log, or the logs that lie side by side in a folder.
import type { Audit } from "../engine/classic.ts";
import { InputError } from "../engine/errors.ts";
import type { Match } from "../engine/match.ts";
import { spell } from "../engine/names.ts";
import { takesFile } from "../engine/rules.ts";
import { listed, printable } from "../engine/text.ts";
import { PARTIAL } from "../io/paths.ts";
import { EventReader } from "../input/log/event_reader.ts";
import { BinaryError, type LineReader } from "../input/line_reader.ts";
import type { Entry, FileEntry } from "./entries.ts";
import { readRunList, type RunList } from "./events/batch_runs.ts";
import { replayLog } from "./events/replay_log.ts";
import { idInName, isNamedClassic, isSheet, mayBeLog } from "./file_names.ts";
import type { CheckOptions, Draft } from "./verdict.ts";

/** Reads logs into a verdict. */
export class LogChecker {
  readonly #options: CheckOptions;
  readonly #draft: Draft;
  #lastMatch?: Match;

  constructor(draft: Draft, options: CheckOptions) {
    this.#draft = draft;
    this.#options = options;
  }

  /** Checks one log of either kind. `isWhole` says that it is all of a submission. */
  async file(
    file: FileEntry,
    { beside = [], isWhole = false }: { beside?: readonly Entry[]; isWhole?: boolean } = {},
  ): Promise<void> {
    const isNamed = isNamedClassic(file.name);
    const foreign = "the file is not a log, nor named as a .zip, .tar or .tar.gz archive.";
    if (isWhole && !mayBeLog(file.name)) {
      throw new InputError(`${printable(file.path)}: ${foreign}`);
    }
    using lines = await this.#open(file);
    try {
      const log = EventReader.open(lines);
      if (log !== undefined) return await this.#replay(log, await this.#runListOf(file, beside));
    } catch (error) {
      throw error instanceof BinaryError && !isSheet(file.name) ? lines.fault(1, foreign) : error;
    }
    if (!isNamed && !lines.top().some(this.#options.classic.isRow)) {
      if (lines.peek() === undefined) throw lines.fault(1, "the file is empty.");
      throw lines.fault(1, "the file is neither an event log nor a classic log.");
    }
    const { hasEverySide } = this.#auditAlone(lines, { isJoined: !isNamed, isWhole });
    if (isWhole || hasEverySide) return;
    this.#draft.notes.add("checked alone; give its folder to have the files read together");
  }

  /** Checks the logs among a folder's entries, and returns whether there were any. */
  async folder(entries: readonly Entry[], path: string): Promise<boolean> {
    const files = entries.filter((entry) => entry.kind === "file")
      .filter(({ name }) => mayBeLog(name));
    const named = oneLogForEachId(files);
    const classicLogs = [...named];
    let hasEventLogs = false;
    this.#lastMatch = undefined;
    for (const file of files.filter((file) => !named.has(file))) {
      const kind = await this.#draft.attempt(() => this.#table(file, entries));
      if (kind === "classic") classicLogs.push(file);
      hasEventLogs ||= kind === "events";
    }
    if (classicLogs.length > 0) await this.#classicLogs(classicLogs, { path, named });
    return hasEventLogs || classicLogs.length > 0;
  }

  async #open(file: FileEntry): Promise<LineReader> {
    if (file.note !== undefined) this.#draft.notes.add(spell(file.note, this.#options.names));
    return await file.open(this.#draft.budget);
  }

  // Tells what a file holds, and checks it if it is an event log.
  async #table(file: FileEntry, beside: readonly Entry[]): Promise<"events" | "classic" | "other"> {
    const { classic, isClassicOnly } = this.#options;
    using lines = await this.#open(file);
    try {
      const log = EventReader.open(lines);
      if (log === undefined) return lines.top().some(classic.isRow) ? "classic" : "other";
      if (isClassicOnly) return "other";
      await this.#replay(log, await this.#runListOf(file, beside));
      return "events";
    } catch (error) {
      if (!(error instanceof BinaryError)) throw error;
      if (!isSheet(file.name)) return "other";
      if (idInName(file.name) !== undefined) throw error;
      this.#draft.notes.add(`${printable(file.path)} is not text, and so is no log`);
      return "other";
    }
  }

  async #runListOf(file: FileEntry, beside: readonly Entry[]): Promise<RunList | undefined> {
    const table = beside.find(({ name }) => name === "runs.csv");
    if (file.name !== "events.csv" || table?.kind !== "file") return undefined;
    using lines = await this.#open(table);
    return readRunList(lines);
  }

  #replay(log: EventReader, runList?: RunList): Promise<void> {
    const draft = this.#draft;
    return replayLog(log, {
      catalog: this.#options.catalog,
      findings: draft.findings,
      runList,
      onRun: ({ match, foreignColumns }) => {
        draft.runs++;
        this.#lastMatch = match;
        if (!foreignColumns.includes("timestamp")) return;
        draft.notes.add("a spreadsheet has rewritten the timestamps, so they were not checked");
      },
      onWholeRun: () => draft.hasWholeGame = true,
    });
  }

  // A log under another name belongs to the folder's game if it fills a gap there. Otherwise it may
  // be of another run, and would give the others faults that they do not have.
  async #classicLogs(
    files: readonly FileEntry[],
    { path, named }: { path: string; named: ReadonlySet<FileEntry> },
  ): Promise<void> {
    const draft = this.#draft;
    const audit = this.#newAudit();
    let isWhole = true;
    for (const file of files) {
      const isRead = await draft.attempt(async () => {
        using lines = await this.#open(file);
        const isNamed = named.has(file);
        const mayBelong = named.size === 0 || idInName(file.name) !== undefined;
        if (isNamed || mayBelong && !audit.hasActorOf(lines)) {
          audit.read(lines, { isJoined: !isNamed });
          draft.classicFiles++;
          if (!isNamed) draft.notes.add(`${printable(file.path)} was read as a classic log`);
        } else {
          this.#auditAlone(lines, { isJoined: true, isWhole: false });
          draft.notes.add(`${printable(file.path)} is an extra log, and was checked alone`);
        }
        return true;
      });
      isWhole &&= isRead === true;
    }
    this.#finish(audit, { path, isWhole });
  }

  #newAudit(): Audit {
    const { classic, match } = this.#options;
    return classic.audit(match.rules, this.#options);
  }

  #auditAlone(
    lines: LineReader,
    { isJoined, isWhole }: { isJoined: boolean; isWhole: boolean },
  ): Audit {
    const audit = this.#newAudit();
    audit.read(lines, { isJoined });
    this.#draft.classicFiles++;
    this.#finish(audit, { path: lines.name, isWhole: isWhole || audit.hasEverySide });
    return audit;
  }

  #finish(audit: Audit, { path, isWhole }: { path: string; isWhole: boolean }): void {
    const { findings, notes, hasWholeGame } = audit.finish({ isWhole });
    for (const finding of findings) this.#draft.findings.add(finding);
    for (const note of notes) this.#draft.notes.add(note);
    this.#draft.hasWholeGame ||= hasWholeGame;
    if (findings.length > 0) this.#noteOtherRules();
    this.#options.onAudit?.(audit, path);
  }

  // Classic logs do not say their rules, but an event log beside them does.
  #noteOtherRules(): void {
    const { classic, names, match: { game, rules } } = this.#options;
    if (this.#lastMatch?.game !== game) return;
    const played = this.#lastMatch.rules;
    const others = classic.auditedRules
      .filter((key) => JSON.stringify(played[key]) !== JSON.stringify(rules[key]))
      .map((key) =>
        takesFile(game.rules[key])
          ? `another ${names.of(key)}`
          : names.option(key, played[key] as string | number)
      );
    if (others.length === 0) return;
    this.#draft.notes.add(`its event log was played with ${listed(others)}; give check the same`);
  }
}

// Lowest id first. Beside a whole log, a partial one is what is left of another run.
function oneLogForEachId(files: readonly FileEntry[]): Set<FileEntry> {
  const logs = files.filter(({ name }) => isNamedClassic(name));
  const byId = [...Map.groupBy(logs, ({ name }) => idInName(name)!)].sort(([a], [b]) => a - b);
  return new Set(
    byId.map(([, same]) => same.find(({ name }) => !name.endsWith(PARTIAL)) ?? same[0]),
  );
}
