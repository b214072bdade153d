// What ten times as much of one thing costs in time and memory.
import { grouped } from "../../lib/engine/text.ts";
import { type Figure, median, type Options, type Report } from "./figure.ts";
import { lockstep, probe, time, writeHouse } from "./process.ts";

type Cost = { seconds: number; megabytes: number };

// What grows, the batch with # for its size, and the two sizes. Both are on the same side of a
// kernel's limits, and the smaller takes longer than lockstep does to start.
const GROWTHS = [
  ["continents: epochs", "continents --respawn yes --runs 200 --epochs #", 100_000, 1_000_000],
  [
    "continents: continents",
    "continents --players 5000 --respawn yes --epochs 100 --runs 8000 --continents #",
    100,
    1_000,
  ],
  ["continents: players", "continents --respawn yes --runs 3000 --players #", 100_000, 1_000_000],
  ["collect: size, in the kernel", "collect --max-ticks 1e7 --runs 12000 --size #", 40, 128],
  ["collect: size, beyond it", "collect --max-ticks 1e7 --runs 40 --size #", 300, 950],
  ["collect: players", "collect --size 60 --runs 15000 --players #", 1, 8],
  ["haunt: hunters", "haunt --house 1000.csv --capacity 257 --runs 10000 --hunters #", 25, 256],
  ["haunt: rooms", "haunt --hunters 256 --capacity 257 --runs 5000 --house #.csv", 100, 1_000],
] as const;

const LARGE_RUNS = [
  "continents --players 1e6 --respawn yes",
  "collect --size 300 --max-ticks 1e7",
  "haunt --hunters 256 --house 1000.csv",
];

const SUMMARY_MEGABYTES = 170;
const ROWS_MEGABYTES = 200;

const LONG_BATCHES = [
  { args: "continents --runs 1e7", atMost: SUMMARY_MEGABYTES },
  { args: "collect --runs 1e7", atMost: SUMMARY_MEGABYTES },
  { args: "haunt --runs 1e7", atMost: SUMMARY_MEGABYTES },
  { args: "continents --runs 1e7 --rows runs", atMost: ROWS_MEGABYTES },
  { args: "collect --runs 2e6 --rows runs", atMost: ROWS_MEGABYTES },
  { args: "haunt --runs 1.2e8 --rows runs", atMost: ROWS_MEGABYTES },
  { args: "haunt --runs 1e7 --rows runs", unreadSeconds: 10, atMost: ROWS_MEGABYTES },
];

// B of the sweeps has its combinations in another order, and so is read twice.
const COMPARISONS = [{
  name: "runs",
  batches: [(size: number) => `--runs ${size}`, (size: number) => `--runs ${size} --fear 20`],
  sizes: [1_000_000, 10_000_000],
  views: { CSV: "" },
}, {
  name: "combinations",
  batches: [
    (size: number) => `--runs 100 --vary boredom=1..100 --vary ghost-boredom=1..${size / 100}`,
    (size: number) =>
      `--runs 100 --vary ghost-boredom=1..${size / 100} --vary boredom=1..100 --fear 20`,
  ],
  sizes: [1_000, 10_000],
  views: { "CSV": "", "text": "--format text", "a page": "--out -" },
}];

/** Time and peak memory at two sizes, and of three large single runs on workers. */
export async function scaling({ folder }: Options): Promise<Report> {
  if (!await hasGnuTime()) return "GNU time";
  for (const rooms of [100, 1_000]) await writeHouse(folder, rooms);
  const cost = (args: string) => costOf(args.replace(/\d+\.csv/, `${folder}/$&`), { folder });
  const figures: Figure[] = [];
  for (const [name, batch, ...sizes] of GROWTHS) {
    const costAt = (size: number) => cost(`batch ${batch.replace("#", `${size}`)} --jobs 1`);
    const work = `${name}, ${sizes.map(grouped).join(" to ")}`;
    figures.push(growth(work, [await costAt(sizes[0]), await costAt(sizes[1])]));
  }
  for (const run of LARGE_RUNS) {
    const { seconds, megabytes } = await cost(`run ${run} --seed 1`);
    const detail = `${median([megabytes])} MB`;
    figures.push({ work: `\`run ${run}\``, samples: [seconds], unit: "s", detail });
  }
  return figures;
}

/** Peak memory of long batches on two workers, and with a reader that lags. */
export async function memory({ folder }: Options): Promise<Report> {
  if (!await hasGnuTime()) return "GNU time";
  const figures: Figure[] = [];
  for (const { args, unreadSeconds = 0, atMost } of LONG_BATCHES) {
    const reader = `sleep ${unreadSeconds}; cat`;
    const { megabytes } = await costOf(`batch ${args} --jobs 2`, { folder, reader });
    const detail = unreadSeconds > 0 ? `unread for the first ${unreadSeconds} s` : "";
    figures.push({ work: `\`${args}\``, samples: [megabytes], unit: "MB", detail, atMost });
  }
  return figures;
}

/** Time and peak memory of `compare` for ten times the runs, and ten times the combinations. */
export async function comparisons({ folder }: Options): Promise<Report> {
  if (!await hasGnuTime()) return "GNU time";
  const figures: Figure[] = [];
  for (const { name, batches, sizes, views } of COMPARISONS) {
    for (const size of sizes) {
      await time(batches.map((batch, side) => {
        const out = `${folder}/${size}_${side}`;
        return lockstep(`batch haunt ${batch(size)} --format csv --out ${out}`);
      }));
    }
    for (const [view, flags] of Object.entries(views)) {
      const costAt = (size: number) =>
        costOf(`compare ${folder}/${size}_0 ${folder}/${size}_1 ${flags}`, { folder });
      const work = `${name}, ${sizes.map(grouped).join(" to ")}, as ${view}`;
      figures.push(growth(work, [await costAt(sizes[0]), await costAt(sizes[1])]));
    }
  }
  return figures;
}

function growth(work: string, [small, { seconds, megabytes }]: readonly Cost[]): Figure {
  return {
    work,
    samples: [seconds / small.seconds],
    unit: `times the time, ${median([megabytes / small.megabytes])} times the memory`,
    detail: `to ${median([seconds])} s and ${median([megabytes])} MB`,
  };
}

/** Whether peak memory can be measured. */
export async function hasGnuTime(): Promise<boolean> {
  return await probe(["time", "-f", "%M", "true"]) !== undefined;
}

export async function costOf(
  args: string,
  { folder, reader = "cat" }: { folder: string; reader?: string },
): Promise<Cost> {
  const peak = `${folder}/peak`;
  const timed = ["time", "-f", "%M", "-o", peak, ...lockstep(args)];
  const script = `set -o pipefail; "$@" | { ${reader}; } > /dev/null`;
  const { seconds } = await time([["bash", "-c", script, "bash", ...timed]]);
  return { seconds, megabytes: Number(await Deno.readTextFile(peak)) * 1024 / 1e6 };
}
