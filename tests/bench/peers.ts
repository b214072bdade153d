// lockstep beside its peers. Each round runs both sides in turn, and checks that they agree.
import assert from "node:assert/strict";
import { ROOT } from "../support/cli.ts";
import { compileYardstick, lockstep, median, probe, repeat, spread, time } from "./process.ts";

const HAUNTS = 2_000_000, MESA_HAUNTS = 30_000, LOGGED_HAUNTS = 20_000;

export interface Options {
  readonly rounds: number;
  readonly folder: string;
}

function haunts(runs: number, jobs = 1) {
  return lockstep(`batch haunt --runs ${runs} --jobs ${jobs}`);
}

/** Asserts that a summary has the means that lines like `runs=2 solved=1 ticks=90` add up to. */
function assertSameMeans(summary: string, totals: readonly string[]): void {
  const sum = (name: string): number =>
    totals.reduce((all, line) => all + Number(new RegExp(`${name}=(\\d+)`).exec(line)![1]), 0);
  for (const name of ["solved", "ticks"]) {
    const [, runs, mean] = summary.split("\n").find((row) => row.startsWith(name))!.split(",");
    assert.equal(Number(runs), sum("runs"));
    assert.ok(Math.abs(Number(mean) - sum(name) / sum("runs")) < 6e-7, `${name} differs`);
  }
}

/** One worker against C, and two workers' speed-up against two C processes'. */
export async function againstC({ rounds, folder }: Options): Promise<string[]> {
  if (await probe(["cc", "--version"]) === undefined) return ["Skipped: no C compiler (cc)."];
  const yardstick = await compileYardstick(folder), half = HAUNTS / 2;
  const c = (first: number, runs: number) => [yardstick, `${first}`, `${runs}`, "totals"];
  const { ours, theirs, ratio, oursUp, theirsUp, share } = await repeat(rounds, async () => {
    const one = await time([haunts(HAUNTS)]), cOne = await time([c(0, HAUNTS)]);
    const two = await time([haunts(HAUNTS, 2)]), cTwo = await time([c(0, half), c(half, half)]);
    assertSameMeans(one.outputs[0], cOne.outputs);
    assertSameMeans(two.outputs[0], cTwo.outputs);
    const oursUp = one.seconds / two.seconds, theirsUp = cOne.seconds / cTwo.seconds;
    const ratio = one.seconds / cOne.seconds, share = 100 * oursUp / theirsUp;
    return { ours: one.seconds, theirs: cOne.seconds, ratio, oursUp, theirsUp, share };
  });
  return [
    `One worker takes ${spread(ratio)} times C's time: ${median(ours)} s, ${median(theirs)} s.`,
    `Two workers get ${spread(share)} % of C's speed-up: ${median(oursUp)}, ${median(theirsUp)}.`,
  ];
}

/** One worker's rate against Mesa's. */
export async function againstMesa({ rounds }: Options): Promise<string[]> {
  const version = await probe(["python3", "-c", "import mesa, networkx; print(mesa.__version__)"]);
  if (version === undefined) return ["Skipped: no python3 with mesa and networkx."];
  const { ours, theirs, ratio } = await repeat(rounds, async () => {
    const mesa = await time([["python3", `${ROOT}tests/bench/haunt_mesa.py`, `${MESA_HAUNTS}`]]);
    assertSameMeans((await time([haunts(MESA_HAUNTS)])).outputs[0], mesa.outputs);
    const ours = HAUNTS / (await time([haunts(HAUNTS)])).seconds,
      theirs = MESA_HAUNTS / mesa.seconds;
    return { ours, theirs, ratio: ours / theirs };
  });
  return [
    `One worker has ${spread(ratio)} times the rate of Mesa ${version}: ` +
    `${median(ours)} and ${median(theirs)} haunts a second.`,
  ];
}

/** Playing and writing event rows, against DuckDB only writing them. */
export async function againstDuckDb({ rounds, folder }: Options): Promise<string[]> {
  const version = await probe(["duckdb", "--version"]);
  if (version === undefined) return ["Skipped: no duckdb."];
  const events = lockstep(`batch haunt --runs ${LOGGED_HAUNTS} --jobs 1 --rows events`);
  const ourFile = `${folder}/ours.csv`, theirFile = `${folder}/theirs.csv`;
  const duckdb = (sql: string) => ["duckdb", `${folder}/events.db`, "-c", sql];
  await time([events], ourFile);
  // As text, the timestamps cost DuckDB no formatting.
  await time([duckdb(`CREATE TABLE t AS FROM read_csv('${ourFile}', types={timestamp: VARCHAR})`)]);
  const { ours, theirs, ratio } = await repeat(rounds, async () => {
    for (const file of [ourFile, theirFile]) await Deno.remove(file).catch(() => {});
    const ours = (await time([events], ourFile)).seconds;
    const theirs = (await time([duckdb(`SET threads = 1; COPY t TO '${theirFile}'`)])).seconds;
    await time([["cmp", ourFile, theirFile]]);
    return { ours, theirs, ratio: ours / theirs };
  });
  const megabytes = Math.round(Deno.statSync(ourFile).size / 1e6);
  return [
    `${megabytes} MB of events take ${spread(ratio)} times the time of DuckDB ` +
    `${version.split(" ")[0]}: ${median(ours)} s, ${median(theirs)} s.`,
  ];
}

/** Seed 42 of all three games, against Deno doing nothing. */
export async function againstEmpty({ rounds, folder }: Options): Promise<string[]> {
  await Deno.writeTextFile(`${folder}/empty.ts`, "");
  const empty = [Deno.execPath(), "run", "--no-config", `${folder}/empty.ts`];
  const run = lockstep("run --seed 42 --threads none");
  await time([empty, run]); // Fills Deno's caches.
  const { ours, theirs, ratio } = await repeat(10 * rounds, async () => {
    const ours = 1000 * (await time([run])).seconds, theirs = 1000 * (await time([empty])).seconds;
    return { ours, theirs, ratio: ours / theirs };
  });
  return [
    `Seed 42 takes ${spread(ratio)} times an empty deno run: ` +
    `${median(ours)} ms, ${median(theirs)} ms.`,
  ];
}
