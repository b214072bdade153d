import { EVIDENCE } from "../plain/evidence.ts";
import { VAN } from "../plain/house.ts";
import type { Scene } from "../plain/world.ts";
import type { Code } from "./codes.ts";
import type { ClassicRow } from "./row.ts";

/** The hunter or ghost whose rows are being checked, and who takes the faults found in them. */
export interface Audited {
  readonly scene: Scene;
  readonly type?: "hunter" | "ghost";
  /** What messages call the entity. */
  readonly who: string;
  /** Whether two entities write its file, so that a row need not follow from the one before. */
  readonly isShared: boolean;
  report(code: Code, line: number, message: string): void;
}

/**
 * Follows where an entity is, what it holds and its way back. After a fault it believes the row,
 * or forgets what it no longer knows, so that the rows after it are not blamed too.
 */
export class Tracker {
  readonly #subject: Audited;
  /** Where the last row left the entity. */
  #room?: number;
  /** Where the last MOVE led: another room only after a teleport. */
  #ledTo?: number;
  #device?: number;
  #trail?: number[];
  #isReturning = false;
  /** Whether it has collected something in this room. */
  #hasFound = false;
  /** Whether it has collected something since the van. Some programs then go back unannounced. */
  #isCarrying = false;

  constructor(subject: Audited) {
    this.#subject = subject;
  }

  /** Forgets all, after a row that could have said anything. */
  forget(): void {
    this.#room = this.#ledTo = undefined;
    this.#device = undefined;
    this.#trail = undefined;
    this.#isReturning = false;
  }

  /** Checks a row against those before it, and notes in it what they add. */
  follow(row: ClassicRow): void {
    if (this.#subject.isShared || row.action === "INIT") this.forget();
    if (row.action === "INIT") this.#begin(row);
    if (row.room !== undefined) this.#standIn(row.room, row.line);
    if (row.action === "SWAP") this.#swap(row);
    else if (row.device !== undefined) this.#hold(row.device, row);
    row.isHomeward = this.#isReturning || this.#isCarrying;
    if (row.action === "MOVE") this.#move(row);
    if (row.action === "EVIDENCE") this.#hasFound = this.#isCarrying = row.type === "hunter";
    if (row.action === "RETURN_START") this.#isReturning = true;
    if (row.action === "RETURN_COMPLETE") this.#completeReturn(row);
    if (this.#room === VAN) this.#reachVan();
    row.roomAfter = this.#room;
    row.isReturning = this.#isReturning;
  }

  #begin({ line, type, room = VAN }: ClassicRow): void {
    this.#trail = room === VAN ? [] : undefined;
    if (type !== "hunter" || room === VAN) return;
    const [here, van] = this.#names(room, VAN);
    this.#subject.report("teleport", line, `${this.#subject.who} begins in ${here}, not in ${van}`);
  }

  #standIn(room: number, line: number): void {
    if (this.#room !== undefined && room !== this.#room && room !== this.#ledTo) {
      const { who } = this.#subject;
      const [here, there] = this.#names(room, this.#room);
      const message = `${who} is in ${here}, but was in ${there} and logged no MOVE between them`;
      this.#subject.report("teleport", line, message);
      this.#trail = undefined;
    }
    this.#room = room;
    this.#ledTo ??= room;
    if (room === VAN) this.#reachVan();
  }

  #reachVan(): void {
    this.#trail = [];
    this.#isReturning = this.#isCarrying = false;
  }

  #hold(device: number, { line, kind }: ClassicRow): void {
    const subject = this.#subject;
    const held = this.#device ?? device;
    this.#device = device;
    if (device !== held) {
      const change = `holds ${EVIDENCE[device]}, but held ${EVIDENCE[held]} and logged no SWAP`;
      subject.report("wrong-device", line, `${subject.who} ${change}`);
    } else if (kind !== undefined && kind !== device) {
      const deed = `collects ${EVIDENCE[kind]} with the device for ${EVIDENCE[device]}`;
      subject.report("wrong-device", line, `${subject.who} ${deed}`);
    }
  }

  #swap({ line, device, swap: { old, taken } = {} }: ClassicRow): void {
    const subject = this.#subject;
    const held = this.#device;
    if (this.#room !== undefined && this.#room !== VAN && this.#ledTo !== VAN) {
      const [here, van] = this.#names(this.#room, VAN);
      const message = `${subject.who} swaps devices in ${here}, but they are kept in ${van}`;
      subject.report("swap-outside-van", line, message);
    }
    if (old !== undefined && held !== undefined && old !== held) {
      const deed = `swaps away ${EVIDENCE[old]}, but held ${EVIDENCE[held]}`;
      subject.report("wrong-device", line, `${subject.who} ${deed}`);
    } else if (taken !== undefined && device !== undefined && device !== taken && device !== old) {
      const deed = `swaps to ${EVIDENCE[taken]}, but the row says ${EVIDENCE[device]}`;
      subject.report("wrong-device", line, `${subject.who} ${deed}`);
    }
    this.#device = taken;
  }

  #move({ line, to }: ClassicRow): void {
    const subject = this.#subject;
    const from = this.#room;
    const hasFound = this.#hasFound;
    this.#hasFound = false;
    this.#room = this.#ledTo = to;
    if (from === undefined || to === undefined) {
      this.#trail = undefined;
      return;
    }
    if (!subject.scene.house.doors[from].includes(to)) {
      const [left, entered] = this.#names(from, to);
      const message = `${subject.who} moves from ${left} to ${entered}, but no door joins them`;
      subject.report("no-door", line, message);
    }
    if (hasFound && !this.#isReturning && (this.#trail?.at(-1) ?? to) !== to) {
      const [left, entered] = this.#names(from, to);
      const deed = `collects evidence in ${left}, but goes on to ${entered} and not back`;
      subject.report("no-return", line, `${subject.who} ${deed}`);
    }
    if (this.#isReturning) this.#retrace(to, line);
    else if (subject.type === "hunter") this.#trail?.push(from);
  }

  #retrace(to: number, line: number): void {
    const top = this.#trail?.pop();
    if (top === undefined || top === to) return;
    const [entered, due] = this.#names(to, top);
    const deed = `is returning and moves to ${entered}, but the trail leads back to ${due}`;
    this.#subject.report("off-trail", line, `${this.#subject.who} ${deed}`);
    this.#trail = undefined;
  }

  #completeReturn({ line }: ClassicRow): void {
    if (this.#room === undefined || this.#room === VAN) return;
    const [here, van] = this.#names(this.#room, VAN);
    const message =
      `${this.#subject.who} logs RETURN_COMPLETE in ${here}, before getting to ${van}`;
    this.#subject.report("return-outside-van", line, message);
  }

  #names(...rooms: number[]): string[] {
    return rooms.map((room) => this.#subject.scene.house.rooms[room]);
  }
}
