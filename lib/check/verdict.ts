// What a check is given, and what it gives back.
import type { Audit, AuditOptions, Classic } from "../engine/classic.ts";
import { InputError, WorkError } from "../engine/errors.ts";
import { PackageError } from "../io/import_late.ts";
import type { Match } from "../engine/match.ts";
import type { Names } from "../engine/names.ts";
import type { Catalog } from "../games/catalog.ts";
import { Budget, LimitError } from "./budget.ts";
import type { EntryOptions } from "./entries.ts";
import { Findings } from "./findings.ts";

/** How little a clean verdict on a threaded program's logs says. */
export const CLEAN_MEANS =
  "the logs show the rules kept in this run, and not that the locking is right";

/** What is said of logs that stop before any game does. */
export const NO_WHOLE_GAME = "the logs hold no whole game";

/** What logs are held against. */
export interface CheckOptions extends AuditOptions, EntryOptions {
  /** The games that event logs may name. */
  readonly catalog: Catalog;
  readonly classic: Classic;
  /** The names in which a verdict speaks of options and rules. */
  readonly names: Names;
  /** The game and the rules of classic logs. An event log has its own. */
  readonly match: Match;
  /** Whether logs with no error and no whole game are `unfinished`, and not `clean`. */
  readonly needsWholeGame?: boolean;
  /** Whether the event logs in a folder are left alone. */
  readonly isClassicOnly?: boolean;
  /** Whether the folders and archives in a folder are left alone. */
  readonly isShallow?: boolean;
  /** Sees each finished audit, and the path of its folder or file. */
  onAudit?(audit: Audit, path: string): void;
}

/**
 * What was made of one path, beside its findings.
 *
 * @internal
 */
export interface Judgement {
  /** Only a student's logs that have no error and no whole game are `"unfinished"`. */
  readonly status: "clean" | "unfinished" | "faulty" | "unreadable";
  /** Why it, or a part of it, could not be read. */
  readonly failures: readonly string[];
  /** What else the user should know. */
  readonly notes: readonly string[];
  /** The paths without logs beside those with them, which may be somebody's work. */
  readonly passedOver: readonly string[];
  /** The runs that were played again. */
  readonly runs: number;
  readonly classicFiles: number;
  readonly hasWholeGame: boolean;
}

/** What was made of one path. */
export interface Verdict extends Judgement {
  readonly findings: Findings;
}

/** A verdict in the making. */
export class Draft {
  readonly budget: Budget = new Budget("submission");
  readonly findings: Findings;
  readonly failures: Set<string> = new Set();
  readonly notes: Set<string> = new Set();
  readonly passedOver: string[] = [];
  runs = 0;
  classicFiles = 0;
  hasWholeGame = false;
  readonly #needsWholeGame: boolean;
  readonly #names: Names;

  constructor({ ignored, names, needsWholeGame = false }: CheckOptions) {
    this.findings = new Findings(ignored);
    this.#needsWholeGame = needsWholeGame;
    this.#names = names;
  }

  /** Gives `undefined` if the reading fails. Short of a limit, the other files are still worth it. */
  async attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof LimitError) throw error;
      this.fail(error);
    }
  }

  /** Records what could not be read. Any other error is thrown again. */
  fail(error: unknown): void {
    if (error instanceof PackageError) throw error;
    if (!(error instanceof InputError || error instanceof WorkError)) throw error;
    this.failures.add(error.explain(this.#names));
  }

  finish(): Verdict {
    const { findings, passedOver, runs, classicFiles, hasWholeGame } = this;
    const status = this.#status();
    const notes = [
      ...status === "unfinished" ? [NO_WHOLE_GAME] : [],
      ...findings.waivers(this.#names),
    ];
    const said = { failures: [...this.failures], notes: [...notes, ...this.notes], passedOver };
    return { status, findings, ...said, runs, classicFiles, hasWholeGame };
  }

  #status(): Verdict["status"] {
    if (this.failures.size > 0) return "unreadable";
    if (this.findings.errors > 0) return "faulty";
    return this.#needsWholeGame && !this.hasWholeGame ? "unfinished" : "clean";
  }
}
