import assert from "node:assert/strict";
import type { Piece } from "../../../lib/experiments/task.ts";
import { parseSummary } from "../../../lib/batch/folder/summary_reader.ts";
import { headerOf } from "../../../lib/experiments/tables.ts";
import { progressLine } from "../../../lib/cli/batch/progress_bar.ts";
import { SizeForecast } from "../../../lib/cli/batch/size_forecast.ts";
import { summaryView } from "../../../lib/cli/batch/summary_view.ts";
import { experimentOf } from "../../batch/support.ts";

async function viewOf(line: string, csvRows: string[]): Promise<string[]> {
  const experiment = await experimentOf(`${line} --runs 100`);
  const rows = parseSummary(headerOf(experiment, "summary") + csvRows.join("\n"), { experiment });
  return summaryView(experiment, { rows, paint: (_style, text) => text });
}

Deno.test("a plain summary is aligned, with shares as percentages", async () => {
  const rows = [
    "solved,100,0.36,0.48,0.2727,0.4576,0,1",
    "ticks,100,1044.5,18.4,1040.9,1048.1,15,2104",
  ];
  assert.deepEqual(await viewOf("haunt --fear 9 --measure solved,ticks", rows), [
    "haunt --fear 9: 100 runs, seeds 0 to 99",
    "",
    "measure     mean        95% interval    sd  min    max",
    "solved     36.0%    27.3% to   45.8%",
    "ticks    1,044.5  1,040.9 to 1,048.1  18.4   15  2,104",
  ]);
});

Deno.test("a baseline adds the differences, and marks those that are clear", async () => {
  const view = await viewOf("haunt --vary fear=1,2,3 --baseline fear=2 --measure solved", [
    "1,solved,100,0.1,0.3,0.05,0.17,0,1,-0.1,-0.15,-0.05",
    "2,solved,100,0.2,0.4,0.13,0.29,0,1,,,",
    "3,solved,100,0.21,0.4,0.14,0.3,0,1,0.01,-0.01,0.03",
  ]);
  assert.deepEqual(view.slice(2, 7), [
    "solved",
    "fear   mean    95% interval  difference, in points   95% interval",
    "   1  10.0%   5.0% to 17.0%                 -10.0*  -15.0 to -5.0",
    "   2  20.0%  13.0% to 29.0%               baseline",
    "   3  21.0%  14.0% to 30.0%                  +1.0    -1.0 to +3.0",
  ]);
});

Deno.test("a difference whose interval just misses 0 is not clear as one of many", async () => {
  const marksOf = async (last: number) => {
    const rows = Array.from(
      { length: last - 1 },
      (_, i) => `${i + 2},ticks,100,9,5,8,10,0,20,1.1,0.1,2.1`,
    );
    const line = `haunt --vary fear=1..${last} --baseline fear=1 --measure ticks`;
    const view = await viewOf(line, ["1,ticks,100,7.9,5,7,9,0,20,,,", ...rows]);
    return view.filter((text) => text.includes("+1.1*")).length;
  };
  assert.deepEqual([await marksOf(2), await marksOf(9)], [1, 0]);
});

Deno.test("runs that all agree have words in place of an interval, and no mark", async () => {
  const view = await viewOf("haunt --vary fear=1,2 --baseline fear=1 --measure ticks", [
    "1,ticks,100,4,0,,,4,4,,,",
    "2,ticks,100,7,0,,,7,7,3,,",
  ]);
  assert.match(
    view[5],
    /^ +2 +7 +the same in all 100 runs .* \+3 +the same in all 100 runs$/,
  );
});

Deno.test("one measure over two rules is a grid, turned if it would be too wide", async () => {
  const gridOf = (last: number) => {
    const rows = [1, 2].flatMap((hunters) =>
      Array.from({ length: last }, (_, i) => {
        const mean = 10 * hunters + i;
        return `${hunters},${i + 1},ticks,100,${mean},9,${mean - 2},${mean + 2},0,99`;
      })
    );
    return viewOf(`haunt --vary hunters=1,2 --vary fear=1..${last} --measure ticks`, rows);
  };
  assert.deepEqual((await gridOf(3)).slice(2), [
    "ticks (95% intervals reach at most 2.0 either way)",
    "         fear",
    "hunters     1     2     3",
    "      1  10.0  11.0  12.0",
    "      2  20.0  21.0  22.0",
  ]);
  assert.deepEqual((await gridOf(30)).slice(3, 7), [
    "      hunters",
    "fear     1     2",
    "   1  10.0  20.0",
    "   2  11.0  21.0",
  ]);
});

Deno.test("the progress bar has the rate and the time left, and never wraps", () => {
  const progress = { played: 250_000, total: 1e6, perSecond: 1234.5 };
  assert.equal(
    progressLine(progress, 80),
    "[###..........]  25%  250,000 of 1,000,000  1,230 runs/s  10 min 8 s left",
  );
  assert.match(progressLine({ ...progress, perSecond: 0.0123 }, 80), /0\.012 runs\/s {2}706 days/);
  assert.doesNotMatch(progressLine({ ...progress, perSecond: 0 }, 80), /NaN|Infinity|left/);
  for (let columns = 2; columns < 120; columns++) {
    assert.ok(progressLine({ ...progress, total: 1e12 }, columns).length < columns);
  }
});

Deno.test("only a very large output is announced, and only once at that size", async () => {
  const piece = (played: number) => {
    const runs = new TextEncoder().encode("100,abcde\n".repeat(played));
    return { tables: { runs }, played, elapsedMs: 1 } as unknown as Piece;
  };
  const small = new SizeForecast(await experimentOf("haunt --runs 1e7"), 1e7);
  assert.equal(small.add(piece(200)), undefined);
  // Ten bytes a row, and nine more for seeds of twelve digits.
  const large = new SizeForecast(await experimentOf("haunt --runs 1e12"), 1e12);
  assert.equal(large.add(piece(1)), undefined);
  assert.match(large.add(piece(200))!, /about 19 TB\.$/);
  assert.equal(large.add(piece(200)), undefined);
});
