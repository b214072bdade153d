// Be the scheduler: the reader picks the threads' steps.
import assert from "node:assert/strict";
import { cli } from "../../../support/cli.ts";
import { EXAMPLES, field, pageOf, type Reader, testInBrowsers } from "./support.ts";

async function pick(reader: Reader, threads: number[]): Promise<void> {
  for (const thread of threads) {
    const step = Number((await reader.text("clock")).slice(5));
    await reader.click(`[data-focus="thread ${thread}"]`);
    await reader.expect("clock", `step ${step + 1}`);
  }
}

testInBrowsers(
  "scheduler: the reader's picks deadlock a program, and can be undone",
  async (open) => {
    const reader = await open(pageOf("philosophers"));
    assert.deepEqual(
      await reader.texts(".next-steps button"),
      [0, 1, 2].map((i) => `lock forks[${i}]`),
    );
    await pick(reader, [0, 0]);
    await reader.click(".undo");
    await reader.expect("clock", "step 1");
    await pick(reader, [2, 1]);
    assert.equal((await reader.address()).schedule, "0x1.2x1.1x1");
    assert.deepEqual(await reader.texts(".source .stepped code"), ["forks[first].acquire();"]);
    const { stdout, stderr } = await cli(await reader.command(), EXAMPLES);
    assert.match(
      await reader.text("status"),
      /^Deadlock after 3 steps\..* at philosophers\.ts:\d+\.$/,
    );
    assert.ok(stderr.replace(/\s+/g, " ").includes(await reader.text("status")));
    assert.equal(await reader.download("download", "philosophers.csv"), stdout);
  },
);

testInBrowsers("scheduler: Show me steps through the fault that explore finds", async (open) => {
  const reader = await open(pageOf("continents"));
  await reader.click("nav [data-mode=threads]");
  await reader.expect("offers", /Who goes next/);
  await reader.page.select(field("locks"), "unordered");
  await reader.expect("command", /unordered/);
  await reader.page.select("[name=speed]", "60");
  await reader.click("search");
  await reader.expect("status", /^Deadlock/);
  const found = await cli([...await reader.command("found"), "--format", "csv"]);
  const [, , steps, schedule] = found.stdout.split("\n")[1].split(",");
  assert.equal(await reader.text("clock"), `step ${steps}`);
  assert.equal((await reader.address()).schedule, schedule);
  await reader.page.select(field("locks"), "ordered");
  await reader.expect("found", "");
});

testInBrowsers("scheduler: unsafe threads that got lucky say so", async (open) => {
  const reader = await open(pageOf("counter"));
  await pick(reader, [0, 0, 1, 1]);
  await reader.expect("status", / in this run\. Another order of steps may/);
  const game = await open(pageOf("continents"), {
    hash: "threads=seeded&locks=unordered&epochs=1&tick=end",
  });
  await game.expect("status", /^There was no deadlock this time\. That was luck/);
  const { stderr } = await cli(await game.command());
  assert.ok(stderr.replace(/\s+/g, " ").includes(await game.text("status")), stderr);
});

testInBrowsers(
  "scheduler: Show me halts at a race, though the threads could go on",
  async (open) => {
    const reader = await open(pageOf("collect"), { hash: "threads=seeded&locks=none&size=3" });
    await reader.page.select("[name=speed]", "1000");
    await reader.click("search");
    await reader.expect("status", /raced/);
    await reader.page.waitForSelector("[name=play][aria-label=Play]");
    const found = await cli([...await reader.command("found"), "--format", "csv"]);
    const [, , steps] = found.stdout.split("\n")[1].split(",");
    assert.equal(await reader.text("clock"), `step ${steps}`);
  },
);
