// What `explore` costs, alone and beside SPIN.
import { grouped } from "../../lib/engine/text.ts";
import { ROOT } from "../support/cli.ts";
import { verify } from "../system/spin/spin.ts";
import { type Figure, median, type Options, repeat, type Report } from "./figure.ts";
import { lockstep, probe, summaryRows, time } from "./process.ts";
import { costOf, hasGnuTime } from "./scaling.ts";

const SEARCHES = [
  "haunt --hunters 2 --turns 5",
  "continents --continents 3 --epochs 2",
  "continents --continents 5 --turns 1",
];

const PHILOSOPHERS = `explore philosophers --plugin ${ROOT}docs/examples/philosophers.ts ` +
  "--seats 10 --ordered yes --format csv";

/** Time and peak memory of some searches of the games, and a user's program against SPIN. */
export async function searches({ folder, rounds }: Options): Promise<Report> {
  if (!await hasGnuTime() || !await probe(["spin", "-V"])) return "GNU time, spin and cc";
  const figures: Figure[] = [];
  for (const search of SEARCHES) {
    const { seconds, megabytes } = await costOf(`explore ${search} --seed 1`, { folder });
    const detail = `${median([megabytes])} MB`;
    figures.push({ work: `\`${search}\``, samples: [seconds], unit: "s", detail, atMost: 30 });
  }
  return [...figures, await againstSpin(rounds)];
}

async function againstSpin(rounds: number): Promise<Figure> {
  const samples = await repeat(rounds, async () => {
    const ours = await time([lockstep(PHILOSOPHERS)]);
    const startMs = performance.now();
    const spins = await verify("philosophers", {
      defines: { SEATS: 10, ORDERED: 1 },
      optimise: "-O2",
    });
    const spinSeconds = (performance.now() - startMs) / 1000;
    const [row] = summaryRows(ours.outputs[0]);
    if (spins.verdict !== row.verdict) throw new Error(`SPIN says ${spins.verdict}.`);
    const { seconds } = ours;
    return { ratio: seconds / spinSeconds, seconds, ours: Number(row.states), spins: spins.states };
  });
  return {
    work: "ten philosophers who eat for ever",
    samples: samples.ratio,
    unit: "times SPIN's time",
    detail: `${median(samples.seconds)} s; ${grouped(samples.ours[0])} states, and SPIN ` +
      grouped(samples.spins[0]),
    atMost: 2,
  };
}
