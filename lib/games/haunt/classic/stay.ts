import type { Finding } from "../../../engine/classic.ts";
import { grouped, listed } from "../../../engine/text.ts";
import { EVIDENCE, GHOST_TYPES, kindsIn } from "../evidence.ts";
import { VAN } from "../house.ts";
import type { Scene } from "../world.ts";
import { checkLimits } from "./limits.ts";
import type { ClassicRow } from "./row.ts";
import { type Subject, Tracker } from "./tracker.ts";

const WARNINGS = ["late-exit", "overfull", "return-outside-van", "several-games", "unfinished"];
const MAX_LINES_LISTED = 5;
const ANY_EVIDENCE = 2 ** EVIDENCE.length - 1;

/** A row that the audit of a whole game needs, and whose it is. */
export interface Mark {
  readonly stay: Stay;
  readonly line: number;
  readonly timeMs: number;
  readonly room?: number;
  readonly kind?: number;
}

/** One entity's part in one game, from its INIT to its EXIT, audited row by row. */
export class Stay implements Subject {
  readonly file: string;
  readonly scene: Scene;
  type?: "hunter" | "ghost";
  who = "someone";
  /** The evidence dropped or collected. A row that cannot be read may have been either. */
  readonly evidence: Mark[] = [];
  /** Each room that a hunter came to, and then no room. */
  readonly path: Mark[] = [];
  /** The exits that say that the case was solved. */
  readonly solvedExits: number[] = [];
  /** Whether its times can be compared with another file's: no spreadsheet has rounded them. */
  isTimed = false;
  firstLine = 0;
  firstMs = Infinity;
  lastMs = -Infinity;
  readonly #tracker = new Tracker(this);
  readonly #reports = new Map<string, { message: string; lines: number[]; count: number }>();
  readonly #exitLines: number[] = [];
  #lastLine = 0;
  #inits = 0;
  #ghostMask = 0;

  constructor(file: string, scene: Scene) {
    this.file = file;
    this.scene = scene;
  }

  /** Whether an EXIT has come, so that another INIT begins another game. */
  get hasExited(): boolean {
    return this.#exitLines.length > 0;
  }

  get isShared(): boolean {
    return this.#inits > 1;
  }

  /** Audits the entity's next row. */
  add(row: ClassicRow): void {
    const { line, action } = row, isFirst = this.#lastLine === 0;
    this.firstLine ||= line;
    this.#lastLine = line;
    this.#noteTime(row.timeMs);
    if (this.type === undefined && row.type !== undefined) {
      this.type = row.type;
      this.who = row.type === "ghost" ? "the ghost" : `hunter ${row.id ?? "?"}`;
    }
    if (row.problem !== undefined) this.report("bad-row", line, row.problem);
    else if (row.type !== this.type && action !== "INIT" && !this.isShared) {
      this.report("bad-row", line, `the type is ${row.type}, but this is the log of ${this.who}`);
    }
    if (action === "EVIDENCE" || action === undefined) {
      this.evidence.push({ stay: this, line, timeMs: this.lastMs, room: row.room, kind: row.kind });
    }
    if (action === undefined) return this.#tracker.forget();
    if (this.hasExited && this.#exitLines.length >= this.#inits) {
      const message = `${this.who} left on line ${this.#exitLines.at(-1)}, but then logs ${action}`;
      return this.report("after-exit", line, message);
    }
    this.#checkInit(row, isFirst);
    this.#tracker.follow(row);
    checkLimits(row, this);
    if (action === "EVIDENCE" && row.type === "ghost") this.#checkDrop(row);
    if (action === "EXIT") this.#exit(row);
    this.#notePlace(line, action === "EXIT" ? undefined : this.#tracker.room);
  }

  /** Ends the stay at its last row. In a file named `*.partial`, an EXIT is not yet due. */
  close({ isPartial }: { isPartial: boolean }): void {
    const line = this.#lastLine;
    this.#notePlace(line, undefined);
    if (this.hasExited) return;
    const ending = `the log ends here, and ${this.who} has not left`;
    if (isPartial) this.report("unfinished", line, `${ending}; it was checked as far as it goes`);
    else this.report("no-exit", line, `${ending}: the program crashed or hung, or logs no EXIT`);
  }

  /** Notes a fault. Of each code, only the first is told in full. */
  report(code: string, line: number, message: string): void {
    const report = this.#reports.get(code);
    if (report === undefined) this.#reports.set(code, { message, lines: [line], count: 1 });
    else if (report.count++ <= MAX_LINES_LISTED) report.lines.push(line);
  }

  /** A finding for each code reported, in the order of their lines. */
  findings(): Finding[] {
    return [...this.#reports].map(
      ([code, { message, lines: [line, ...later], count }]): Finding => {
        const unlisted = count - 1 - later.length;
        const places = [...later.map(String), ...unlisted > 0 ? [`${grouped(unlisted)} more`] : []];
        const again = count === 1 ? "" : ` (also line${count > 2 ? "s" : ""} ${listed(places)})`;
        const severity = WARNINGS.includes(code) ? "warning" : "error";
        return { file: this.file, line, severity, code, message: message + again };
      },
    ).sort((a, b) => a.line - b.line);
  }

  #checkInit({ line, action, ghost, type }: ClassicRow, isFirst: boolean): void {
    if (action !== "INIT") {
      if (isFirst) this.report("no-init", line, `${this.who} begins with ${action}, not INIT`);
      return;
    }
    if (type === "ghost") this.#ghostMask |= GHOST_TYPES[ghost!]?.mask ?? ANY_EVIDENCE;
    if (++this.#inits === 1) return;
    this.report(
      "duplicate-id",
      line,
      `${this.who} has a second INIT before any EXIT: two share this id, or the file was left ` +
        "by a run that did not finish",
    );
  }

  #checkDrop({ line, kind }: ClassicRow): void {
    if (kind === undefined || this.#ghostMask === 0 || this.#ghostMask >> kind & 1) return;
    const name = GHOST_TYPES.find(({ mask }) => mask === this.#ghostMask)?.name;
    const own = listed(kindsIn(this.#ghostMask).map((kind) => EVIDENCE[kind]));
    const message = `the ghost drops ${EVIDENCE[kind]}, but ${name ?? "its type"} has only ${own}`;
    this.report("wrong-evidence", line, message);
  }

  #exit({ line, exit, room = this.#tracker.room }: ClassicRow): void {
    this.#exitLines.push(line);
    if (exit !== "evidence") return;
    this.solvedExits.push(line);
    if (room === undefined || room === VAN) return;
    const { rooms } = this.scene.house;
    const deed = `leaves with the evidence from ${rooms[room]}`;
    this.report("early-exit", line, `${this.who} ${deed}, but must get to ${rooms[VAN]} first`);
  }

  #noteTime(timeMs: number | undefined): void {
    if (timeMs === undefined) return;
    // 1.79818E+12, saved once more as a whole number, ends in zeros.
    this.isTimed ||= timeMs % 1e6 !== 0;
    this.firstMs = Math.min(this.firstMs, timeMs);
    this.lastMs = Math.max(this.lastMs, timeMs);
  }

  #notePlace(line: number, room: number | undefined): void {
    if (this.type !== "hunter" || room === this.path.at(-1)?.room) return;
    this.path.push({ stay: this, line, timeMs: this.lastMs, room });
  }
}
