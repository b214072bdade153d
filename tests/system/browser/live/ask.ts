// Ask: many seeds, whose figures must be those of batch.
import assert from "node:assert/strict";
import { cliOutput } from "../../../support/cli.ts";
import { EXAMPLES, field, FOLDER, pageOf, testInBrowsers } from "./support.ts";

for (const name of ["haunt", "schelling", "philosophers"]) {
  testInBrowsers(`ask: the summary of ${name} is that of batch`, async (open) => {
    const reader = await open(pageOf(name));
    if (name !== "haunt") await reader.type("[name=runs]", "40");
    await reader.click("ask");
    await reader.expect("progress", /^Played (1,000|40) runs\.$/);
    const out = `${FOLDER}/batch-${name}`;
    await cliOutput([...await reader.command("answers"), "--out", out, "--force"], EXAMPLES);
    const expected = Deno.readTextFileSync(`${out}/summary.csv`);
    assert.equal(await reader.download("summary", "summary.csv"), expected);
  });
}

testInBrowsers(
  "ask: a sweep is that of batch, and its extreme run can be watched",
  async (open) => {
    const reader = await open(pageOf("haunt"), { hash: "hunters=7&fear=20" });
    await reader.page.select("[name=swept]", "hunters");
    await reader.type("[name=values]", "1..3");
    await reader.click("ask");
    await reader.expect("progress", "Played 3,000 runs.");
    const out = `${FOLDER}/sweep`;
    await cliOutput(`batch haunt --fear 20 --vary hunters=1..3 --runs 1000 --out ${out} --force`);
    assert.equal(
      await reader.download("summary", "summary.csv"),
      Deno.readTextFileSync(`${out}/summary.csv`),
    );
    const dots = await reader.page.$eval(
      "[data-measure=ticks] .dots",
      (path) => path.getAttribute("d"),
    );
    assert.equal(dots.match(/M/g).length, 3);
    const [header, ...runs] = Deno.readTextFileSync(`${out}/runs.csv`).trim().split("\n")
      .map((line) => line.split(","));
    const longest = Math.max(...runs.map((run) => Number(run[header.indexOf("ticks")])));
    await reader.click("[data-measure=ticks] [data-run]:last-child");
    await reader.click("last");
    await reader.expect("clock", `tick ${longest}`);
  },
);

testInBrowsers("ask: stopping keeps the figures so far, and says so", async (open) => {
  const reader = await open(pageOf("schelling"));
  await reader.type("[name=runs]", "1000000");
  await reader.click("ask");
  await reader.expect("progress", /^Played \d/);
  await reader.click("ask");
  await reader.expect("progress", /^Stopped after [\d,]+ of 1,000,000 runs\.$/);
  assert.deepEqual(await reader.texts("[name=summary]"), []);
});

testInBrowsers("ask: figures say so when the rules are no longer theirs", async (open) => {
  const reader = await open(pageOf("haunt"));
  await reader.click("to-ask");
  await reader.page.keyboard.press("Enter");
  await reader.expect("progress", "Played 1,000 runs.");
  await reader.click("new-seed");
  assert.equal(await reader.text("outdated"), "");
  await reader.type(field("hunters"), "2");
  await reader.expect("outdated", /changed the rules/);
  await reader.click("ask");
  await reader.expect("answers", /batch haunt --hunters 2 /);
  assert.equal(await reader.text("outdated"), "");
});
