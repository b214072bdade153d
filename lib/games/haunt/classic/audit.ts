import type { Audit, Finding, Lines } from "../../../engine/classic.ts";
import { grouped } from "../../../engine/text.ts";
import { PARTIAL } from "../../../io/paths.ts";
import type { HauntRules } from "../rules.ts";
import { type Scene, sceneOf } from "../world.ts";
import { readClassicRows } from "./reader.ts";
import { ClassicRooms } from "./rooms.ts";
import { Stay } from "./stay.ts";
import { auditGames } from "./whole_game.ts";

// Every hunter's path is kept until all the files are read.
const MAX_ROWS = 10_000_000;

/** Audits the classic logs of one folder against the rules. */
export class ClassicAudit implements Audit {
  readonly #scene: Scene;
  readonly #rooms: ClassicRooms;
  /** Each entity's stays: one for each game that it played. */
  readonly #entities: Stay[][] = [];
  #rows = 0;
  #isPartial = false;

  constructor(rules: HauntRules) {
    this.#scene = sceneOf(rules);
    this.#rooms = new ClassicRooms(this.#scene.house);
  }

  get hasEverySide(): boolean {
    const types = this.#entities.map(([stay]) => stay.type);
    return types.includes("ghost") && types.includes("hunter");
  }

  read(lines: Lines, { isJoined = false }: { isJoined?: boolean } = {}): void {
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

  finish({ isWhole }: { isWhole: boolean }): Finding[] {
    // Once is enough, though every file shows it.
    const second = this.#entities.find(({ length }) => length > 1)?.[1];
    const message = "another game begins here, and each is checked; delete old logs before a run";
    second?.report("several-games", second.firstLine, message);
    if (isWhole && !this.#isPartial) auditGames(this.#entities);
    return this.#entities.flat().flatMap((stay) => stay.findings());
  }
}
