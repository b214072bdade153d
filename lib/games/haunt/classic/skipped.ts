// Which checks an audit could not make. It follows what each check in whole_game.ts needs.
import type { SkippedChecks } from "../../../engine/classic.ts";
import { listed } from "../../../engine/text.ts";
import type { Code } from "./codes.ts";
import type { Stay } from "./stay.ts";

/** These count clues. Without the order of the rows, they miss a clue that is taken too early. */
const COUNT_CLUES: readonly Code[] = ["phantom-evidence", "unsolved-exit"];
/** These are made for each hunter whose rows are in order. */
const NEED_A_HUNTER: readonly Code[] = ["overfull", "solved-ignored"];
/** These need the ghost's rows in order too. */
const NEED_THE_GHOST: readonly Code[] = [
  "unearned-fear",
  "missed-fear",
  "lost-fear",
  "kept-boredom",
  "missed-boredom",
  "lost-boredom",
  "lingering-ghost",
];
/** This needs every log in order, and every hunter's to its EXIT. */
const NEED_EVERYBODY: readonly Code[] = ["missed-evidence"];
/** These follow an entity from row to row, which a file with two writers does not allow. */
const NEED_ONE_WRITER: readonly Code[] = [
  "teleport",
  "off-trail",
  "wrong-device",
  "swap-outside-van",
  "no-return",
];

/** How far the files of a game could be read together. */
export interface Extent {
  /** Why they were not read together at all, if so. */
  readonly obstacle?: string;
  /** False where the files hold several games that cannot be told apart. */
  readonly isOneGame: boolean;
}

/** What was not checked in the stays of a game, once its audit is finished. */
export function skippedIn(stays: readonly Stay[], { obstacle, isOneGame }: Extent): SkippedChecks {
  const together = obstacle === undefined ? skippedTogether(stays, isOneGame) : {
    skipped: [...NEED_THE_GHOST, ...NEED_A_HUNTER, ...NEED_EVERYBODY, ...COUNT_CLUES],
    incomplete: [],
    reasons: [obstacle],
  };
  const shared = stays.filter(({ isShared }) => isShared);
  if (shared.length === 0) return together;
  return {
    skipped: together.skipped,
    incomplete: [...together.incomplete, ...NEED_ONE_WRITER],
    reasons: [...together.reasons, `there is a second INIT before any EXIT in ${filesOf(shared)}`],
  };
}

function skippedTogether(stays: readonly Stay[], isOneGame: boolean): SkippedChecks {
  const hunters = stays.filter(({ type }) => type === "hunter");
  const others = stays.filter(({ type }) => type !== "hunter");
  const followed = hunters.filter(({ isOrdered }) => isOrdered);
  const isGhostFollowed = others.length === 1 && others[0].isOrdered;
  const skipped: Code[] = [];
  const incomplete: Code[] = [];
  const noteExtent = (codes: readonly Code[], huntersChecked: number): void => {
    if (huntersChecked === 0) skipped.push(...codes);
    else if (huntersChecked < hunters.length) incomplete.push(...codes);
  };
  noteExtent(NEED_THE_GHOST, isGhostFollowed ? followed.length : 0);
  noteExtent(NEED_A_HUNTER, followed.length);
  if (stays.some(({ isOrdered }) => !isOrdered)) incomplete.push(...COUNT_CLUES);

  const reasons = isOneGame
    ? disordersOf(stays, others[0])
    : ["the files hold several games that cannot be told apart"];
  if (isOneGame && others.length !== 1) reasons.push("the logs do not show exactly one ghost");
  if (isOneGame && hunters.length === 0) reasons.push("the logs show no hunter");
  const unended = hunters.filter(({ hasLeft }) => !hasLeft);
  if (unended.length > 0) reasons.push(`there is no EXIT in ${filesOf(unended)}`);
  if (reasons.length > 0) skipped.push(...NEED_EVERYBODY);
  return { skipped, incomplete, reasons };
}

/** Why some stays' times cannot be compared with the others'. */
function disordersOf(stays: readonly Stay[], ghost: Stay | undefined): string[] {
  const causeOf = (stay: Stay): string => {
    if (stay.hasLostTrack) return "an earlier fault hides where the writer was";
    if (ghost !== undefined && stay.endsBefore(ghost)) return "all rows come before the ghost's";
    return "the timestamps are rounded, missing or out of order";
  };
  const byCause = Map.groupBy(stays.filter(({ isOrdered }) => !isOrdered), causeOf);
  return [...byCause].map(([cause, lost]) =>
    `${cause} in ${lost.length === stays.length ? "every log" : filesOf(lost)}`
  );
}

function filesOf(stays: readonly Stay[]): string {
  return listed([...new Set(stays.map(({ file }) => file.replace(/^.*[/\\]/, "")))]);
}
