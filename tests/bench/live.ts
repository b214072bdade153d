// The live page: its size, its start, its frames, and its rate of seeds beside the command line's.
import assert from "node:assert/strict";
import { workersFor } from "../../lib/live/page/ask.ts";
import { formatSettings } from "../../lib/live/settings.ts";
import { type Figure, median, type Options, repeat, type Report } from "./figure.ts";
import { LARGE } from "./models.ts";
import { lockstep, probe, time } from "./process.ts";

const SEEDS = { haunt: 1_000_000, schelling: 3_000 };

// These run in the page. The first plays a run to its end, and counts the pictures that are drawn.
const FRAMES_A_SECOND = `new Promise((resolve) => {
  const times = [];
  const play = document.querySelector("[name=play]");
  new MutationObserver(() => {
    times.push(performance.now());
    if (play.ariaLabel === "Play") resolve(1000 * (times.length - 1) / (times.at(-1) - times[0]));
  }).observe(document.querySelector("[data-part=clock]"), { childList: true });
  play.click();
})`;
const SECONDS_TO_ASK = `new Promise((resolve) => {
  const startMs = performance.now();
  const answers = document.querySelector("[data-part=answers]");
  new MutationObserver(() => {
    if (answers.querySelector("[name=summary]")) resolve((performance.now() - startMs) / 1000);
  }).observe(answers, { childList: true });
  document.querySelector("[name=ask]").click();
})`;

/** The live page, in each browser. */
export async function live({ rounds, folder }: Options): Promise<Report> {
  for (const program of ["chromium", "firefox-esr"]) {
    if (await probe([program, "--version"]) === undefined) return program;
  }
  // Loading this makes a folder, which the other parts should not leave behind.
  const { BROWSERS, closeLivePages, example, Reader } = await import(
    "../system/browser/live/support.ts"
  );
  const subjectOf = (game: string): string =>
    game === "haunt" ? game : `${game} --plugin ${example(game)}`;
  for (const game of ["haunt", "schelling", "flocking"]) {
    await time([lockstep(`live ${subjectOf(game)} --out ${folder}/${game}.html`)]);
  }
  const kilobytes = Deno.statSync(`${folder}/haunt.html`).size / 1000;
  const figures: Figure[] = [
    { work: "the haunt's page", samples: [kilobytes], unit: "kB", atMost: 1000 },
  ];
  try {
    for (const browser of BROWSERS) {
      const open = (game: string, hash = "") =>
        Reader.open(browser, `${folder}/${game}.html`, { hash });
      // The browser's own start is not the page's.
      await open("haunt");
      const { seconds } = await repeat(rounds, async () => {
        const { page } = await open("haunt");
        return { seconds: await page.evaluate("performance.now()") as number / 1000 };
      });
      figures.push({ work: `${browser}: until usable`, samples: seconds, unit: "s", atMost: 1 });

      for (const game of ["schelling", "flocking"]) {
        const { frames } = await repeat(rounds, async () => {
          const { page } = await open(game, formatSettings(LARGE[game]));
          await page.select("[name=speed]", "60");
          return { frames: await page.evaluate(FRAMES_A_SECOND) as number };
        });
        const work = `${browser}: ${game}, large`;
        figures.push({ work, samples: frames, unit: "frames a second", atLeast: 30 });
      }

      for (const [game, runs] of Object.entries(SEEDS)) {
        const { ours, theirs, ratio } = await repeat(rounds, async () => {
          const reader = await open(game);
          await reader.type("[name=runs]", `${runs}`);
          const seconds = await reader.page.evaluate(SECONDS_TO_ASK) as number;
          const cores = await reader.page.evaluate("navigator.hardwareConcurrency") as number;
          const flags = `--runs ${runs} --jobs ${workersFor(cores)}`;
          const batch = await time([lockstep(`batch ${subjectOf(game)} ${flags}`)]);
          assert.equal(await reader.download("summary", "summary.csv"), batch.outputs[0]);
          const [ours, theirs] = [runs / seconds, runs / batch.seconds];
          return { ours, theirs, ratio: ours / theirs };
        });
        figures.push({
          work: `${browser}: seeds of ${game}`,
          samples: ratio,
          unit: "times `batch`'s rate",
          detail: `${median(ours)} and ${median(theirs)} a second`,
          atLeast: 0.5,
        });
      }
    }
  } finally {
    await closeLivePages();
  }
  return figures;
}
