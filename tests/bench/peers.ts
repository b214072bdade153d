// lockstep beside its peers. Each round runs both sides in turn, and checks that they agree.
import assert from "node:assert/strict";
import { ROOT } from "../support/cli.ts";
import { type Figure, median, type Options, repeat, type Report } from "./figure.ts";
import { lockstep, probe, summaryRows, time, timeOnProcessor } from "./process.ts";

const HAUNTS = 5_000_000;
const MESA_HAUNTS = 10_000;
const LOGGED_HAUNTS = 20_000;

function haunts(runs: number, flags = "--jobs 1") {
  return lockstep(`batch haunt --runs ${runs} ${flags}`);
}

/** Asserts that a summary has the means that lines like `runs=2 solved=1 ticks=90` add up to. */
export function assertSameMeans(
  rows: readonly Record<string, string>[],
  totals: readonly string[],
): void {
  const sum = (name: string): number =>
    totals.reduce((all, line) => all + Number(new RegExp(`${name}=(\\d+)`).exec(line)![1]), 0);
  const names = totals[0].match(/\w+(?==)/g)!.filter((name) => name !== "runs");
  assert.ok(names.length > 0, `no totals in ${totals[0]}`);
  for (const name of names) {
    const { runs, mean } = rows.find(({ measure }) => measure === name)!;
    assert.equal(Number(runs), sum("runs"));
    assert.ok(Math.abs(Number(mean) - sum(name) / sum("runs")) < 6e-7, `${name} differs`);
  }
}

/** One worker's rate against Mesa's. */
export async function againstMesa({ rounds }: Options): Promise<Report> {
  const version = await probe(["python3", "-c", "import mesa, networkx; print(mesa.__version__)"]);
  if (version === undefined) return "python3 with mesa and networkx";
  const { ours, theirs, ratio } = await repeat(rounds, async () => {
    const mesa = await time([["python3", `${ROOT}tests/bench/haunt_mesa.py`, `${MESA_HAUNTS}`]]);
    assertSameMeans(summaryRows((await time([haunts(MESA_HAUNTS)])).outputs[0]), mesa.outputs);
    const ours = HAUNTS / (await time([haunts(HAUNTS)])).seconds;
    const theirs = MESA_HAUNTS / mesa.seconds;
    return { ours, theirs, ratio: ours / theirs };
  });
  return [{
    work: "default haunts",
    samples: ratio,
    unit: `times the rate of Mesa ${version}`,
    detail: `${median(ours)} and ${median(theirs)} a second`,
    atLeast: 50,
  }];
}

/** Playing and writing event rows, against DuckDB only writing them. */
export async function againstDuckDb({ rounds, folder }: Options): Promise<Report> {
  const version = await probe(["duckdb", "--version"]);
  if (version === undefined) return "duckdb";
  const events = haunts(LOGGED_HAUNTS, "--jobs 1 --rows events");
  const ourFile = `${folder}/ours.csv`;
  const theirFile = `${folder}/theirs.csv`;
  const duckdb = (sql: string) => ["duckdb", `${folder}/events.db`, "-c", sql];
  await time([events], ourFile);
  const megabytes = Math.round(Deno.statSync(ourFile).size / 1e6);
  // As text, the timestamps cost DuckDB no formatting.
  await time([duckdb(`CREATE TABLE t AS FROM read_csv('${ourFile}', types={timestamp: VARCHAR})`)]);
  await Deno.remove(ourFile);
  const seconds = await repeat(rounds, async () => {
    const ours = (await time([events], ourFile)).seconds;
    const theirs = (await time([duckdb(`SET threads = 1; COPY t TO '${theirFile}'`)])).seconds;
    await assertSameAndRemove(ourFile, theirFile);
    return { ours, theirs };
  });
  return [{
    work: `${megabytes} MB of \`--rows events\` to a file`,
    ...timesTheTime(seconds, `DuckDB ${version.split(" ")[0]}'s`),
    atMost: 1.5,
  }];
}

/** Seed 42 of all three games, against Deno doing nothing. */
export async function againstEmpty({ rounds, folder }: Options): Promise<Report> {
  await Deno.writeTextFile(`${folder}/empty.ts`, "");
  const empty = [Deno.execPath(), "run", "--no-config", `${folder}/empty.ts`];
  const line = "run --seed 42 --threads none";
  const clone = lockstep(line);
  const installed = clone.toSpliced(2, 0, "--unstable-lazy-dynamic-imports");
  await time([empty, clone, installed]); // Fills Deno's caches.
  const into = `${folder}/output`;
  const seconds = await repeat(10 * rounds, async () => ({
    installed: await timeOnProcessor(installed, into),
    clone: await timeOnProcessor(clone, into),
    empty: await timeOnProcessor(empty, into),
  }));
  return [["installed", "as Deno installs it"], ["clone", "from a clone"]].map(([way, words]) => ({
    work: `\`${line}\`, ${words}`,
    ...timesTheTime({ ours: seconds[way], theirs: seconds.empty }, "an empty `deno run`'s"),
    atMost: 3.5,
  }));
}

/** The figure for the seconds of each round. */
export function timesTheTime(
  { ours, theirs }: Record<string, number[]>,
  whose: string,
): Omit<Figure, "work"> {
  return {
    samples: ours.map((seconds, round) => seconds / theirs[round]),
    unit: `times ${whose} time`,
    detail: `${median(ours)} s and ${median(theirs)} s`,
  };
}

/** Asserts that two files have the same bytes, and removes them. */
export async function assertSameAndRemove(...files: [string, string]): Promise<void> {
  await time([["cmp", ...files]]);
  for (const file of files) await Deno.remove(file);
}
