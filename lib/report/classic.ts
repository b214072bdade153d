import { checkPath } from "../check/check_path.ts";
import { isPacked } from "../check/entry_at.ts";
import { isNamedClassic } from "../check/file_names.ts";
import { Findings } from "../check/findings.ts";
import type { CheckOptions, Verdict } from "../check/verdict.ts";
import type { ClassicGame } from "../engine/classic.ts";
import { InputError } from "../engine/errors.ts";
import { Match } from "../engine/match.ts";
import { AS_FLAGS } from "../engine/names.ts";
import type { Badge, Sentence } from "../engine/picture.ts";
import { firstFew, listed, printable, quote } from "../engine/text.ts";
import { entriesIn, isFolder } from "../io/paths.ts";
import { Timeline } from "../page/timeline.ts";
import { caveatsOf, outcomeOf, sentencesOf } from "./replay/audit_words.ts";
import { badgesOf } from "./replay/badges.ts";
import type { ReplayOptions } from "./replay/read_replays.ts";
import type { Replay } from "./replay/replay_page.ts";
import { partsOf } from "./replay/tabs.ts";

const MAX_GAMES = 50;
const MOST_NAMED = 10;
const ROWS_PER_SECOND = 8;

/** Where classic logs are, what they are held against, and what their replays may use. */
export interface ClassicOptions extends Pick<ReplayOptions, "budget" | "warn"> {
  readonly path: string;
  readonly check?: CheckOptions;
}

/** A game, and where its logs are. */
interface FoundGame extends Pick<Replay, "source" | "ordinal"> {
  readonly playback: ClassicGame;
}

/**
 * The replays of a path's event logs, if it has any, and those of its classic logs. Beside an event
 * log these are held to its rules, and shown only if they have a finding.
 */
export async function withClassicReplays(
  own: Replay[] | undefined,
  options: ClassicOptions,
): Promise<Replay[] | undefined> {
  const { path, check } = options;
  if (check === undefined || path === "-" || own !== undefined && !hasClassicLogs(path)) return own;
  const { game } = check.match;
  const { rules } = own?.find((replay) => replay.game === game.name) ?? {};
  const match = rules === undefined ? check.match : new Match(game, rules);
  // The event log's rules need not be those of the logs in other folders.
  const isShallow = own !== undefined;
  const replays = await readReplays({ ...options, check: { ...check, match, isShallow } });
  if (own === undefined) return replays.length > 0 ? replays : undefined;
  return [...replays.filter(({ findings }) => findings !== 0), ...own];
}

function hasClassicLogs(path: string): boolean {
  return isFolder(path) && entriesIn(path).some(({ name }) => isNamedClassic(name));
}

async function readReplays(
  { path, check, budget, warn }: ClassicOptions & { check: CheckOptions },
): Promise<Replay[]> {
  const games: FoundGame[] = [];
  const verdict = await checkPath(path, {
    ...check,
    isClassicOnly: true,
    keepsText: true,
    // The findings go on the page, which is the same whoever asks for it.
    classic: {
      ...check.classic,
      audit: (rules, options) => check.classic.audit(rules, { ...options, names: AS_FLAGS }),
    },
    onAudit(audit, source) {
      const playbacks = audit.playbacks();
      for (const [i, playback] of playbacks.entries()) {
        games.push({ source, ordinal: playbacks.length > 1 ? i + 1 : undefined, playback });
      }
    },
  });
  const { failures, notes, passedOver } = verdict;
  if (games.length === 0 && isPacked(path)) {
    throw new InputError(failures[0] ?? `${quote(path)} is not a classic log.`);
  }
  if (games.length === 0) return [];
  if (games.length > MAX_GAMES) {
    throw new InputError((names) =>
      `${quote(path)} holds more than the limit of ${MAX_GAMES} games a page. ` +
      `Name one student's folder or archive, or add ${names.option("lastGame", true)}.`
    );
  }
  for (const message of [...failures, ...notes]) warn?.(message);
  // In a class, one of these may be a student who has handed in no logs.
  if (passedOver.length > 0) {
    warn?.(`found no logs in ${listed(firstFew(passedOver, MOST_NAMED).map(printable))}`);
  }
  const badges = badgesOf(games.map(({ playback }) => playback.ids));
  const replays = [];
  for (const [i, game] of games.entries()) {
    replays.push(await replayOf(game, { path, check, budget, verdict, badges: badges[i] }));
  }
  return replays;
}

async function replayOf(
  { source, ordinal, playback }: FoundGame,
  { path, check, budget, verdict, badges }: ClassicOptions & {
    check: CheckOptions;
    verdict: Verdict;
    badges: readonly Badge[];
  },
): Promise<Replay> {
  const { classic, match: { game } } = check;
  const { rules, rows } = playback;
  const { prepared } = new Match(game, rules);
  const picture = (await game.loadPicture!()).createPicture(prepared, { badges });
  const timeline = new Timeline(source, budget);
  const findings = new Findings(check.ignored);
  for (const row of rows) {
    timeline.countEvent();
    row.findings.forEach((finding) => findings.add(finding));
    // Only the findings are marked, so that they stand out.
    const told = picture.tell(row.events).map(([tone, text]): Sentence => [tone, text]);
    const shown = { ...row, findings: row.findings.filter((finding) => !findings.waives(finding)) };
    timeline.add(picture.frame(row.state), [...told, ...sentencesOf(shown)]);
  }
  // The end of the path given names the student, however far below it the logs lie.
  const place = partsOf(source).slice(Math.max(0, partsOf(path).length - 2)).join("/");
  // A page goes to a student, who need not see where the teacher keeps the files.
  const above = path.replace(/[^/\\]+[/\\]*$/, "");
  const failures = verdict.failures.map((failure) =>
    failure.startsWith(above) ? failure.slice(above.length) : failure
  );
  return {
    source,
    ordinal,
    game: game.name,
    subtitle: ordinal === undefined ? place : `${place}, game ${ordinal}`,
    rules: Object.fromEntries(
      Object.entries(rules).filter(([key]) => classic.auditedRules.includes(key)),
    ),
    outcome: outcomeOf(playback, { findings, verdict }),
    caveats: caveatsOf(playback, failures),
    findings: findings.errors + findings.warnings,
    picture: { ...picture, unit: "row", ticksPerSecond: ROWS_PER_SECOND },
    timeline,
    firstTick: 1,
  };
}
