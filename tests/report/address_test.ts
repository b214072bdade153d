import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { AddressWriter } from "../../lib/page/browser/address.ts";

function open() {
  const location = { hash: "" };
  const history = { replaceState: (_state, _title, hash) => location.hash = hash };
  const writer = new AddressWriter({ location, history });
  writer.read();
  return { location, writer };
}

Deno.test("of several quick changes, the address shows the first and then the last", async () => {
  const { location, writer } = open();
  for (const hash of ["tick=1", "tick=2", "tick=3"]) writer.follow(hash);
  assert.equal(location.hash, "#tick=1");
  await pause(500);
  assert.equal(location.hash, "#tick=3");
});

Deno.test("an address that the reader went to stays until the page has read it", async () => {
  const { location, writer } = open();
  location.hash = "#tick=9";
  writer.follow("tick=1");
  assert.equal(writer.read(), "tick=9");

  writer.follow("tick=10");
  writer.follow("tick=11");
  assert.equal(location.hash, "#tick=10");
  location.hash = "#tick=4";
  await pause(500);
  assert.equal(writer.read(), "tick=4");
});
