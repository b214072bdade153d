// Watch: the controls of a run and of its rules.
import assert from "node:assert/strict";
import { cliOutput } from "../../../support/cli.ts";
import { EXAMPLES, field, makePage, pageOf, testInBrowsers, writePlugin } from "./support.ts";

testInBrowsers("watch: it steps, goes back, plays and restarts", async (open) => {
  const reader = await open(pageOf("schelling"));
  const rows = await cliOutput(
    "run schelling --plugin schelling.ts --seed 1 --rows ticks",
    EXAMPLES,
  );
  const happyAt = (tick: number) => rows.split("\n")[tick + 1].split(",")[2];
  const start = await reader.page.$eval(".world", ({ innerHTML }) => innerHTML);
  for (const button of ["next", "next", "next", "back"]) await reader.click(button);
  await reader.expect("clock", "tick 2");
  assert.equal(await reader.text("measure-0"), happyAt(2));
  const sliderEnd = () => reader.page.$eval("[name=slider]", ({ max }) => max);
  assert.equal(await sliderEnd(), "100");
  await reader.page.select("[name=speed]", "60");
  await reader.click("play");
  await reader.expect("status", /ends after 20 ticks/);
  assert.equal(await reader.text("measure-0"), happyAt(20));
  assert.equal(await sliderEnd(), "20");
  assert.equal(
    (await reader.page.$eval(".curves path", (path) => path.getAttribute("d"))).split("L").length,
    21,
  );
  await reader.click("restart");
  await reader.expect("clock", "tick 0");
  assert.equal(await reader.page.$eval(".world", ({ innerHTML }) => innerHTML), start);
});

testInBrowsers("watch: a slider shows the same tick under the new rule", async (open) => {
  const reader = await open(pageOf("schelling"), { hash: "tick=4" });
  await reader.page.focus("[data-rule=wanted] [type=range]");
  await reader.page.keyboard.press("ArrowRight");
  await reader.expect(
    "command",
    "lockstep run schelling --wanted 4 --seed 1 --plugin schelling.ts",
  );
  await reader.expect("clock", "tick 4");
  const rows = await cliOutput([...await reader.command(), "--rows", "ticks"], EXAMPLES);
  assert.equal(await reader.text("measure-0"), rows.split("\n")[5].split(",")[2]);
});

testInBrowsers("watch: the keys move through a run, whose events are in words", async (open) => {
  const reader = await open(pageOf("haunt"));
  await reader.page.keyboard.press("ArrowRight");
  await reader.expect("events", /Hunter 1 /);
  await reader.page.keyboard.press("End");
  const [, ticks] = /""ticks"":(\d+)/.exec(await cliOutput("run haunt --seed 1"))!;
  await reader.expect("clock", `tick ${ticks}`);
  await reader.page.keyboard.press("Home");
  await reader.expect("clock", "tick 0");
  await reader.page.keyboard.press("Space");
  await reader.expect("clock", /tick (?![01]$)/);
});

testInBrowsers("watch: a game with turns says who won", async (open) => {
  const reader = await open(pageOf("noughts"), { hash: "bots=mcts%2Brandom&tick=end" });
  await reader.expect("status", /Player 1 \(mcts\) wins\./);
});

const PAIR = `import { defineGame } from "@lockstep/lockstep";

export default defineGame({
  name: "pair",
  rules: { swapped: { kind: "switch", default: false, help: "whether the hare comes first" } },
  measures: { animals: "whole" },
  setup: () => ({}),
  apply() {},
  isOver: ({ tick }) => tick === 1,
  measure: () => ({ animals: 2 }),
  frame: (_state, { swapped }) => ({
    points: (swapped ? ["hare", "fox"] : ["fox", "hare"]).map((kind, x) => ({ x, y: x, kind })),
  }),
});
`;
const pair = await makePage("pair", { plugin: writePlugin("pair.ts", PAIR) });

testInBrowsers("watch: a kind keeps its colour when the rules change", async (open) => {
  const reader = await open(pair);
  const keys = () =>
    reader.page.$$eval(
      ".legend li",
      (found) => found.map((key) => key.textContent + key.getAttribute("style")),
    );
  const [fox, hare] = await keys();
  await reader.click(field("swapped"));
  await reader.expect("legend", /^hare/);
  assert.deepEqual(await keys(), [hare, fox]);
});
