import { basename } from "node:path";
import { checkPath } from "../check/check_path.ts";
import { isPacked } from "../check/entry_at.ts";
import { isNamedClassic } from "../check/file_names.ts";
import { Findings, tallyOf } from "../check/findings.ts";
import { type CheckOptions, CLEAN_MEANS, NO_WHOLE_GAME, type Verdict } from "../check/verdict.ts";
import type { ClassicGame, ShownRow } from "../engine/classic.ts";
import { InputError } from "../engine/errors.ts";
import { Match } from "../engine/match.ts";
import { AS_FLAGS } from "../engine/names.ts";
import type { Sentence } from "../engine/picture.ts";
import { quote } from "../engine/text.ts";
import { entriesIn, isFolder } from "../io/paths.ts";
import type { ReplayOptions } from "./replay/read_replays.ts";
import type { Replay } from "./replay/replay_page.ts";
import { Timeline } from "../page/timeline.ts";

const MAX_GAMES = 50;
const ROWS_PER_SECOND = 8;

/** Where classic logs are, what they are held against, and what their replays may use. */
export interface ClassicOptions extends Pick<ReplayOptions, "budget" | "warn"> {
  readonly path: string;
  readonly check?: CheckOptions;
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
  return [...replays.filter(({ findings }) => findings.kept.length > 0), ...own];
}

function hasClassicLogs(path: string): boolean {
  return isFolder(path) && entriesIn(path).some(({ name }) => isNamedClassic(name));
}

async function readReplays(
  { path, check, budget, warn }: ClassicOptions & { check: CheckOptions },
): Promise<(Replay & { findings: Findings })[]> {
  const games: { source: string; playback: ClassicGame }[] = [];
  const verdict = await checkPath(path, {
    ...check,
    isClassicOnly: true,
    // The findings go on the page, which is the same whoever asks for it.
    classic: {
      ...check.classic,
      audit: (rules, options) => check.classic.audit(rules, { ...options, names: AS_FLAGS }),
    },
    onAudit(audit, source) {
      const playbacks = audit.playbacks();
      for (const [i, playback] of playbacks.entries()) {
        games.push({
          source: playbacks.length > 1 ? `${source}, game ${i + 1}` : source,
          playback,
        });
      }
    },
  });
  const { failures, notes } = verdict;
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
  const replays = [];
  for (const { source, playback } of games) {
    replays.push(await replayOf(playback, { source, path, check, budget, verdict }));
  }
  return replays;
}

async function replayOf(
  { rules, rows }: ClassicGame,
  { source, path, check, budget, verdict }: ClassicOptions & {
    source: string;
    check: CheckOptions;
    verdict: Verdict;
  },
): Promise<Replay & { findings: Findings }> {
  const { classic, match: { game } } = check;
  const picture = (await game.loadPicture!()).createPicture(new Match(game, rules).prepared);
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
  return {
    source,
    game: game.name,
    // The end of the path given names the student, however far below it the logs lie.
    subtitle: partsOf(source).slice(Math.max(0, partsOf(path).length - 2)).join("/"),
    rules: Object.fromEntries(
      Object.entries(rules).filter(([key]) => classic.auditedRules.includes(key)),
    ),
    outcome: outcomeOf(findings, verdict),
    picture: { ...picture, unit: "row", ticksPerSecond: ROWS_PER_SECOND },
    timeline,
    findings,
  };
}

// One game's findings, and what keeps the whole submission from being clean.
function outcomeOf(findings: Findings, { status, hasWholeGame }: Verdict): string {
  const tally = [tallyOf(findings), ...findings.waivers(AS_FLAGS)].join("; ");
  const audit = `The audit of these classic logs has ${tally}.`;
  if (status === "unreadable") return `${audit} A part of the submission is unreadable.`;
  if (findings.errors > 0) return audit;
  if (status === "faulty") return `${audit} Other logs of the submission are faulty.`;
  if (!hasWholeGame) return `${audit} The submission is unfinished: ${NO_WHOLE_GAME}.`;
  return `${audit} That is clean: ${CLEAN_MEANS}.`;
}

function partsOf(path: string): string[] {
  return path.split(/[/\\]/).filter((part) => part !== "");
}

function sentencesOf({ file, line, findings }: ShownRow): Sentence[] {
  const marks = findings.map(({ severity, code, message }): Sentence => {
    return [severity, `${code}: ${message}.`.replace(/\?\.$/, "?"), true];
  });
  return [...marks, ["plain", `This is line ${line} of ${basename(file)}.`]];
}
