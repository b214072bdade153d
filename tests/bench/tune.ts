// `tune` beside Optuna's default sampler: the same targets, ranges, loss and budget of runs.
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { summarize, tune } from "../../mod.ts";
import { methodStream } from "../../lib/questions/halton.ts";
import { TUNE_BUDGET } from "../../lib/questions/tune/tune.ts";
import { ROOT } from "../support/cli.ts";
import { median, type Report } from "./figure.ts";
import { probe } from "./process.ts";

const TARGETS = 20;
const FROM = 5;
const TO = 50;
const RULES = ["boredom", "fear", "ghostBoredom"];

// Of 50, 100, 200 and 400 trials, this share-out of the budget suits Optuna best.
const TRIALS = 200;

// Picks are judged on seeds that neither search sees.
const JUDGING = { firstSeed: 1e9, runs: 200_000 };

interface Means {
  solved: number;
  ticks: number;
}

async function meansOf(rules: object, seeds: { firstSeed?: number; runs: number }): Promise<Means> {
  const rows = await summarize("haunt", { rules: { hunters: 3, ...rules }, ...seeds });
  const mean = (name: string) => rows.find(({ measure }) => measure === name)!.mean;
  return { solved: mean("solved"), ticks: mean("ticks") };
}

/** The distance from a target, in points of solved and hundredths of the ticks: `tune`'s loss. */
function error({ solved, ticks }: Means, target: Means): number {
  return 100 * Math.hypot(solved - target.solved, ticks / target.ticks - 1);
}

async function optunaPicks(targets: readonly Means[]): Promise<object[]> {
  const args = [`${ROOT}tests/bench/tune_optuna.py`, TARGETS, TRIALS, FROM, TO, ...RULES].map(
    String,
  );
  await using child = new Deno.Command("python3", { args, stdin: "piped", stdout: "piped" })
    .spawn();
  const lines = createInterface(Readable.fromWeb(child.stdout as never))[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  const answers = child.stdin.getWriter();
  const picks = [];
  for (const target of targets) {
    for (let trial = 0; trial < TRIALS; trial++) {
      const means = await meansOf(await next(), { runs: TUNE_BUDGET / TRIALS });
      await answers.write(new TextEncoder().encode(`${error(means, target)}\n`));
    }
    picks.push(await next());
  }
  await answers.close();
  return picks;
}

/** Each target is what some drawn rules give, so every one can be met. */
export async function againstOptuna(): Promise<Report> {
  const version = await probe(["python3", "-c", "import optuna; print(optuna.__version__)"]);
  if (version === undefined) return "python3 with optuna";
  const random = methodStream(1);
  const targets: Means[] = [];
  const ours = [];
  const theirs = [];
  for (let i = 0; i < TARGETS; i++) {
    const drawn = RULES.map((rule) => [rule, FROM + random.draw(TO - FROM + 1)]);
    targets.push(await meansOf(Object.fromEntries(drawn), JUDGING));
  }
  const vary = Object.fromEntries(RULES.map((rule) => [rule, { from: FROM, to: TO }]));
  for (const [i, pick] of (await optunaPicks(targets)).entries()) {
    const target = targets[i];
    const { rules } = await tune("haunt", { rules: { hunters: 3 }, vary, target, runs: 2 });
    ours.push(error(await meansOf(rules, JUDGING), target));
    theirs.push(error(await meansOf(pick, JUDGING), target));
  }
  const mean = (errors: number[]) => errors.reduce((sum, error) => sum + error) / TARGETS;
  const told = (errors: number[]) =>
    `${median([mean(errors)])} (worst ${median([Math.max(...errors)])})`;
  return [{
    work: `${TARGETS} targets for solved and ticks`,
    samples: [mean(ours) / mean(theirs)],
    unit: `times the mean error of Optuna ${version}`,
    detail: `${told(ours)} and ${told(theirs)} tolerances`,
    atMost: 1,
  }];
}
