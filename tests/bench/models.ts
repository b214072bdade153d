// Users' games: beside a plain loop, and beside a release, MASON and Mesa on three standard models.
import assert from "node:assert/strict";
import { AS_FLAGS } from "../../lib/engine/names.ts";
import { ROOT } from "../support/cli.ts";
import { type Figure, median, type Options, repeat, type Report } from "./figure.ts";
import { type Command, lockstep, probe, summaryRows, time, unpackCommit } from "./process.ts";

const RELEASE = "4183425";

export const LARGE = {
  schelling: { size: 100, density: 0.8, radius: 2, wanted: 8 },
  wolves: { size: 100, sheep: 1000, wolves: 500, regrowth: 10, lambing: 0.4, whelping: 0.2 },
  flocking: { size: 150, birds: 400, sight: 15 },
};
const TENFOLD = {
  schelling: { size: 316 },
  wolves: { size: 316, sheep: 10_000, wolves: 5_000 },
  flocking: { size: 474, birds: 4_000 },
};

// Each with the runs that take some seconds, and the way to it in ABMFrameworksComparison. Its Mesa
// wolves never grow grass and walk to four neighbours, so they do other work and are left out.
const CASES = [
  ["schelling", "small", 2000, "Schelling/Schelling", "SchellingModel(seed, 40, 40, 3, 1, 0.625)"],
  ["schelling", "large", 120, "Schelling/Schelling", "SchellingModel(seed, 100, 100, 8, 2, 0.8)"],
  ["wolves", "small", 3000, "WolfSheep/Wsg"],
  ["wolves", "large", 80, "WolfSheep/Wsg"],
  ["flocking", "small", 400, "Flocking/Flocking", "BoidFlockers(seed, 200, 100, 100, 5)"],
  ["flocking", "large", 100, "Flocking/Flocking", "BoidFlockers(seed, 400, 150, 150, 15)"],
];

// The least multiple of the release's rate that each should have.
const OVER_RELEASE = {
  schelling: { small: 1, large: 1 },
  wolves: { small: 1.5, large: 1.5 },
  flocking: { large: 1.3 },
};
const OVER_MESA = { schelling: 50, flocking: 150 };
const PEER_SECONDS = 5;
const MASON_LIMIT_SECONDS = 15;

function batchOf(name: string, { rules, runs }): Command {
  const file = name === "dice" ? "tests/bench/models_dice.ts" : `docs/examples/${name}.ts`;
  const flags = [`--plugin ${ROOT}${file} --runs ${runs} --jobs 1`, AS_FLAGS.rules(rules)];
  return lockstep(`batch ${name} ${flags.join(" ")}`);
}

/** Times a batch on one worker, by the lockstep and the example in the folder `root`. */
async function timeBatch(name: string, { rules, runs, root = ROOT }) {
  const play = (runs: number) =>
    time([batchOf(name, { rules, runs }).map((word) => word.replace(ROOT, root))]);
  await play(1); // Fills Deno's caches.
  const one = await play(1);
  const { seconds, outputs } = await play(runs);
  return {
    ms: 1000 * seconds / runs,
    msAfterStartUp: 1000 * (seconds - one.seconds) / (runs - 1),
    results: summaryRows(outputs[0]).map(({ measure, mean, sd }) => ({ measure, mean, sd })),
  };
}

/** Milliseconds a run of the plain loop, start-up included, which must get a batch's results. */
async function timePlain(name: string, { rules, runs, results }): Promise<number> {
  const args = [`${ROOT}tests/bench/plain_models.ts`, name, `${runs}`, JSON.stringify(rules)];
  const { seconds, outputs } = await time([[Deno.execPath(), "run", "-q", ...args]]);
  // Birds add up their neighbours in another order, and the flock soon makes much of a last digit.
  const gap = Math.abs(Number(results[0].mean) - Number(outputs[0]));
  assert.ok(gap < (name === "flocking" ? 0.05 : 1e-5));
  return 1000 * seconds / runs;
}

/** One round of a batch, of the plain loop, and of the release in the folder `release`, if any. */
async function playRound(name: string, { rules, runs, release }): Promise<Record<string, number>> {
  const { ms, msAfterStartUp, results } = await timeBatch(name, { rules, runs });
  const plainMs = await timePlain(name, { rules, runs, results });
  const round = { ms, msAfterStartUp, plainMs, overPlain: ms / plainMs };
  if (release === undefined) return round;
  const old = await timeBatch(name, { rules, runs, root: release });
  assert.deepEqual(results, old.results, name);
  const releaseMs = old.msAfterStartUp;
  return { ...round, releaseMs, overRelease: releaseMs / msAfterStartUp };
}

/** The median of MASON's own timings, in a checkout whose classes are compiled. */
async function masonMs(checkout: string, { path, size, steps }): Promise<number | undefined> {
  const [folder, program] = path.split("/");
  const classes = `${checkout}/${folder}/Mason:${checkout}/mason.22.jar`;
  const java = `java -cp "$0" ${program}_${size} -seed 42 -for ${steps} -repeat 100 -quiet`;
  const output = await probe(["sh", "-c", `timeout ${MASON_LIMIT_SECONDS} ${java}; true`, classes]);
  const times = [...(output ?? "").matchAll(/JobTime: (\d+)/g)].map(([, ns]) => Number(ns) / 1e6);
  return times.sort((a, b) => a - b)[times.length >> 1];
}

async function mesaMs(checkout: string, { path, model, steps }): Promise<number | undefined> {
  const [folder] = path.split("/");
  const output = await probe([
    "python3",
    "-Bc",
    `
import statistics, sys, time
sys.path.insert(0, sys.argv[1])
from ${folder} import *
times = []
while len(times) < 3 or sum(times) < ${PEER_SECONDS}:
    seed, start = len(times), time.perf_counter()
    model = ${model}
    for _ in range(${steps}): model.step()
    times.append(time.perf_counter() - start)
print(1000 * statistics.median(times))`,
    `${checkout}/${folder}/Mesa`,
  ]);
  return output === undefined ? undefined : Number(output);
}

/** The three models at both sizes. The peers are timed once, after our rounds. */
export async function models({ rounds, folder, checkout }: Options): Promise<Report> {
  if (checkout === undefined) console.log("Skipped MASON and Mesa: they need --checkout DIR.");
  const release = await unpackCommit(RELEASE, folder) ? `${folder}/` : undefined;
  if (release === undefined) console.log(`Skipped ${RELEASE}: it needs git and the history.`);
  const figures: Figure[] = [];
  for (const [name, size, runs, path, model] of CASES) {
    const rules = size === "large" ? LARGE[name] : {};
    const steps = name === "schelling" ? 20 : 100;
    const { ms, msAfterStartUp, plainMs, overPlain, releaseMs, overRelease } = await repeat(
      rounds,
      () => playRound(name, { rules, runs, release }),
    );
    const work = `${name}, ${size}`;
    const detail = (peer, own = msAfterStartUp) => `${median(own)} ms and ${median(peer)} ms`;
    const unit = "times a plain loop's time";
    figures.push({ work, samples: overPlain, unit, detail: detail(plainMs, ms), atMost: 1.5 });
    if (release !== undefined) {
      figures.push({
        work: "",
        samples: overRelease,
        unit: `times the rate at ${RELEASE}`,
        detail: detail(releaseMs),
        atLeast: OVER_RELEASE[name][size],
      });
    }
    const peers = checkout && {
      MASON: await masonMs(checkout, { path, size, steps }),
      ...model && { Mesa: await mesaMs(checkout, { path, model, steps }) },
    };
    for (const [peer, peerMs] of Object.entries(peers ?? {})) {
      if (peerMs === undefined) console.log(`Skipped ${peer} on ${work}: it gave no result.`);
      else {
        const samples = msAfterStartUp.map((own) => peerMs / own);
        const unit = `times ${peer}'s rate`;
        const atLeast = peer === "Mesa" ? OVER_MESA[name] : 2;
        figures.push({ work: "", samples, unit, detail: detail([peerMs]), atLeast });
      }
    }
  }
  return figures;
}

/** Seconds of processor time and peak megabytes, by GNU time. */
async function cost(command: Command): Promise<{ seconds: number; megabytes: number }> {
  const script = '/usr/bin/env time -f "%U %S %M" "$@" 2>&1 >/dev/null';
  const { outputs } = await time([["sh", "-c", script, "sh", ...command]]);
  const [user, system, kilobytes] = outputs[0].trim().split("\n").at(-1).split(" ").map(Number);
  return { seconds: user + system, megabytes: kilobytes / 1000 };
}

/** The three models with ten times the agents of their large size. */
export async function agents(): Promise<Report> {
  const figures: Figure[] = [];
  for (const [name, rules] of Object.entries(LARGE)) {
    const large = await cost(batchOf(name, { rules, runs: 20 }));
    const tenfold = await cost(batchOf(name, { rules: { ...rules, ...TENFOLD[name] }, runs: 20 }));
    const memory = median([tenfold.megabytes / large.megabytes]);
    const detail = `${memory} times the memory: ${median([tenfold.megabytes])} MB`;
    const samples = [tenfold.seconds / large.seconds];
    figures.push({ work: name, samples, unit: "times the processor's time", detail });
  }
  return figures;
}

/** What the guards around a plug-in's actors cost, and its `run` by default. */
export async function guards({ rounds }: Options): Promise<Report> {
  const run = `run dice --plugin ${ROOT}tests/bench/models_dice.ts --actors 1000 --seed 1`;
  const { overPlain, usual, none } = await repeat(rounds, async () => ({
    ...await playRound("dice", { rules: {}, runs: 100_000 }),
    usual: (await cost(lockstep(run))).seconds,
    none: (await cost(lockstep(`${run} --threads none`))).seconds,
  }));
  return [{
    work: "a batch with 100 actors that each draw once a tick",
    samples: overPlain,
    unit: "times a plain loop's time",
    atMost: 1.5,
  }, {
    work: "`run` with 1,000 such actors",
    samples: usual.map((seconds, i) => seconds / none[i]),
    unit: "times the processor's time of `--threads none`",
    detail: `${median(usual)} s and ${median(none)} s`,
    atMost: 2,
  }];
}
