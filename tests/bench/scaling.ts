// Each game's rate, and what ten times as much of one thing costs in time and memory.
import type { Options } from "./peers.ts";
import { lockstep, median, probe, repeat, spread, time } from "./process.ts";

const RATES = [
  ["continents", 500_000],
  ["collect", 40_000],
  ["haunt", 500_000],
  ["haunt --strategy methodical", 200_000],
] as const;

// What grows, the batch with # for its size, and the two sizes.
const GROWTHS = [
  ["continents: runs", "continents --runs #", 200_000, 2_000_000],
  ["continents: epochs", "continents --respawn yes --runs 10 --epochs #", 100_000, 1_000_000],
  [
    "continents: continents",
    "continents --players 5000 --respawn yes --epochs 100 --runs 400 --continents #",
    100,
    1_000,
  ],
  ["continents: players", "continents --respawn yes --runs 200 --players #", 100_000, 1_000_000],
  ["collect: runs", "collect --runs #", 15_000, 150_000],
  ["collect: squares", "collect --max-ticks 1e7 --runs 400 --size #", 95, 300],
  ["collect: players (8 times)", "collect --size 60 --runs 1000 --players #", 1, 8],
  ["haunt: runs", "haunt --runs #", 200_000, 2_000_000],
  ["haunt: hunters", "haunt --house 1000.csv --capacity 257 --runs 20000 --hunters #", 25, 256],
  ["haunt: rooms", "haunt --hunters 256 --capacity 257 --runs 5000 --house #.csv", 100, 1_000],
] as const;

const LARGE_RUNS = [
  "continents --players 1e6 --respawn yes",
  "collect --size 300 --max-ticks 1e7",
  "haunt --hunters 256 --house 1000.csv",
];

/** Runs a second on one worker, start-up included. */
export async function rates({ rounds }: Options): Promise<string[]> {
  const lines: string[] = [];
  for (const [game, runs] of RATES) {
    const { rate } = await repeat(rounds, async () => ({
      rate: runs / (await time([lockstep(`batch ${game} --runs ${runs} --jobs 1`)])).seconds,
    }));
    lines.push(`${game}: ${spread(rate)} runs a second`);
  }
  return lines;
}

/** Time and peak memory at two sizes, and of three large single runs on workers. */
export async function scaling({ rounds, folder }: Options): Promise<string[]> {
  if (!await hasGnuTime()) return ["Skipped: no GNU time."];
  for (const rooms of [100, 1_000]) {
    const doors = Array.from({ length: rooms - 1 }, (_, i) => `r${Math.floor(i / 3)},r${i + 1}`);
    await Deno.writeTextFile(`${folder}/${rooms}.csv`, `from,to\n${doors.join("\n")}\n`);
  }
  const cost = (args: string) => costOf(args.replace(/\d+\.csv/, `${folder}/$&`), { folder });
  const lines: string[] = [];
  for (const [name, batch, ...sizes] of GROWTHS) {
    const costAt = (size: number) => cost(`batch ${batch.replace("#", `${size}`)} --jobs 1`);
    const { slower, larger, seconds, megabytes } = await repeat(Math.min(rounds, 3), async () => {
      const small = await costAt(sizes[0]), large = await costAt(sizes[1]);
      const larger = large.megabytes / small.megabytes;
      return { slower: large.seconds / small.seconds, larger, ...large };
    });
    lines.push(
      `${name} ${sizes.join(" to ")}: time x ${spread(slower)}, memory x ${spread(larger)}, ` +
        `to ${median(seconds)} s and ${median(megabytes)} MB`,
    );
  }
  for (const run of LARGE_RUNS) {
    const { seconds, megabytes } = await repeat(Math.min(rounds, 3), () => cost(`${run} --seed 1`));
    lines.push(`run ${run}: ${spread(seconds)} s, ${median(megabytes)} MB`);
  }
  return lines;
}

/** Peak memory of two workers at one and ten million runs, and with a reader that lags. */
export async function memory({ folder }: Options): Promise<string[]> {
  if (!await hasGnuTime()) return ["Skipped: no GNU time."];
  const peak = async (runs: string, reader?: string): Promise<number> =>
    (await costOf(`batch haunt --jobs 2 --rows runs --runs ${runs}`, { folder, reader })).megabytes;
  const one = await peak("1e6"), ten = await peak("1e7"), slow = await peak("1e7", "sleep 20; cat");
  const beside = (megabytes: number) => `${median([megabytes])} MB, x ${median([megabytes / one])}`;
  return [
    `One million runs: ${median([one])} MB. Ten million: ${beside(ten)}.`,
    `Ten million, unread for the first 20 s: ${beside(slow)}.`,
  ];
}

async function hasGnuTime(): Promise<boolean> {
  return await probe(["time", "-f", "%M", "true"]) !== undefined;
}

async function costOf(
  args: string,
  { folder, reader = "cat" }: { folder: string; reader?: string },
): Promise<{ seconds: number; megabytes: number }> {
  const peak = `${folder}/peak`, timed = ["time", "-f", "%M", "-o", peak, ...lockstep(args)];
  const script = `set -o pipefail; "$@" | { ${reader}; } > /dev/null`;
  const { seconds } = await time([["bash", "-c", script, "bash", ...timed]]);
  return { seconds, megabytes: Number(await Deno.readTextFile(peak)) * 1024 / 1e6 };
}
