import assert from "node:assert/strict";
import { cli, ROOT } from "../../support/cli.ts";
import { onTerminal, type Pane } from "./pane.ts";

const KUHN = `--plugin ${ROOT}docs/examples/kuhn.ts`;
const CONNECT4 = `--plugin ${ROOT}docs/examples/connect4.ts`;
const CARD = /\b[JQK]\b/g;

async function handOver(pane: Pane, player: number): Promise<string> {
  assert.doesNotMatch(await pane.shows(RegExp(`Player ${player}, press Enter.*\\s*$`)), CARD);
  await new Promise((resolve) => setTimeout(resolve, 600));
  pane.type("\r");
  return await pane.shows(RegExp(`Player ${player}, your move:`));
}

Deno.test("two people at one terminal see only their own cards, and leave none behind", () =>
  onTerminal(`play kuhn ${KUHN} --bots human --seed 1`, {}, async (pane) => {
    const first = (await handOver(pane, 1)).match(CARD);
    // The second Enter must not turn up the other player's card.
    pane.type("check\r\r");
    const second = await handOver(pane, 2);
    assert.match(second, /player 1 plays check/);
    assert.equal(new Set([...first, ...second.match(CARD)]).size, first.length + 1);
    assert.equal(first.length, 1);
    pane.type("\x04");
    assert.doesNotMatch(await pane.exits(0), CARD);
  }));

Deno.test("an interrupt on the private screen gives the terminal back, with 130", () =>
  onTerminal(`play kuhn ${KUHN} --bots human --seed 1`, {}, async (pane) => {
    await handOver(pane, 1);
    pane.signal("SIGINT");
    assert.match(await pane.exits(130), /Interrupted\./);
  }));

Deno.test("an interrupt ends a bot's thinking at once, and leaves a log that can be checked", () =>
  onTerminal(
    `play connect4 ${CONNECT4} --bots human+mcts:rollouts=1000000 --seed 1 --out game`,
    {},
    async (pane) => {
      await pane.shows(/your move:/);
      pane.type("4\r");
      await pane.shows(/player 1 plays 4/);
      pane.signal("SIGINT");
      assert.doesNotMatch(await pane.exits(130), /player 2 plays/);
      assert.match(pane.read("game/connect4.csv"), /,player,1,plays,4\n$/);
      const { stdout } = await cli(`check ${pane.folder}/game ${CONNECT4}`);
      assert.match(stdout, /unfinished/);
    },
  ));
