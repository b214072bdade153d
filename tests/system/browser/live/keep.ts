// Keep: the address, the command and the log.
import assert from "node:assert/strict";
import { cliOutput } from "../../../support/cli.ts";
import { field, pageOf, testInBrowsers } from "./support.ts";

testInBrowsers("keep: the address follows the play, and shows a friend the same", async (open) => {
  const reader = await open(pageOf("haunt"));
  await reader.type(field("hunters"), "6");
  await reader.type("[name=seed]", "7");
  await reader.click("play");
  await reader.expect("clock", "tick 3");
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
  assert.match(await cliOutput("check -", { stdin }), /clean/);
});
