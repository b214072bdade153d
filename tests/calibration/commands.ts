// Puts a case through each command once, and holds what it says against the truth.
import { comparisonsOf } from "../../lib/experiments/comparisons.ts";
import { DEFAULT_RUNS } from "../../lib/experiments/design.ts";
import { WorkError } from "../../lib/engine/errors.ts";
import { meritOf } from "../../lib/questions/tournament/results.ts";
import { compare, effects, summarize, tournament, tune } from "../../mod.ts";
import { store } from "../compare/support.ts";
import { inTempFolder } from "../support/cli.ts";
import type { Case } from "./cases.ts";
import { BOT_LEVELS, contestOf, gameOf, levelOf } from "./games.ts";

export const BUDGETS = ["least", "small", "default"] as const;

export type Budget = typeof BUDGETS[number];

/** Whether a claim was right. It is `undefined` if none was made. */
export type Outcome = boolean | undefined;

/** What one try claimed. */
export interface Claims {
  readonly intervals: readonly Outcome[];
  /** Whether all its verdicts were right, if the command has any. To withhold one is right. */
  readonly verdict?: boolean;
}

type Command = (subject: Case, how: { budget: Budget; firstSeed: number }) => Promise<Claims>;

const UNIT = { from: 0, to: 1 };

function holds(truth: number, low?: number, high?: number): Outcome {
  return low === undefined || high === undefined ? undefined : low <= truth && truth <= high;
}

/** One run is accepted, but only a share has an interval from it. */
function runsOf({ kind }: Case, budget: Budget): number | undefined {
  return { least: kind === "binary" ? 1 : 2, small: 30, default: undefined }[budget];
}

/** The result, or nothing if the command says what it would take to give one. */
async function unlessWithheld<T>(answer: Promise<T>): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof WorkError && error.message.includes("budget")) return undefined;
    throw error;
  }
}

const batchClaims: Command = async (subject, { budget, firstSeed }) => {
  const [row] = await summarize(gameOf(subject), { runs: runsOf(subject, budget), firstSeed });
  return { intervals: [holds(subject.mean(0.5), row?.ciLow, row?.ciHigh)] };
};

const baselineClaims: Command = async (subject, { budget, firstSeed }) => {
  const game = gameOf(subject);
  const seeds = { runs: runsOf(subject, budget), firstSeed };
  const rows = await summarize(game, { ...seeds, vary: { a: [0.2, 0.8] }, baseline: { a: 0.2 } });
  const row = rows.find(({ rules }) => rules.a === 0.8);
  const truth = subject.mean(levelOf({ a: 0.8 })) - subject.mean(levelOf({ a: 0.2 }));

  // No difference here is real, so none may be called clear.
  const skip = [0, 1, 2, 3];
  const idle = await summarize(game, { ...seeds, vary: { skip }, baseline: { skip: 0 } });
  const comparisons = comparisonsOf(
    idle.map((row) => ({ ...row, combination: row.rules.skip })),
    { vary: [{ rule: "skip", values: skip }], baseline: { rule: "skip", value: 0 } },
  );
  return {
    intervals: [holds(truth, row?.diffLow, row?.diffHigh)],
    verdict: !comparisons.values().some(({ isClear }) => isClear),
  };
};

/**
 * Compares batches whose seeds are not the same, as on the same seeds the figures are those of
 * `--baseline`. `seedsOfB` gives B's count, and its first seed as a distance from A's.
 */
function compareClaims(seedsOfB: (runs: number) => { from: number; runs: number }): Command {
  return (subject, { budget, firstSeed }) =>
    inTempFolder(async (folder) => {
      const game = gameOf(subject);
      const runs = runsOf(subject, budget) ?? DEFAULT_RUNS;
      const other = seedsOfB(runs);
      await store({ game, given: { a: 0.2 }, runs, firstSeed }, `${folder}/a`);
      const rowAt = async (a: number) => {
        const out = `${folder}/${a}`;
        const seeds = { runs: other.runs, firstSeed: firstSeed + other.from };
        await store({ game, given: { a }, ...seeds }, out);
        return (await compare(`${folder}/a`, out)).rows.at(0);
      };
      const edited = await rowAt(0.8);
      const unedited = await rowAt(0.2);
      const truth = subject.mean(levelOf({ a: 0.8 })) - subject.mean(levelOf({ a: 0.2 }));
      return {
        intervals: [
          holds(truth, edited?.diffLow, edited?.diffHigh),
          holds(0, unedited?.diffLow, unedited?.diffHigh),
        ],
        verdict: unedited?.verdict !== "clear",
      };
    });
}

const tuneClaims: Command = async (subject, { budget, firstSeed }) => {
  const wanted = { from: 0.95 * subject.mean(0.4), to: 1.05 * subject.mean(0.4) };
  const result = await unlessWithheld(tune(gameOf(subject), {
    vary: { a: UNIT, b: UNIT },
    target: { y: wanted },
    budget: { least: 100, small: 5_000, default: undefined }[budget],
    firstSeed,
  }));
  if (result === undefined) return { intervals: [undefined], verdict: true };
  const { rules, summary: [{ ciLow, ciHigh }], targets: [{ verdict }] } = result;
  const truth = subject.mean(levelOf(rules));
  return {
    intervals: [holds(truth, ciLow, ciHigh)],
    verdict: verdict === "unsure" || holds(truth, wanted.from, wanted.to) === (verdict === "met"),
  };
};

const effectsClaims: Command = async (subject, { budget, firstSeed }) => {
  const result = await unlessWithheld(effects(gameOf(subject), {
    vary: { a: UNIT, b: UNIT, skip: [0, 1] },
    measure: "y",
    budget: { least: 300, small: 5_000, default: undefined }[budget],
    firstSeed,
  }));
  const isConstant = subject.mean(0) === subject.mean(1);
  const truths = isConstant ? { a: 0, b: 0, skip: 0 } : { a: 0.8, b: 0.2, skip: 0 };
  if (result === undefined) return { intervals: Array(6).fill(undefined), verdict: true };
  const intervals = Object.entries(truths).flatMap(([rule, truth]) => {
    const effect = result.effects.find((effect) => effect.rule === rule)!;
    return [[effect.firstLow, effect.firstHigh], [effect.totalLow, effect.totalHigh]]
      .map(([low, high]) => low === 0 && high === 1 ? undefined : holds(truth, low, high));
  });
  // The sentence says that the top rule matters, and perhaps that it matters more than another.
  const [top, ...others] = result.effects;
  const isRankedRightly = others.every(({ rule, totalHigh }) =>
    totalHigh >= top.totalLow || truths[top.rule] > truths[rule]
  );
  return { intervals, verdict: isRankedRightly && (top.totalLow === 0 || truths[top.rule] > 0) };
};

const tournamentClaims: Command = async (subject, { budget, firstSeed }) => {
  const { game, plugins } = contestOf(subject);
  const runs = { least: 2, small: 30, default: undefined }[budget];
  const bots = Object.keys(BOT_LEVELS);
  const result = await tournament(game, { bots, plugins, runs, firstSeed });
  // A missing score counts as 0.
  const worth = (bot: string) =>
    subject.mean(BOT_LEVELS[bot]) * (subject.presence?.(BOT_LEVELS[bot]) ?? 1);
  const truth = subject.kind === "binary"
    ? 0.5 + (worth("strong") - worth("weak")) / 2
    : worth("strong");
  const rows = [result.standings, result.pairings.filter(({ opponent }) => opponent === "weak")];
  return {
    intervals: rows.map((some) => meritOf(some.find(({ bot }) => bot === "strong")!))
      .map(({ low, high }) => holds(truth, low, high)),
    verdict: result.pairings.filter(({ lead }) => lead === "clear").every(({ bot, opponent }) =>
      worth(bot) > worth(opponent)
    ),
  };
};

export const COMMANDS: Readonly<Record<string, Command>> = {
  batch: batchClaims,
  baseline: baselineClaims,
  extended: compareClaims((runs) => ({ from: 0, runs: Math.ceil(1.1 * runs) })),
  overlapping: compareClaims((runs) => ({ from: Math.floor(runs / 2), runs })),
  separate: compareClaims((runs) => ({ from: runs, runs })),
  tune: tuneClaims,
  effects: effectsClaims,
  tournament: tournamentClaims,
};
