import assert from "node:assert/strict";
import { cliOutput, inTempFolder } from "../../support/cli.ts";
import { matchOf } from "../../support/games.ts";
import { classicLogsOf, writeFiles } from "../../support/logs.ts";
import { open } from "./chromium.ts";
import { assertLegible } from "./legibility.ts";

Deno.test("a student steps from finding to finding, and sees where each happens", () =>
  inTempFolder(async (cwd) => {
    const logs = classicLogsOf(matchOf("haunt", { team: [{ name: "<b>Ada", id: 7 }] }), 2);
    logs["log_7.csv"] = logs["log_7.csv"].replace("MOVE,Hallway", "MOVE,Garage");
    writeFiles(cwd, logs);
    await cliOutput("report . --out page.html", { cwd });
    const row = `log_7.csv:2: ${logs["log_7.csv"].split("\n")[1]}`;
    const { page, faults } = await open(`${cwd}/page.html`);
    assert.equal(await page.locator(".marks .row").first().textContent(), row);
    await page.keyboard.press("]");
    assert.deepEqual(await page.locator(".events li").allTextContents(), [
      "<b>Ada walks from Van to Garage.",
      "no-door: hunter 7 moves from Van to Garage, but no door joins them.",
      row,
    ]);
    await assertLegible(page, "classic");
    assert.deepEqual(faults, []);
  }));
