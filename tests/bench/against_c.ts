// The built-in games beside plain C. Each round runs both sides in turn, and checks that they agree.
import { type Figure, median, type Options, repeat, type Report } from "./figure.ts";
import { assertSameAndRemove, assertSameMeans, timesTheTime } from "./peers.ts";
import {
  type Command,
  compileYardstick,
  lockstep,
  probe,
  summaryRows,
  time,
  timeOnProcessor,
} from "./process.ts";

/** A batch that both sides can play. */
interface Work {
  readonly game: string;
  readonly runs: number;
  /** Its rules, as lockstep takes them. */
  readonly flags?: string;
  /** The same rules, as the program in C takes them. */
  readonly cRules?: readonly number[];
  readonly hasRows?: boolean;
  /** The target, as a multiple of C's time. */
  readonly atMost: number;
}

const WORKS: readonly Work[] = [
  { game: "continents", runs: 10_000_000, atMost: 0.8 },
  {
    game: "continents",
    runs: 200_000,
    flags: "--epochs 200 --dragon-meals 1 --respawn yes",
    cRules: [200, 1, 1],
    atMost: 0.5,
  },
  { game: "collect", runs: 300_000, atMost: 1 },
  { game: "haunt", runs: 3_000_000, atMost: 0.8 },
  { game: "continents", runs: 3_000_000, hasRows: true, atMost: 1 },
  { game: "collect", runs: 150_000, hasRows: true, atMost: 1 },
  { game: "haunt", runs: 1_000_000, hasRows: true, atMost: 1 },
];

const SWEEP = "--vary hunters=1..8 --vary boredom=10..30:5";
const SWEEP_HAUNTS = 25_000;
const SHARED_HAUNTS = 2_000_000;

/** One worker against C, and two workers' speed-up against two C processes'. */
export async function againstC(options: Options): Promise<Report> {
  if (await probe(["cc", "--version"]) === undefined) return "a C compiler (cc)";
  await time([lockstep("batch haunt --runs 1")]); // Fills Deno's caches.
  const figures: Figure[] = [];
  for (const work of WORKS) figures.push(await oneBatch(work, options));
  return [...figures, await sweep(options), await twoWorkers(options)];
}

async function oneBatch(work: Work, { rounds, folder }: Options): Promise<Figure> {
  const { game, runs, flags = "", cRules = [], hasRows = false, atMost } = work;
  const program = await compileYardstick(game, folder);
  const args = `${game} --runs ${runs} ${flags} ${hasRows ? "--rows runs" : ""}`
    .replace(/ +/g, " ").trim();
  const c = [program, 0, runs, hasRows ? "rows" : "totals", ...cRules].map(String);
  const ourFile = `${folder}/ours.csv`;
  const theirFile = `${folder}/theirs.csv`;
  const seconds = await repeat(rounds, async () => {
    const ours = await timeOnProcessor(lockstep(`batch ${args} --jobs 1`), ourFile);
    const theirs = await timeOnProcessor(c, theirFile);
    if (hasRows) await assertSameAndRemove(ourFile, theirFile);
    else assertSameMeans(summaryIn(ourFile), [Deno.readTextFileSync(theirFile)]);
    return { ours, theirs };
  });
  return { work: `\`${args}\``, ...timesTheTime(seconds, "C's"), atMost };
}

async function sweep({ rounds, folder }: Options): Promise<Figure> {
  const program = await compileYardstick("haunt", folder);
  const args = `haunt --runs ${SWEEP_HAUNTS} ${SWEEP}`;
  const output = `${folder}/output`;
  const seconds = await repeat(rounds, async () => {
    const ours = await timeOnProcessor(lockstep(`batch ${args} --jobs 1`), output);
    const combinations = Map.groupBy(
      summaryIn(output),
      (row) => `${row.rule_hunters} ${row.rule_boredom}`,
    );
    let theirs = 0;
    for (const [rules, summary] of combinations) {
      const c = [program, "0", `${SWEEP_HAUNTS}`, "totals", ...rules.split(" ")];
      theirs += await timeOnProcessor(c, output);
      assertSameMeans(summary, [Deno.readTextFileSync(output)]);
    }
    return { ours, theirs };
  });
  return { work: `\`${args}\``, ...timesTheTime(seconds, "C's"), atMost: 1.1 };
}

// Only the clock on the wall shows a speed-up, so this figure needs two idle cores.
async function twoWorkers({ rounds, folder }: Options): Promise<Figure> {
  const program = await compileYardstick("haunt", folder);
  const half = SHARED_HAUNTS / 2;
  const haunts = (jobs: number): Command =>
    lockstep(`batch haunt --runs ${SHARED_HAUNTS} --jobs ${jobs}`);
  const c = (first: number, runs: number): Command => [program, `${first}`, `${runs}`, "totals"];
  const { ours, theirs, share } = await repeat(rounds, async () => {
    const one = await time([haunts(1)]);
    const two = await time([haunts(2)]);
    const cOne = await time([c(0, SHARED_HAUNTS)]);
    const cTwo = await time([c(0, half), c(half, half)]);
    assertSameMeans(summaryRows(two.outputs[0]), cTwo.outputs);
    const ours = one.seconds / two.seconds;
    const theirs = cOne.seconds / cTwo.seconds;
    return { ours, theirs, share: 100 * ours / theirs };
  });
  return {
    work: "the haunt on two workers against one",
    samples: share,
    unit: "% of C's speed-up",
    detail: `${median(ours)} and ${median(theirs)}`,
    atLeast: 90,
  };
}

function summaryIn(path: string): Record<string, string>[] {
  return summaryRows(Deno.readTextFileSync(path));
}
