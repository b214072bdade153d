import assert from "node:assert/strict";
import { parseSummary } from "../../lib/batch/folder/summary_reader.ts";
import { experimentOf } from "./support.ts";

const HEADER = "rule_hunters;measure;runs;mean;sd;ci_low;ci_high;min;max\n";

async function parse(rows: string) {
  const experiment = await experimentOf("haunt --vary hunters=1,2 --runs 1234");
  return parseSummary(HEADER + rows, { experiment });
}

Deno.test("a mark before three digits groups the runs, but starts a figure's decimals", async () => {
  const [{ runs, mean, sd, max }] = await parse("1;ticks;1.234;45.125;2,500;NA;;1;1.234,5");
  assert.deepEqual([runs, mean, sd, max], [1234, 45.125, 2.5, 1234.5]);
});

Deno.test("a summary's rows come in the batch's order, however they were sorted", async () => {
  const rows = await parse("2;solved;9;0;;;;0;0\n1;TICKS;9;5;;;;5;5\n1;solved;9;1;;;;1;1");
  assert.deepEqual(
    rows.map(({ combination, measure }) => `${combination} ${measure}`),
    ["0 solved", "0 ticks", "1 solved"],
  );
});

Deno.test("a summary's row must be of the experiment, and have the figures of one run", async () => {
  for (const row of ["3;ticks;9;5;;;;5;5", "1;height;9;5;;;;5;5"]) {
    await assert.rejects(parse(row), /csv:2: this row is not of the experiment/);
  }
  for (const figures of [";5;;;;5;5", "9;;;;;5;5", "9;5;;;;;5", "9;5;;;;5;"]) {
    await assert.rejects(parse(`1;ticks;${figures}`), /csv:2: runs, mean, min and max may not be/);
  }
});
