// lockstep beside its own first release, which is taken from the repository's history.
import assert from "node:assert/strict";
import { ROOT } from "../support/cli.ts";
import { type Figure, median, type Options, repeat, type Report } from "./figure.ts";
import { lockstep, probe, summaryRows, time, timeOnProcessor, writeHouse } from "./process.ts";

const RELEASE = "69b5750";

// What the programs in C do not play: other uses of the kernels, and the plain rules beyond them.
// Each has its runs, and the least multiple of the release's rate that it should have.
const BATCHES = [
  ["haunt --strategy methodical", 150_000, 6],
  ["haunt --house 100.csv", 600_000, 3],
  ["haunt --house 1000.csv", 100_000, 0.6],
  ["haunt --fear 300", 400_000, 0.6],
  ["haunt --plugin scout.ts --strategy scout", 50_000, 1],
  ["collect --size 129", 700, 1],
  ["continents --capacity 16", 400_000, 0.6],
] as const;

/** One worker's rate against the release's, on the same runs. */
export async function againstRelease({ rounds, folder }: Options): Promise<Report> {
  const archive = `${folder}/release.tar`;
  if (await probe(["git", "-C", ROOT, "archive", "-o", archive, RELEASE]) === undefined) {
    return `git, and the commit ${RELEASE} in this clone's history`;
  }
  await time([["tar", "-xf", archive, "-C", folder]]);
  for (const rooms of [100, 1_000]) await writeHouse(folder, rooms);
  await Deno.copyFile(`${folder}/docs/examples/scout.ts`, `${folder}/scout.ts`);

  const output = `${folder}/output`;
  const figures: Figure[] = [];
  for (const [batch, runs, atLeast] of BATCHES) {
    const play = async (root: string, count: number) => {
      const args = `batch ${
        batch.replace(/\w+\.(csv|ts)/, `${folder}/$&`)
      } --runs ${count} --jobs 1`;
      const command = lockstep(args).map((word) => word.replace(ROOT, root));
      const seconds = await timeOnProcessor(command, output);
      const results = summaryRows(Deno.readTextFileSync(output))
        .map(({ measure, mean, sd }) => [measure, mean, sd]);
      return { rate: count / seconds, results };
    };
    for (const root of [ROOT, `${folder}/`]) await play(root, 1); // Fills Deno's caches.
    const { ours, theirs, ratio } = await repeat(rounds, async () => {
      const ours = await play(ROOT, runs);
      const theirs = await play(`${folder}/`, runs);
      assert.deepEqual(ours.results, theirs.results, batch);
      return { ours: ours.rate, theirs: theirs.rate, ratio: ours.rate / theirs.rate };
    });
    const detail = `${median(ours)} and ${median(theirs)} runs a second`;
    figures.push({ work: `\`${batch}\``, samples: ratio, unit: "times its rate", detail, atLeast });
  }
  return figures;
}
