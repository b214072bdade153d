import assert from "node:assert/strict";
import { cli, cliOutput } from "../../support/cli.ts";
import { eventually, onTerminal, type Pane } from "./pane.ts";
import { exists } from "../../../lib/io/paths.ts";

const FULL_BOARD = "play --seed 1 --item-percent 100 --out .";
const UP = "\x1b[A";
const DOWN = "\x1b[B";
const RIGHT = "\x1b[C";
const LEFT = "\x1b[D";

/** The messages other than `stay` that the log has from a player. */
function stepsOf(pane: Pane, player: number): string[] {
  const rows = pane.read("collect.csv").matchAll(/,player,(\d),(?:move|stay),(\w+),/g);
  return [...rows].flatMap(([, id, move]) => id === `${player}` && move !== "stay" ? [move] : []);
}

/** Asserts that `check` accepts the log, with just these codes. */
async function assertChecked({ folder }: Pane, codes: "" | "unfinished"): Promise<void> {
  const table = await cliOutput("check collect.csv --format csv", { cwd: folder });
  assert.equal(table.split("\n")[1], `collect.csv,clean,0,${codes === "" ? 0 : 1},${codes}`);
  assert(!exists(`${folder}/collect.csv.partial`));
}

Deno.test("two people finish a game at one keyboard, and its log is checked and replayed", () =>
  onTerminal(`${FULL_BOARD} --size 3`, {}, async (pane) => {
    await pane.shows(/│\[1\]\* \* │/);
    pane.type(`${RIGHT}a`);
    await pane.shows(/│ \.\[1\]\* │.*│ \*\[2\]\. │/s);
    pane.type(`${RIGHT}a${DOWN}w${LEFT}`);
    await pane.shows(/r rematch/);
    pane.type("q");
    const text = await pane.exits(0);
    assert.match(text, /Player 1 +human +4\n.*Player 2 +human +3\n.*Player 1 wins by 1\./s);
    assert.match(text, /Wrote \.\/collect\.csv/);
    assert.deepEqual(stepsOf(pane, 1), ["right", "right", "down", "left"]);
    assert.deepEqual(stepsOf(pane, 2), ["left", "left", "up"]);
    await assertChecked(pane, "");
    const report = await cli("report collect.csv --out replay.html", { cwd: pane.folder });
    assert.equal(report.code, 0, report.stderr);
    assert.match(pane.read("replay.html"), /^<!doctype html>/i);
  }));

Deno.test("a lone player with WASD gets a rematch, and the log holds both games", () =>
  onTerminal(`${FULL_BOARD} --size 3 --players 1 --max-ticks 5`, {}, async (pane) => {
    for (const [seed, step, key] of [[1, "d", "r"], [2, "s", "q"]] as const) {
      await pane.shows(new RegExp(`seed ${seed}.*Get ready`, "s"));
      pane.type(step);
      await pane.shows(/r rematch/);
      pane.type(key);
    }
    assert.match(await pane.exits(0), /seed 2.*Player 1 wins by 1\./s);
    assert.deepEqual(stepsOf(pane, 1), ["right", "down"]);
    await assertChecked(pane, "");
  }));

Deno.test("arrows work in both cursor-key modes, and sequences may come a byte at a time", () =>
  onTerminal(`${FULL_BOARD} --size 10`, {}, async (pane) => {
    await pane.shows(/\[1\]/);
    const keys = [DOWN, "\x1bOB", "\x1b[1;5C", "\x1bOQ\x1b[[A\x1bOC", "\x1bOA", "W"];
    for (const [taken, key] of keys.entries()) {
      for (const byte of key) {
        pane.type(byte);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      await pane.shows(new RegExp(`Items left +${97 - taken} of 98`));
    }
    pane.type("Q");
    assert.match(await pane.exits(0), /Stopped after [\d,]+ ticks, with 92 items left\./);
    assert.deepEqual(stepsOf(pane, 1), ["down", "down", "right", "right", "up"]);
    assert.deepEqual(stepsOf(pane, 2), ["up"]);
    await assertChecked(pane, "unfinished");
  }));

Deno.test("a flood of one key builds no backlog and keeps nobody else from moving", () =>
  onTerminal(`${FULL_BOARD} --size 20`, {}, async (pane) => {
    await pane.shows(/\[1\]/);
    pane.type(`${RIGHT.repeat(100)}w${RIGHT.repeat(100)}${DOWN}`);
    await pane.shows(/\*\[1\]\*/);
    pane.type("q");
    await pane.exits(0);
    assert.deepEqual(stepsOf(pane, 1), ["right", "right", "down"]);
    assert.deepEqual(stepsOf(pane, 2), ["up"]);
  }));

Deno.test("a bot finishes a game in which the person presses nothing", () =>
  onTerminal(`${FULL_BOARD} --size 3 --humans 1 --bot-pace 2`, {}, async (pane) => {
    assert.match(await pane.exits(0), /Player 2 wins by 7\./);
    assert.deepEqual(stepsOf(pane, 1), []);
    assert.match(pane.read("collect.csv"), /""humans"":\[1\],""botPace"":2/);
    await assertChecked(pane, "");
  }));

Deno.test("24 x 24 and eight players fit 80 x 24, with no permission, colour or clearing", () => {
  const options = { permissions: [], env: ["NO_COLOR=1"] };
  return onTerminal("play --seed 1 --size 24 --players 8", options, async (pane) => {
    await pane.shows(/Get ready/);
    pane.type(`${RIGHT}${UP}w`);
    const screen = await pane.shows(/^│ .\[1\].*Player 8 .*\[2\]│/s);
    assert.equal(screen.match(/^│.{49}│/gm)?.length, 24);
    pane.type("q");
    assert.match(await pane.exits(0), /Stopped after/);
    const sequences = pane.read("output").split("\x1b").slice(1);
    assert.deepEqual(sequences.filter((text) => !/^\[(\?\d+[hl]|\d+;1H|K)/.test(text)), []);
  });
});

Deno.test("shrinking the terminal pauses the game, and it goes on in a larger one", () =>
  onTerminal("play --seed 1 --size 20", {}, async (pane) => {
    await pane.shows(/\[1\]/);
    pane.resize(50, 12);
    assert.doesNotMatch(await pane.shows(/Paused\. The terminal is too small.*quit\.\n+$/s), /│/);
    pane.resize(100, 30);
    assert.doesNotMatch(await pane.shows(/Press p to carry on.*┘/s), /too small/);
    pane.type(`p${RIGHT}`);
    await pane.shows(/│ \.\[1\]/);
  }));

Deno.test("a terminal that is too small is refused before anything is written", () =>
  onTerminal("play --seed 1 --size 24 --out game", { rows: 23 }, async (pane) => {
    assert.match(await pane.exits(2), /80 columns and 23 rows, .* this game needs 80 and 24/);
    assert(!exists(`${pane.folder}/game`));
  }));

Deno.test("an earlier log is kept without --force", () =>
  onTerminal(FULL_BOARD, { files: { "collect.csv": "earlier" } }, async (pane) => {
    assert.match(await pane.exits(2), /already exists\. Give --force/);
    assert.equal(pane.read("collect.csv"), "earlier");
  }));

Deno.test("--out without permission names the flag, and never prompts", () =>
  onTerminal(FULL_BOARD, { permissions: [] }, async (pane) => {
    assert.match(await pane.exits(2), /add -RW to deno/);
  }));

const ENDINGS: [string, number, (pane: Pane) => void][] = [
  ["Ctrl-C", 130, (pane) => pane.type("\x03")],
  ["SIGINT", 130, (pane) => pane.signal("SIGINT")],
  ["SIGTERM", 143, (pane) => pane.signal("SIGTERM")],
  ["SIGHUP", 129, (pane) => pane.signal("SIGHUP")],
  ["SIGQUIT", 131, (pane) => pane.signal("SIGQUIT")],
];

for (const [name, status, end] of ENDINGS) {
  Deno.test(`${name} restores the terminal, and leaves the scores and a whole log`, () =>
    onTerminal(`${FULL_BOARD} --size 5`, {}, async (pane) => {
      await pane.shows(/\[1\]/);
      pane.type(RIGHT);
      await pane.shows(/Items left +22 of/);
      end(pane);
      assert.match(await pane.exits(status), /Player 1 +human +1\n.*Stopped after/s);
      await assertChecked(pane, "unfinished");
    }));
}

Deno.test("closing the terminal's window leaves a whole log", () =>
  onTerminal(FULL_BOARD, {}, async (pane) => {
    await pane.shows(/\[1\]/);
    pane.tmux("kill-pane");
    await eventually(() => exists(`${pane.folder}/collect.csv`), () => "No log was left.");
    await assertChecked(pane, "unfinished");
  }));

Deno.test("a log that cannot be made whole is an error, and keeps its ticks as *.partial", () =>
  onTerminal(FULL_BOARD, {}, async (pane) => {
    await pane.shows(/\[1\]/);
    Deno.mkdirSync(`${pane.folder}/collect.csv`);
    pane.type("q");
    const text = await pane.exits(1);
    assert.match(text, /error: Cannot write "\.\/collect\.csv"/);
    assert.doesNotMatch(text, /Wrote/);
    assert.match(pane.read("collect.csv.partial"), /,player,2,join,human,/);
  }));

/** Starts a game against a plug-in's bot. `setUp` runs on the main thread when it is loaded. */
function againstBot(
  { choose = `return "stay"`, setUp = "" },
  test: (pane: Pane) => Promise<void>,
): Promise<void> {
  const files = {
    "odd.js": `export const odd = { kind: "bot", name: "odd", choose() { ${choose} } };
      if (!self.postMessage) { ${setUp} }`,
  };
  return onTerminal(
    `${FULL_BOARD} --humans 1 --bots odd --plugin odd.js`,
    { files },
    async (pane) => {
      await pane.shows(/\[1\]/);
      pane.type(RIGHT);
      await test(pane);
    },
  );
}

Deno.test("a bot that throws restores the terminal, is named, and leaves the ticks before", () =>
  againstBot({ choose: `throw new Error("no idea")` }, async (pane) => {
    assert.match(await pane.exits(1), /Stopped after 7 ticks.*bot "odd" .*no idea.*tick 8/s);
    assert.match(pane.read("collect.csv"), /,7,player,2,stay,stay,\d+,\d+,0\n$/);
  }));

Deno.test("q works while a bot never answers", () =>
  againstBot({ choose: `Deno.writeTextFileSync("stuck", ""); for (;;);` }, async (pane) => {
    await eventually(() => exists(`${pane.folder}/stuck`), () => "The bot was never asked.");
    pane.type("q");
    assert.match(await pane.exits(0), /Stopped after 7 ticks/);
  }));

const STRAYS: [string, number, RegExp][] = [
  [`throw new Error("stray")`, 1, /error: An error went uncaught: stray/],
  [`Promise.reject(new Error("stray"))`, 1, /error: An error went uncaught: stray/],
  ["Deno.exit(7)", 1, /error: An error went uncaught: a plug-in may not exit/],
];

for (const [code, status, text] of STRAYS) {
  Deno.test(`a plug-in's ${code} on the main thread restores the terminal`, () =>
    againstBot({ setUp: `Deno.addSignalListener("SIGUSR2", () => { ${code} })` }, async (pane) => {
      pane.signal("SIGUSR2");
      assert.match(await pane.exits(status), text);
    }));
}

Deno.test("a plug-in is refused where workers cannot start", () => {
  const files = {
    "odd.js": `export const odd = { kind: "bot", name: "odd", choose: () => "up" };`,
  };
  return onTerminal("play --plugin odd.js", { files, permissions: ["-R=."] }, async (pane) => {
    assert.match(await pane.exits(2), /play --plugin needs workers.*add -R/);
  });
});
