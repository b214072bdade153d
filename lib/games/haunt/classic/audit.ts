import type {
  Audit,
  AuditOptions,
  AuditResult,
  ClassicGame,
  Lines,
} from "../../../engine/classic.ts";
import { IN_CODE, type Names } from "../../../engine/names.ts";
import { grouped } from "../../../engine/text.ts";
import type { HauntRules } from "../plain/rules.ts";
import { GHOST_ID } from "../plain/team.ts";
import { type Scene, sceneOf } from "../plain/world.ts";
import { gamesOf, lastGameIn, splitAtInits, splitGames } from "./games.ts";
import { reportIdleInCompany } from "./ghost.ts";
import { playBack } from "./playback.ts";
import { firstIdIn, readClassicRows } from "./reader.ts";
import { ClassicRooms } from "./rooms.ts";
import type { ClassicRow } from "./row.ts";
import { skippedIn } from "./skipped.ts";
import { Stay } from "./stay.ts";
import { auditGame } from "./whole_game.ts";

// Every row is kept until all the files are read.
const MAX_ROWS = 10_000_000;

/** Audits the classic logs of one folder against the rules. */
export class ClassicAudit implements Audit {
  readonly #scene: Scene;
  readonly #rooms: ClassicRooms;
  readonly #isLastGame: boolean;
  readonly #keepsText: boolean;
  readonly #names: Names;
  readonly #maxRows: number;
  readonly #ignored: readonly string[];
  /** Each entity's stays: one for each game that it played. */
  #entities: Stay[][] = [];
  #rows = 0;
  #isPartial = false;
  /** Why the files were not read together, if they were not. */
  #obstacle?: string;

  constructor(
    rules: HauntRules,
    options: AuditOptions = {},
  ) {
    const { isLastGame = false, maxRows = MAX_ROWS, ignored = [], names = IN_CODE } = options;
    this.#scene = sceneOf(rules);
    this.#rooms = new ClassicRooms(this.#scene.house);
    this.#isLastGame = isLastGame;
    this.#keepsText = options.keepsText ?? false;
    this.#names = names;
    this.#maxRows = maxRows;
    this.#ignored = ignored;
  }

  get hasEverySide(): boolean {
    return this.#has("ghost") && this.#has("hunter");
  }

  hasActorOf(lines: Lines): boolean {
    const id = firstIdIn(lines);
    return this.#entities.some(([stay]) => stay.id === id);
  }

  read(lines: Lines, { isJoined = false }: { isJoined?: boolean } = {}): void {
    const { isPartial } = lines;
    const byId = new Map<number | undefined, ClassicRow[]>([[undefined, []]]);
    let id: number | undefined;
    for (const row of readClassicRows(lines, { rooms: this.#rooms, keepsText: this.#keepsText })) {
      if (++this.#rows > this.#maxRows) {
        const limit = `the limit of ${grouped(this.#maxRows)} rows`;
        throw lines.fault(row.line, `the logs are over ${limit}.`);
      }
      if (isPartial && lines.isCutShort) break;
      if (isJoined) id = row.id ?? id;
      if (!byId.has(id)) {
        // Rows that name nobody go with the first entity that is named.
        byId.set(id, byId.get(undefined) ?? []);
        byId.delete(undefined);
      }
      byId.get(id)!.push(row);
    }
    for (const rows of byId.values()) {
      const games = this.#isLastGame ? [lastGameIn(rows)] : splitGames(rows);
      const place = { file: lines.name, scene: this.#scene, isPartial };
      this.#entities.push(games.map((rows) => new Stay(rows, { ...place, names: this.#names })));
    }
    this.#isPartial ||= isPartial;
  }

  finish({ isWhole }: { isWhole: boolean }): AuditResult {
    if (this.#isLastGame) this.#dropEarlierHunters();
    else if (!this.#isPartial) this.#splitStoppedGhosts();
    // Once is enough, though every file shows it.
    const second = this.#entities.find(({ length }) => length > 1)?.[1];
    const message = "another game begins here, and each is checked; delete old logs before a run";
    second?.report("several-games", second.rows[0].line, message);
    const stays = this.#entities.flat();
    this.#obstacle = this.#findObstacle(isWhole);
    const isAudited = this.#obstacle === undefined;
    // Where games cannot be told apart, taking them as one can miss a fault but invents none.
    const apart = gamesOf(this.#entities);
    const games = isAudited ? apart ?? [stays] : [];
    for (const game of games) auditGame(game, { isOneGame: apart !== undefined });
    for (const entity of this.#entities) reportIdleInCompany(entity);
    const findings = stays.flatMap((stay) => stay.findings());
    // Where a fault hides the order, that fault is the thing to mend.
    const isOrderLost = isAudited && stays.some(({ isOrdered }) => !isOrdered) &&
      findings.every(({ severity, code }) =>
        severity === "warning" || this.#ignored.includes(code)
      );
    const note = "the order of its rows is lost, so the faults that need it were not looked for";
    const hasWholeGame = games.some((game) => this.#isPlayedOut(game));
    return { findings, notes: isOrderLost ? [note] : [], hasWholeGame };
  }

  playbacks(): ClassicGame[] {
    const apart = gamesOf(this.#entities);
    const obstacle = this.#obstacle;
    return (apart ?? [this.#entities.flat()]).map((stays) => ({
      ...playBack(stays, this.#scene),
      checks: skippedIn(stays, { obstacle, isOneGame: apart !== undefined }),
      isWhole: obstacle === undefined && this.#isPlayedOut(stays),
    }));
  }

  #findObstacle(isWhole: boolean): string | undefined {
    if (!isWhole) return "the other logs of this game were not read with these";
    if (this.#isPartial) return "a log is named *.partial, and so is not complete";
    if (this.#reportMissingSide()) return "the log of the ghost, or of every hunter, is missing";
  }

  #has(type: Stay["type"]): boolean {
    return this.#entities.some(([stay]) => stay.type === type);
  }

  // A course may do without EXIT rows, but not without turns.
  #isPlayedOut(game: readonly Stay[]): boolean {
    const needsExit = !this.#ignored.includes("no-exit");
    const played = game.filter(({ rows }) => rows.some(({ action }) => action !== "INIT"));
    const ended = played.filter(({ hasEnded }) => hasEnded || !needsExit);
    const types = new Set(ended.map(({ type }) => type));
    return ended.length === game.length && types.has("ghost") && types.has("hunter");
  }

  // With no EXIT between them, a ghost's games look like one, though the hunters finished each.
  #splitStoppedGhosts(): void {
    const hunters = this.#entities.flat().filter(({ type }) => type === "hunter");
    if (hunters.length < 2 || hunters.some(({ hasLeft, isShared }) => !hasLeft || isShared)) return;
    this.#entities = this.#entities.map((stays) =>
      stays.flatMap((stay) => {
        if (!stay.isShared) return stay;
        const place = { file: stay.file, scene: this.#scene, isPartial: false };
        return splitAtInits(stay.rows).map((rows) =>
          new Stay(rows, { ...place, names: this.#names })
        );
      })
    );
  }

  // A file that tells nobody's type has its own finding, and may be the one that seems missing.
  #reportMissingSide(): boolean {
    if (this.hasEverySide || this.#has(undefined)) return false;
    const [[stay]] = this.#entities;
    const message = stay.type === "ghost"
      ? "there is the ghost's log, but no hunter's"
      : `there is no log of the ghost, log_${GHOST_ID}.csv`;
    stay.report("missing-log", stay.rows[0].line, message);
    return true;
  }

  // An earlier run may have had hunters with other ids.
  #dropEarlierHunters(): void {
    const ghost = this.#entities.flat().find(({ type, isTimed }) => type === "ghost" && isTimed);
    if (ghost === undefined) return;
    this.#entities = this.#entities.filter(([stay]) => !stay.endsBefore(ghost));
  }
}
