import { grouped } from "../../engine/text.ts";
import type { HauntRules } from "../../games/haunt/rules.ts";
import { type Scene, sceneOf } from "../../games/haunt/world.ts";
import { PARTIAL } from "../../io/paths.ts";
import { readClassicRows } from "../../log/classic/reader.ts";
import { ClassicRooms } from "../../log/classic/rooms.ts";
import type { LineReader } from "../../log/read/line_reader.ts";
import type { Finding } from "../findings.ts";
import { Stay } from "./stay.ts";
import { auditGames } from "./whole_game.ts";

// Every hunter's path is kept until all the files are read.
const MAX_ROWS = 10_000_000;

/** Audits the classic logs of one folder against the rules. */
export class ClassicAudit {
  readonly #scene: Scene;
  readonly #rooms: ClassicRooms;
  /** Each entity's stays: one for each game that it played. */
  readonly #entities: Stay[][] = [];
  #rows = 0;
  #isPartial = false;
  #hasSeveralGames = false;

  constructor(rules: HauntRules) {
    this.#scene = sceneOf(rules);
    this.#rooms = new ClassicRooms(this.#scene.house);
  }

  /** Whether the logs read are of a ghost and hunters both. */
  get hasBothSides(): boolean {
    const types = this.#entities.map(([stay]) => stay.type);
    return types.includes("ghost") && types.includes("hunter");
  }

  /** Reads one entity's file or, if `isJoined`, the files of several in one. */
  read(lines: LineReader, { isJoined = false }: { isJoined?: boolean } = {}): void {
    const isPartial = lines.name.endsWith(PARTIAL), byId = new Map<number | undefined, Stay[]>();
    let id: number | undefined;
    for (const row of readClassicRows(lines, this.#rooms)) {
      if (++this.#rows > MAX_ROWS) {
        throw lines.fault(row.line, `the logs are over the limit of ${grouped(MAX_ROWS)} rows.`);
      }
      if (isPartial && lines.isCutShort) break;
      if (isJoined && row.id !== undefined && !byId.has(row.id)) {
        // Rows that name nobody go with the first entity that is named.
        byId.set(row.id, byId.get(undefined) ?? []);
        byId.delete(undefined);
      }
      if (isJoined) id = row.id ?? id;
      if (!byId.has(id)) byId.set(id, []);
      const stays = byId.get(id)!;
      if (stays.length === 0 || row.action === "INIT" && stays.at(-1)!.hasExited) {
        stays.push(new Stay(lines.name, this.#scene));
        if (stays.length > 1) this.#noteSeveralGames(stays.at(-1)!, row.line);
      }
      stays.at(-1)!.add(row);
    }
    for (const stays of byId.values()) {
      for (const stay of stays) stay.close({ isPartial });
      this.#entities.push(stays);
    }
    this.#isPartial ||= isPartial;
    if (byId.size > 0) return;
    const empty = new Stay(lines.name, this.#scene);
    empty.report(isPartial ? "unfinished" : "no-init", 1, "the file has no rows, not even INIT");
    this.#entities.push([empty]);
  }

  /** The findings, file by file. `isWhole` says that no file of the game is left unread. */
  finish({ isWhole }: { isWhole: boolean }): Finding[] {
    if (isWhole && !this.#isPartial) auditGames(this.#entities);
    return this.#entities.flat().flatMap((stay) => stay.findings());
  }

  // Once is enough, though every file shows it.
  #noteSeveralGames(stay: Stay, line: number): void {
    if (this.#hasSeveralGames) return;
    this.#hasSeveralGames = true;
    const message = "another game begins here, and each is checked; delete old logs before a run";
    stay.report("several-games", line, message);
  }
}
