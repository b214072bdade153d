// Keep: the address, the command and the log.
import assert from "node:assert/strict";
import { parseCsv } from "../../../../lib/input/csv_parser.ts";
import { cli, cliOutput } from "../../../support/cli.ts";
import { EXAMPLES, field, pageOf, testInBrowsers } from "./support.ts";

testInBrowsers("keep: the address follows the play, and shows a friend the same", async (open) => {
  const reader = await open(pageOf("haunt"));
  await reader.type(field("hunters"), "6");
  await reader.type("[name=seed]", "7");
  await reader.click("play");
  await reader.expect("clock", /tick (?![012]$)/);
  assert.ok(Number((await reader.address()).tick) >= 3);
  await reader.click("play");
  const address = await reader.address();
  const seen = await reader.texts(".desk, .clock");
  assert.deepEqual(address, {
    seed: "7",
    hunters: "6",
    tick: (await reader.text("clock")).slice(5),
  });
  const friend = await open(pageOf("haunt"), { hash: `${new URLSearchParams(address)}` });
  await friend.expect("command", "lockstep run haunt --hunters 6 --seed 7");
  await friend.expect("clock", `tick ${address.tick}`);
  assert.deepEqual(await friend.texts(".desk, .clock"), seen);
  const stdin = await friend.download("download", "haunt.csv");
  assert.match((await cli("check -", { stdin })).stderr, /clean, no findings in 1 run/);
});

testInBrowsers("keep: a curve is saved with its numbers, even while it grows", async (open) => {
  const reader = await open(pageOf("flocking"), { hash: "birds=20&tick=3" });
  await reader.expect("clock", "tick 3");
  await reader.page.select("[name=speed]", "4");
  await reader.click("play");
  const { x, y } = await reader.page.$eval(
    ".desk [data-save=csv]",
    (button) => button.getBoundingClientRect().toJSON(),
  );
  // The press lasts for longer than a tick.
  await reader.page.mouse.click(x + 5, y + 5, { delay: 400 });
  const [, ...saved] = parseCsv(await reader.saved("flocking-alignment-by-tick.csv"));
  const [, ...rows] = parseCsv(
    await cliOutput([...await reader.command(), "--rows", "ticks"], EXAMPLES),
  );
  const tick = Number((await reader.text("clock")).slice(5));
  assert.deepEqual(saved, rows.slice(0, tick + 1).map((row) => row.slice(1)));
  const svg = await reader.download(".desk [data-save=svg]", "flocking-alignment-by-tick.svg");
  assert.match(svg, /flocking, --birds 20 --seed 1 /);
});

testInBrowsers("keep: the charts of many seeds are saved with batch's numbers", async (open) => {
  const reader = await open(pageOf("haunt"));
  const saved = async (name: string) =>
    parseCsv(await reader.download("[data-measure=ticks] [data-save=csv]", name), {
      columns: true,
    });
  const rowsOf = async (flags: string) =>
    parseCsv(await cliOutput(`batch haunt --runs 1000 ${flags}`), { columns: true });
  await reader.click("ask");
  await reader.expect("progress", "Played 1,000 runs.");
  const ticks = (await rowsOf("--rows runs")).map(({ ticks }) => Number(ticks));
  const bins = await saved("haunt-histogram-of-ticks.csv");
  assert.equal(bins.reduce((sum, { runs }) => sum + Number(runs), 0), 1000);
  for (const { ticks: from, ticks_to: to, runs } of bins) {
    assert.equal(Number(runs), ticks.filter((value) => value >= from && value <= to).length);
  }
  await reader.page.select("[name=swept]", "hunters");
  await reader.type("[name=values]", "2,5");
  await reader.click("ask");
  await reader.expect("progress", "Played 2,000 runs.");
  const means = (await rowsOf("--vary hunters=2,5")).filter(({ measure }) => measure === "ticks");
  const cellsOf = ({ hunters, rule_hunters, mean }) => [hunters ?? rule_hunters, Number(mean)];
  assert.deepEqual(
    (await saved("haunt-mean-ticks-by-hunters.csv")).map(cellsOf),
    means.map(cellsOf),
  );
  await reader.click("[data-measure=ticks] [data-save=png]");
  assert.match(await reader.saved("haunt-mean-ticks-by-hunters.png", "latin1"), /^.PNG\r\n/);
});
