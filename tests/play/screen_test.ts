import assert from "node:assert/strict";
import { stripVTControlCharacters, styleText } from "node:util";
import type { GivenRules } from "../../lib/engine/rule_spec.ts";
import type { Paint } from "../../lib/engine/text.ts";
import * as keyboard from "../../lib/games/collect/keyboard/mod.ts";
import { LiveGame } from "../../lib/play/live_game.ts";
import { layOut, Screen, shortfall } from "../../lib/play/screen.ts";
import { matchOf } from "../support/games.ts";

const USUAL = { columns: 80, rows: 24 };
const plain: Paint = (_style, text) => text;

function statusOf(rules: GivenRules) {
  const match = matchOf("collect", rules, { humans: [1, 2], botPace: 8 });
  return new LiveGame(match, { keyboard, seed: Number.MAX_SAFE_INTEGER }).status;
}

function drawScreen(status, { size, paint }) {
  const lines = keyboard.drawGame(status, { rows: size.rows, paint });
  return layOut(lines, { size, needed: keyboard.sizeNeeded(status) });
}

Deno.test("the screen shows the board, scores, items left, time and keys without colour", () => {
  const status = statusOf({ size: 3, players: 3, itemPercent: 100, maxTicks: 1_300 });
  assert.deepEqual(drawScreen(status, { size: { columns: 38, rows: 18 }, paint: plain }), [
    "┌───────┐  C O L L E C T",
    "│[1]* 3 │  seed 9007199254740991",
    "│ * * * │",
    "│ * *[2]│  Player 1  human          0",
    "└───────┘  Player 2  human          0",
    "           Player 3  greedy         0",
    "           ──────────────────────────",
    "",
    "           Items left          6 of 6",
    "           Time left             1:05",
    "",
    "           Get ready: 3",
    "           Move to start now.",
    "",
    "           Arrow keys        player 1",
    "           W A S D           player 2",
    "           p pause             q quit",
    "           * item     & shared square",
  ]);
});

Deno.test("the largest derived board fits 80 x 24 with eight players, in every phase", () => {
  const start = statusOf({ size: 24, players: 8, itemPercent: 100, maxTicks: 10_000_000 });
  start.state.players[7].score = 572;
  const seats = start.rules.seats.with(2, "a-bot-with-a-name-that-goes-on-and-on");
  for (const phase of ["ready", "playing", "paused", "over"] as const) {
    const lines = drawScreen({ ...start, rules: { ...start.rules, seats }, phase }, {
      size: USUAL,
      paint: plain,
    });
    assert.equal(lines.filter((line) => /^│.{49}│/.test(line)).length, 24);
    assert.equal(lines.length, 24);
    assert.equal(Math.max(...lines.map((line) => line.length)), 79);
    assert.equal(lines.join("\n").includes("Player 8 wins by 572."), phase === "over");
  }
});

Deno.test("colour changes no character of the screen", () => {
  const status = statusOf({ size: 12, players: 4 });
  const paint: Paint = (style, text) => styleText(style, text, { validateStream: false });
  const lines = drawScreen(status, { size: USUAL, paint });
  const plainLines = drawScreen(status, { size: USUAL, paint: plain });
  assert.notDeepEqual(lines, plainLines);
  assert.deepEqual(lines.map(stripVTControlCharacters), plainLines);
});

Deno.test("people side by side share a bracket, and the bar shows each one's share", () => {
  const status = statusOf({ size: 3, itemPercent: 100 });
  status.state.players = [{ row: 0, col: 0, score: 1 }, { row: 0, col: 1, score: 3 }];
  const text = drawScreen(status, { size: USUAL, paint: plain }).join("\n");
  assert.match(text, /│\[1\|2\]\* │/);
  // Of 26 cells for 7 items, 1 item reaches cell 3 and 4 items reach cell 14.
  assert.match(text, / █{3}▒{11}─{12}\n/);
});

Deno.test("a terminal one row or column short is told what it has and needs", () => {
  const status = statusOf({ size: 24 });
  const needed = keyboard.sizeNeeded(status);
  assert.equal(shortfall(USUAL, needed), undefined);
  assert.match(shortfall({ columns: 79, rows: 24 }, needed)!, /79 columns and 24 rows.*80 and 24/);
  assert.match(shortfall({ columns: 80, rows: 23 }, needed)!, /80 columns and 23 rows.*80 and 24/);
  const lines = drawScreen(status, { size: { columns: 20, rows: 2 }, paint: plain });
  assert.deepEqual(lines, ["Paused. The", "terminal is too"]);
});

Deno.test("a frame writes only the rows that changed, and all of them after a resize", () => {
  const screen = new Screen();
  const size = { columns: 9, rows: 2 };
  assert.equal(screen.update(["a", "b"], size), "\x1b[1;1Ha\x1b[K\x1b[2;1Hb\x1b[K");
  assert.equal(screen.update(["a", "b"], size), "");
  assert.equal(screen.update(["a"], size), "\x1b[2;1H\x1b[K");
  assert.equal(screen.update(["a"], { columns: 8, rows: 2 }), "\x1b[1;1Ha\x1b[K\x1b[2;1H\x1b[K");
});

Deno.test("an unchanged screen is still repainted every twentieth frame", () => {
  const screen = new Screen();
  const frames = Array.from({ length: 41 }, () => screen.update(["a"], USUAL));
  assert.deepEqual(frames.flatMap((text, i) => text === "" ? [] : [i]), [0, 20, 40]);
});
