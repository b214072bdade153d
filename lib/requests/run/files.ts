// The files that a run writes under `out`.
import type { Audience } from "../../drivers/drive.ts";
import type { Match } from "../../engine/match.ts";
import { exists, PARTIAL, pathIn } from "../../io/paths.ts";
import { refuseToOverwrite } from "../../io/result_file.ts";
import { lockResult } from "../../io/result_file_lock.ts";
import { type FileRecording, recordToFile } from "../file_recording.ts";
import { recordEvents, recordTicks, salvage, together } from "../recording.ts";
import { classicPathsIn, recordClassic } from "./classic_files.ts";
import type { Outcome } from "./outcome.ts";
import type { RunPlan } from "./plan.ts";

/** What stands for all of a folder's classic logs in a message. */
const CLASSIC_NAMES = "log_<id>.csv";

/** A match's playing, and who follows it beside the files. */
interface Recorded {
  readonly seed: number;
  follow(match: Match): Audience;
  play(follow: (match: Match) => Audience): Promise<Outcome>;
}

/** The files of a plan. They are locked until this is disposed of. */
export class RunFiles implements Disposable {
  /** The paths of the files that are whole. */
  readonly written: string[] = [];
  readonly #plan: RunPlan & { out: string };
  readonly #locks: Disposable;
  #isPartial = false;

  /** Refuses to replace any result without `force`. */
  constructor(plan: RunPlan & { out: string }) {
    this.#plan = plan;
    using locks = new DisposableStack();
    // The lock of a game's event log stands for all that game's files.
    for (const match of plan.matches) locks.use(lockResult(this.#eventsPath(match)));
    if (!plan.isForced) {
      // The partial log of a deadlock cannot be played again, so it counts as a result.
      refuseToOverwrite(this.#tablePaths().flatMap((path) => [path, path + PARTIAL]));
      if (plan.isClassic) refuseToOverwrite(classicPathsIn(plan.out));
    }
    this.#locks = locks.move();
  }

  /** The files as a message lists them, with one name for all the classic logs. */
  get listed(): string {
    const { isClassic, out } = this.#plan;
    return [...this.#tablePaths(), ...isClassic ? [pathIn(out, CLASSIC_NAMES)] : []].join(", ");
  }

  /** Where the rows of a run without an end are, if there has been one. */
  get partialNote(): string | undefined {
    if (!this.#isPartial) return undefined;
    return `The rows so far are in ${pathIn(this.#plan.out, `*${PARTIAL}`)}`;
  }

  /** Which of an earlier run's files are beside these, if any, since they tell of another game. */
  leftoverNote(): string | undefined {
    const { matches, rows, isClassic, out } = this.#plan;
    const left = rows === "ticks" ? [] : matches.map((one) => this.#ticksPath(one)).filter(exists);
    const mayHaveClassic = !isClassic && matches.some(({ game }) => game.loadClassic);
    if (mayHaveClassic && classicPathsIn(out).length > 0) left.push(pathIn(out, CLASSIC_NAMES));
    return left.length === 0 ? undefined : `Still there from an earlier run: ${left.join(", ")}`;
  }

  /** Writes a match's files as it is played. Those of a run without an end stay partial. */
  async record(match: Match, { seed, follow, play }: Recorded): Promise<Outcome> {
    using held = new DisposableStack();
    const files = await this.#open(match, held);
    const followAll = (played: Match): Audience =>
      together([...files.map((file) => file.follow(played, seed)), follow(played)]);
    this.#isPartial = true;
    try {
      const outcome = await play(followAll);
      this.#isPartial = outcome.cutShortBy !== undefined;
      if (!this.#isPartial) this.written.push(...files.flatMap((file) => file.finish()));
      return outcome;
    } finally {
      if (this.#isPartial) files.forEach(salvage);
    }
  }

  [Symbol.dispose](): void {
    this.#locks[Symbol.dispose]();
  }

  async #open(match: Match, held: DisposableStack): Promise<FileRecording[]> {
    const { rows, isClassic, startMs, out } = this.#plan;
    const { game } = match;
    const files: FileRecording[] = [];
    const add = (file: FileRecording): void => {
      files.push(file);
      held.defer(() => file.close?.());
    };
    add(
      recordToFile(this.#eventsPath(match), (to) => recordEvents(to, { games: [game], startMs })),
    );
    if (rows === "ticks") add(recordToFile(this.#ticksPath(match), recordTicks));
    if (isClassic && game.loadClassic) {
      add(recordClassic(out, { startMs, classic: await game.loadClassic() }));
    }
    return files;
  }

  #tablePaths(): string[] {
    const { matches, rows } = this.#plan;
    return matches.flatMap((match) =>
      rows === "ticks"
        ? [this.#eventsPath(match), this.#ticksPath(match)]
        : [this.#eventsPath(match)]
    );
  }

  #eventsPath({ game }: Match): string {
    return pathIn(this.#plan.out, `${game.name}.csv`);
  }

  #ticksPath({ game }: Match): string {
    return pathIn(this.#plan.out, `${game.name}_ticks.csv`);
  }
}
