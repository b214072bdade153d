import type { Finding } from "../../../engine/classic.ts";
import type { Names } from "../../../engine/names.ts";
import { grouped, listed } from "../../../engine/text.ts";
import { EVIDENCE, GHOST_TYPES, kindsIn } from "../plain/evidence.ts";
import { VAN } from "../plain/house.ts";
import type { Scene } from "../plain/world.ts";
import { type Code, isWarning } from "./codes.ts";
import type { ClassicRow } from "./row.ts";
import { type Audited, Tracker } from "./tracker.ts";

const LOSE_TRACK: readonly Code[] = [
  "bad-row",
  "no-init",
  "after-exit",
  "duplicate-id",
  "teleport",
];
const MAX_LINES_LISTED = 5;
const ANY_EVIDENCE = 2 ** EVIDENCE.length - 1;

/** One entity's part in one game, from its INIT to its EXIT, audited row by row. */
export class Stay implements Audited {
  readonly rows: readonly ClassicRow[];
  readonly file: string;
  readonly scene: Scene;
  readonly type?: "hunter" | "ghost";
  readonly id: number;
  readonly who: string;
  /** Whether its times can be compared with another file's: no spreadsheet has rounded them. */
  readonly isTimed: boolean;
  readonly firstMs: number;
  readonly lastMs: number;
  /** Whether the log tells where the entity was all along, at times that place it in its game. */
  isOrdered: boolean;
  readonly #names: Names;
  readonly #tracker = new Tracker(this);
  readonly #reports = new Map<Code, { message: string; lines: number[]; count: number }>();
  readonly #exitLines: number[] = [];
  #inits = 0;
  #wasStopped = false;
  #ghostMask = 0;

  /** In a file that `isPartial`, an EXIT is not yet due. */
  constructor(
    rows: readonly ClassicRow[],
    { file, scene, isPartial, names }: {
      file: string;
      scene: Scene;
      isPartial: boolean;
      names: Names;
    },
  ) {
    const type = rows.find(({ type }) => type !== undefined)?.type;
    const id = rows.find(({ id }) => id !== undefined)?.id;
    this.rows = rows;
    this.file = file;
    this.scene = scene;
    this.#names = names;
    this.type = type;
    this.id = id ?? 0;
    this.who = type === "ghost" ? "the ghost" : type ? `hunter ${id ?? "?"}` : "someone";
    const times = rows.map(({ timeMs }) => timeMs).filter((timeMs) => timeMs !== undefined);
    // 1.79818E+12, saved once more as a whole number, ends in zeros.
    this.isTimed = times.some((timeMs) => timeMs % 1e6 !== 0);
    this.firstMs = times[0];
    this.lastMs = times.at(-1)!;
    for (const row of rows) this.#add(row);
    this.#close(isPartial);
    this.isOrdered = this.isTimed && !this.hasLostTrack &&
      times.length === rows.length && times.every((timeMs, at) => !(timeMs < times[at - 1]));
  }

  /** Whether it has a fault that hides where the entity was. */
  get hasLostTrack(): boolean {
    return LOSE_TRACK.some((code) => this.#reports.has(code));
  }

  get hasLeft(): boolean {
    return this.#exitLines.length > 0;
  }

  /** Whether it left, or was stopped as the game ended. */
  get hasEnded(): boolean {
    return this.hasLeft || this.#wasStopped;
  }

  get isShared(): boolean {
    return this.#inits > 1;
  }

  /** Whether its last row is known to come before another's first. */
  endsBefore(other: Stay): boolean {
    return this.isTimed && other.isTimed && this.lastMs < other.firstMs;
  }

  /** Notes a fault. Of each code, only the first is told in full. */
  report(code: Code, line: number, message: string): void {
    const report = this.#reports.get(code);
    if (report === undefined) this.#reports.set(code, { message, lines: [line], count: 1 });
    else if (report.count++ <= MAX_LINES_LISTED) report.lines.push(line);
  }

  /** Makes the lack of an EXIT a warning, in these words. */
  excuseExit(message: string): void {
    this.#wasStopped = true;
    this.#reports.get("no-exit")!.message = message;
  }

  /** A finding for each code reported, in the order of their lines. */
  findings(): Finding[] {
    return [...this.#reports].map(
      ([code, { message, lines: [line, ...later], count }]): Finding => {
        const unlisted = count - 1 - later.length;
        const places = [...later.map(String), ...unlisted > 0 ? [`${grouped(unlisted)} more`] : []];
        const again = count === 1 ? "" : ` (also line${count > 2 ? "s" : ""} ${listed(places)})`;
        const isExcused = code === "no-exit" && this.#wasStopped;
        const severity = isWarning(code) || isExcused ? "warning" : "error";
        return { file: this.file, line, severity, code, message: message + again };
      },
    ).sort((a, b) => a.line - b.line);
  }

  #add(row: ClassicRow): void {
    const { line, action } = row;
    if (row.problem !== undefined) this.report("bad-row", line, row.problem);
    else if (row.type !== this.type && action !== "INIT" && !this.isShared) {
      this.report("bad-row", line, `the type is ${row.type}, but this is the log of ${this.who}`);
    }
    if (action === undefined) return this.#tracker.forget();
    if (action !== "INIT" && this.#exitLines.length >= Math.max(this.#inits, 1)) {
      const message = `${this.who} left on line ${this.#exitLines.at(-1)}, but then logs ${action}`;
      return this.report("after-exit", line, message);
    }
    this.#checkInit(row);
    this.#tracker.follow(row);
    this.#checkLimit(row, "boredom");
    this.#checkLimit(row, "fear");
    if (action === "EVIDENCE" && row.type === "ghost") this.#checkDrop(row);
    if (action === "EXIT") this.#exit(row);
  }

  #close(isPartial: boolean): void {
    const line = this.rows.at(-1)?.line;
    const ending = `the log ends here, and ${this.who} has not left`;
    if (this.hasLeft) return;
    if (line === undefined) {
      this.report(isPartial ? "unfinished" : "no-init", 1, "the file has no rows, not even INIT");
    } else if (isPartial) {
      this.report("unfinished", line, `${ending}; it was checked as far as it goes`);
    } else this.report("no-exit", line, `${ending}: the program crashed or hung, or logs no EXIT`);
  }

  #checkInit({ line, action, ghost, type }: ClassicRow): void {
    const isFirst = line === this.rows[0].line;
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
        `by a run that did not finish, which ${this.#names.of("lastGame")} passes over`,
    );
  }

  #checkLimit(row: ClassicRow, counter: "boredom" | "fear"): void {
    const { line, action, exit, [counter]: value } = row;
    const { who, scene: { rules } } = this;
    if (value === undefined) return;
    const isGhost = (row.type ?? this.type) === "ghost";
    const limit = isGhost ? rules.ghostBoredom : rules[counter];
    const isReason = isGhost || exit === (counter === "fear" ? "afraid" : "bored");
    if (value > limit + 1) {
      const message = `${who} has ${counter} ${value}, but should have left at ${limit}`;
      this.report("past-limit", line, message);
    } else if (action === "EXIT" && value > limit) {
      const deed = `leaves with ${counter} ${value}, one above the limit`;
      this.report("late-exit", line, `${who} ${deed}: is a > meant to be >=?`);
    } else if (action === "EXIT" && isReason && value < limit) {
      const deed = `leaves for ${counter} at only ${value}`;
      this.report("early-exit", line, `${who} ${deed}, but the limit is ${limit}`);
    }
  }

  #checkDrop({ line, kind }: ClassicRow): void {
    if (kind === undefined || this.#ghostMask === 0 || this.#ghostMask >> kind & 1) return;
    const name = GHOST_TYPES.find(({ mask }) => mask === this.#ghostMask)?.name;
    const own = listed(kindsIn(this.#ghostMask).map((kind) => EVIDENCE[kind]));
    const message = `the ghost drops ${EVIDENCE[kind]}, but ${name ?? "its type"} has only ${own}`;
    this.report("wrong-evidence", line, message);
  }

  #exit({ line, exit, roomAfter: room }: ClassicRow): void {
    this.#exitLines.push(line);
    if (exit !== "evidence" || room === undefined || room === VAN) return;
    const { rooms } = this.scene.house;
    const deed = `leaves with the evidence from ${rooms[room]}`;
    this.report("early-exit", line, `${this.who} ${deed}, but must get to ${rooms[VAN]} first`);
  }
}
