import assert from "node:assert/strict";
import { drive } from "../../lib/drivers/drive.ts";
import { eventsOf, matchOf } from "../support/games.ts";

Deno.test("actors who choose in workers play the run of a single thread", async () => {
  const match = matchOf("haunt", { hunters: 2 });
  const actions: string[] = [];
  const sink = ({ id, action }) => void actions.push(`${id} ${action}`);
  await drive(match, { seed: 3, threads: "lockstep", sink, signal: AbortSignal.timeout(60_000) });
  assert.deepEqual(actions, eventsOf(match, 3).map(({ id, action }) => `${id} ${action}`));
});
