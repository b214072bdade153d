// Counts how often a command is right about a case, and judges that against its target.
import type { Case } from "./cases.ts";
import { type Budget, COMMANDS, type Outcome } from "./commands.ts";

// Further apart than any command's seeds reach, so that no two tries share one.
const SEEDS_A_TRY = 2_000_000;

// A rate is significantly under its target if a right method would do as badly this seldom. The
// table has hundreds of rates, so one in twenty would fail it every time.
const SIGNIFICANCE = 0.001;

/** How some tries went. Where a try has several intervals, the counts are of the worst. */
export interface Score {
  readonly tries: number;
  /** The tries whose interval missed the truth. */
  readonly missed: number;
  /** The tries that gave no interval, or one that rules nothing out. */
  readonly withheld: number;
  /** The tries with a wrong verdict, if the command has verdicts. */
  readonly wrong?: number;
}

/** Asks a command about a case that many times, on other seeds each time. */
export async function scoreOf(
  subject: Case,
  { command, budget, tries }: { command: string; budget: Budget; tries: number },
): Promise<Score> {
  const all = [];
  for (let i = 0; i < tries; i++) {
    all.push(await COMMANDS[command](subject, { budget, firstSeed: i * SEEDS_A_TRY }));
  }
  const most = (outcome: Outcome): number =>
    Math.max(
      ...all[0].intervals.map((_, i) =>
        all.filter(({ intervals }) => intervals[i] === outcome).length
      ),
    );
  const wrong = all.filter(({ verdict }) => verdict === false).length;
  return {
    tries,
    missed: most(false),
    withheld: most(undefined),
    wrong: all[0].verdict === undefined ? undefined : wrong,
  };
}

/** How a score falls short, if it does. */
export function shortfallOf(
  { tries, missed, withheld, wrong = 0 }: Score,
  { subject, budget }: { subject: Case; budget: Budget },
): string | undefined {
  const target = subject.isHard ? 0.9 : 0.93;
  const isUnder = (errors: number) => chanceOfAtLeast(errors, { tries, target }) < SIGNIFICANCE;
  if (isUnder(missed)) return `${missed} of ${tries} intervals miss the truth`;
  if (isUnder(wrong)) return `${wrong} of ${tries} verdicts are wrong`;
  if (withheld > 0 && !subject.isHard && budget === "default") {
    return `${withheld} of ${tries} tries give no interval`;
  }
}

/** The binomial chance of that many errors or more, for a method that is just on its target. */
function chanceOfAtLeast(errors: number, { tries, target }: { tries: number; target: number }) {
  let fewer = 0;
  let logChance = tries * Math.log(target);
  for (let count = 0; count < errors; count++) {
    fewer += Math.exp(logChance);
    logChance += Math.log((tries - count) / (count + 1) * (1 - target) / target);
  }
  return 1 - fewer;
}
