// Play: people in the seats of a game.
import assert from "node:assert/strict";
import { cli, cliOutput } from "../../../support/cli.ts";
import {
  EXAMPLES,
  FOLDER,
  makePage,
  pageOf,
  pause,
  testInBrowsers,
  writePlugin,
} from "./support.ts";

testInBrowsers("play: a click is a move, mcts answers, and the log checks", async (open) => {
  const reader = await open(pageOf("noughts"));
  await reader.click("nav [data-mode=turns]");
  await reader.expect("status", "Player 1, your move.");
  assert.deepEqual(await reader.texts(".moves button"), ["Undo"]);
  await reader.click("[aria-label='Play 4']");
  await reader.expect("clock", "move 2");
  await reader.click(".undo");
  await reader.expect("clock", "move 0");
  // The lowest free square each time, by the keyboard alone, loses to a search.
  await reader.page.focus(".cell");
  const typed: string[] = [];
  for (let move = 2; move < 10 && /your move/.test(await reader.text("status")); move += 2) {
    typed.push((await reader.page.evaluate("document.activeElement.ariaLabel") as string).slice(5));
    await reader.page.keyboard.press("Enter");
    await reader.expect("clock", `move ${move}`);
  }
  await reader.expect("status", "Player 2 (mcts) wins.");
  const out = `${FOLDER}/game`;
  const stdin = typed.join("\n") + "\n";
  await cliOutput([...await reader.command(), "--out", out, "--force"], { ...EXAMPLES, stdin });
  assert.equal(
    await reader.download("download", "noughts.csv"),
    Deno.readTextFileSync(`${out}/noughts.csv`),
  );
  const friend = await open(pageOf("noughts"), {
    hash: `${new URLSearchParams(await reader.address())}`,
  });
  await friend.expect("status", "Player 2 (mcts) wins.");
});

/** A game on four empty squares, with this `moveAt`. */
function stones(name: string, moveAt: string): string {
  return writePlugin(
    `${name}.ts`,
    `import { defineGame } from "@lockstep/lockstep";
    export default defineGame({
      name: "stones",
      rules: {},
      measures: { win_1: "binary", win_2: "binary" },
      setup: () => ({ cells: ["", "", "", ""] }),
      turns: { toMove: ({ tick }) => tick % 2, legalMoves: () => [0, 1, 2, 3], moveAt: ${moveAt} },
      apply: ({ cells }, { move }) => void (cells[move] = "X"),
      isOver: ({ tick }) => tick === 4,
      measure: () => ({ win_1: true, win_2: false }),
      frame: ({ cells }) => ({ cells }),
    });`,
  );
}

testInBrowsers(
  "play: an empty board has tiles, and Back returns to a dropped game",
  async (open) => {
    const plugin = stones("stones", "(_, cell) => cell");
    const reader = await open(await makePage("stones", { plugin }), { hash: "bots=human" });
    await reader.expect("status", "Player 1, your move.");
    assert.deepEqual(await reader.texts(".tiles span"), ["", "", "", ""]);
    await reader.click("[aria-label='Play 2']");
    await reader.expect("clock", "move 1");
    await reader.click("new-seed");
    await reader.expect("clock", "move 0");
    await reader.page.evaluate("history.back()");
    await reader.expect("clock", "move 1");
    assert.deepEqual(await reader.texts(".tiles span"), ["", "", "X", ""]);
  },
);

testInBrowsers("play: a moveAt that returns text for a number is an error", async (open) => {
  const plugin = stones("texts", "(_, cell) => String(cell)");
  const reader = await open(await makePage("stones", { plugin }), { hash: "bots=human" });
  await reader.expect("error", /moveAt\(\) returned "0", but the legal move is 0/);
});

testInBrowsers("play: hidden cards stay hidden, from a second person too", async (open) => {
  const reader = await open(pageOf("kuhn"), { hash: "bots=human" });
  const cards = async () =>
    (await reader.texts(".tiles span")).filter((text) => /^[JQK?]$/.test(text));
  assert.deepEqual(await cards(), []);
  await reader.click(".hand-over button");
  await reader.expect("offers", /check/);
  const [first, hidden] = await cards();
  assert.equal(hidden, "?");
  await reader.click("download");
  await reader.expect("kept", /comes once the game is over/);
  await reader.click("[data-focus='move check']");
  await reader.expect("stage", /Player 2, press here/);
  assert.deepEqual(await cards(), []);
  await reader.click(".hand-over button");
  await reader.expect("offers", /check/);
  const [covered, second] = await cards();
  assert.equal(covered, "?");
  await reader.click("[data-focus='move check']");
  await reader.expect("status", /wins/);
  assert.deepEqual(await cards(), [first, second]);
});

testInBrowsers("play: collect takes the keys of two people, and its log checks", async (open) => {
  const reader = await open(pageOf("collect"), { hash: "size=10&humans=2" });
  for (const key of ["ArrowRight", "KeyW", "ArrowDown"] as const) {
    await reader.page.keyboard.press(key);
    await pause(300);
  }
  await reader.page.waitForSelector(".spot[title='row 1, column 1']");
  await reader.page.waitForSelector(".spot[title='row 8, column 9']");
  await reader.click("play");
  const stdin = await reader.download("download", "collect.csv");
  assert.match(stdin, /player,2,move,up/);
  const { stdout } = await cli("check -", { stdin });
  assert.match(stdout, /^[^\n]*unfinished: .* right as far as it goes\n$/);
});

testInBrowsers("play: a watched deal is not played, and the new one is held back", async (open) => {
  const reader = await open(pageOf("kuhn"));
  const seed = () => reader.page.$eval("[name=seed]", ({ value }) => value);
  assert.equal(await seed(), "1");
  await reader.page.evaluate("crypto.getRandomValues = (words) => words.fill(777777)");
  await reader.click("nav [data-mode=turns]");
  await reader.expect("status", "Player 1, your move.");
  await reader.page.select("[aria-label='Player 2']", "human");
  await reader.click(".hand-over button");
  await reader.click("[data-focus='move check']");
  await reader.expect("stage", /Player 2, press here/);
  assert.deepEqual(await reader.address(), { bots: "human" });
  assert.equal(await seed(), "");
  assert.doesNotMatch((await reader.texts("main"))[0], /777,?777|score_1/);
  await reader.click(".hand-over button");
  await reader.click("[data-focus='move check']");
  await reader.expect("command", /^lockstep play kuhn --bots human --seed 777777 /);
  const ending = await reader.texts(".middle, .status");
  const friend = await open(pageOf("kuhn"), {
    hash: `${new URLSearchParams(await reader.address())}`,
  });
  await friend.expect("status", /wins/);
  assert.deepEqual(await friend.texts(".middle, .status"), ending);
});
