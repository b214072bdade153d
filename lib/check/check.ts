// Looks for logs in all of a submission, so that none goes unread in silence.
import { InputError } from "../engine/errors.ts";
import { spell } from "../engine/names.ts";
import { firstFew, listed, printable, quote } from "../engine/text.ts";
import { LimitError } from "./budget.ts";
import type { Entry, FileEntry, FolderEntry } from "./entries.ts";
import { isHidden } from "./file_names.ts";
import { LogChecker } from "./log_checker.ts";
import { byStudent } from "./students.ts";
import { type CheckOptions, Draft, type Verdict } from "./verdict.ts";

const MAX_DEPTH = 32;
const MAX_ARCHIVES = 3;
const MAX_FILES_NAMED = 3;
const MAX_PLACES_NAMED = 10;

/** How many folders, and how many archives among them, are above an entry. */
interface Level {
  readonly depth: number;
  readonly archives: number;
}

/** The checking of one path, which gathers its verdict. */
export class Check {
  readonly #options: CheckOptions;
  readonly #draft: Draft;
  readonly #logs: LogChecker;
  /** The paths of the folders that have logs. */
  readonly #places: string[] = [];
  /** The names of the files in folders that have no logs. */
  readonly #otherFiles: string[] = [];
  /** The links to folders. They wait, as most lead to one that is searched anyway. */
  readonly #links: [FolderEntry, Level][] = [];
  readonly #searched = new Set<unknown>();
  #mayHaveLogs = true;

  constructor(options: CheckOptions) {
    this.#options = options;
    this.#draft = new Draft(options);
    this.#logs = new LogChecker(this.#draft, options);
  }

  /** False if the entry checked was a file but no log, or was all read and held none. */
  get mayHaveLogs(): boolean {
    return this.#mayHaveLogs;
  }

  /** Does the checking. No bad input makes it throw. */
  async verdictOf(work: (check: this) => Promise<void>): Promise<Verdict> {
    await work(this).catch((error) => this.#draft.fail(error));
    return this.#draft.finish();
  }

  /** Checks one log by itself. `beside` are the entries of its folder. */
  file(file: FileEntry, options?: { beside: readonly Entry[] }): Promise<void> {
    return this.#logs.file(file, options);
  }

  /** Checks a whole submission: a log, or every log in a folder or an archive. */
  async entry(entry: Entry): Promise<void> {
    if (entry.kind === "lost") throw new InputError(entry.problem);
    if (entry.kind === "file") {
      this.#mayHaveLogs = false;
      await this.#logs.file(entry, { isWhole: true });
      this.#mayHaveLogs = true;
      return;
    }
    await this.#search(entry, { depth: 0, archives: 0 });
    for (const [link, level] of this.#links) {
      await this.#draft.attempt(() => this.#follow(link, level));
    }
    if (this.#places.length > 1) {
      const places = listed(firstFew(this.#places.map(printable), MAX_PLACES_NAMED));
      this.#draft.notes.add(`there are logs in ${places}, and all were checked`);
    }
    this.#mayHaveLogs = this.#places.length > 0 || this.#draft.failures.size > 0;
    if (this.#mayHaveLogs) return;
    const what = entry.kind === "archive" ? "archive" : "folder";
    const lack = "holds no event log and no classic log_<id>.csv";
    const names = firstFew(this.#otherFiles.map(quote), MAX_FILES_NAMED);
    const instead = names.length > 0 ? ` It has ${listed(names)}.` : "";
    throw new InputError(`${printable(entry.path)}: the ${what} ${lack}.${instead}`);
  }

  // Returns whether there were logs, or something that could not be read.
  async #search(folder: FolderEntry, above: Level): Promise<boolean> {
    const draft = this.#draft;
    const entries = await this.#list(folder, above);
    const failures = draft.failures.size;
    const hasOwnLogs = await this.#logs.folder(entries, folder.path);
    if (hasOwnLogs) this.#places.push(folder.path);
    let hasLogsBelow = false;
    const withoutLogs: string[] = [];
    for (const entry of this.#options.isShallow ? [] : entries) {
      const { kind, name, path } = entry;
      if (await this.#searchEntry(entry, levelBelow(folder, above))) hasLogsBelow = true;
      else if (!isHidden(name) && kind !== "link" && (kind !== "file" || !hasOwnLogs)) {
        withoutLogs.push(path);
        if (kind === "file") this.#otherFiles.push(name);
      }
    }
    for (const path of hasLogsBelow ? withoutLogs : []) draft.passedOver.push(path);
    const hasLogs = hasOwnLogs || hasLogsBelow;
    if (folder.note !== undefined && (hasLogs || above.depth === 0)) {
      draft.notes.add(spell(folder.note, this.#options.names));
    }
    return hasLogs || draft.failures.size > failures;
  }

  async #searchEntry(entry: Entry, level: Level): Promise<boolean> {
    if (entry.kind === "file") return false;
    if (entry.kind === "lost") {
      this.#draft.failures.add(entry.problem);
      return true;
    }
    if (entry.kind === "link") {
      this.#links.push([entry, level]);
      return false;
    }
    return await this.#draft.attempt(() => this.#search(entry, level)) ?? true;
  }

  async #list(folder: FolderEntry, above: Level): Promise<Entry[]> {
    if (levelBelow(folder, above).archives > MAX_ARCHIVES) {
      throw new LimitError(folder.path, `${MAX_ARCHIVES} archives one inside another`);
    }
    if (above.depth > MAX_DEPTH) {
      const problem = `the folder is below the limit of ${MAX_DEPTH} folders`;
      throw new InputError(`${printable(folder.path)}: ${problem}.`);
    }
    this.#searched.add(folder.identity?.());
    return byStudent(await folder.list(this.#draft.budget));
  }

  async #follow(link: FolderEntry, level: Level): Promise<void> {
    if (this.#searched.has(link.identity!())) return;
    const what = "is a link to a folder outside the submission";
    if (link.mayLeadAnywhere) {
      throw new InputError(`${printable(link.path)}: passed over, as it ${what}.`);
    }
    if (await this.#search(link, level)) this.#draft.notes.add(`${printable(link.path)} ${what}`);
  }
}

function levelBelow({ kind }: FolderEntry, { depth, archives }: Level): Level {
  return { depth: depth + 1, archives: archives + Number(kind === "archive") };
}
