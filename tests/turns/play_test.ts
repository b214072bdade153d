import assert from "node:assert/strict";
import { kuhn } from "../../docs/examples/kuhn.ts";
import { noughts } from "../../docs/examples/noughts.ts";
import { collectInto } from "../../lib/engine/reducer.ts";
import { resolveRules } from "../../lib/engine/rules.ts";
import { matchWithPeople, withPeople } from "../../lib/engine/turns/people.ts";
import { Sitting } from "../../lib/page/turns/sitting.ts";
import { Conversation } from "../../lib/play/turns/conversation.ts";
import { drawSight } from "../../lib/play/turns/draw.ts";
import { Menu } from "../../lib/play/turns/menu.ts";
import { catalogWith } from "../../lib/plugins/catalog_with.ts";
import { defineBot, toCsv } from "../../mod.ts";
import { assertRefused, cli, inTempFolder, ROOT } from "../support/cli.ts";
import { checkText } from "../support/logs.ts";
import { tiny } from "./support.ts";

const paint = (_style, text) => text;

/** Plays with these answers. `asked` is all that was shown up to the last question. */
async function played(definitions, { bots, answers, seed = 1 }) {
  const plugins = [definitions].flat();
  const catalog = catalogWith(plugins);
  const game = withPeople(catalog.game(plugins[0].name));
  const match = matchWithPeople(game, resolveRules(game, { bots }));
  const events = [];
  const sitting = new Sitting(match, {
    seed,
    sink: collectInto(events, { game: game.name, seed }),
  });
  const lines = [];
  let asked = "";
  const ask = () => {
    asked = lines.join("\n");
    return Promise.resolve(answers.shift());
  };
  const ending = await new Conversation(sitting, {
    paint,
    print: (more) => lines.push(...more),
    ask,
  })
    .play();
  const check = (edit = (log) => log) => checkText(edit(toCsv(events, { plugins })), { catalog });
  return { ending, asked, screen: lines.join("\n"), check };
}

Deno.test("people are asked again after a wrong move, and are told who won", async () => {
  const answers = ["0", "0", "", "nine\x1b[2J", " 3 ", "1", "4", "2"];
  const { ending, screen } = await played(noughts, { bots: "human", answers });
  assert.equal(ending, "over");
  assert.match(
    screen,
    /"0" is not a legal move.*\nMoves: 1, 2, 3, 4, 5, 6, 7, 8\n"nine\\u001b\[2J" is not/,
  );
  assert.match(
    screen,
    / {2}X X X\n {2}O O \.\n {2}\. \. \.\n\nwin_1 1, win_2 0, draw 0\nPlayer 1 \(human\) wins\.$/,
  );
  const drawn = await played(noughts, { bots: "human", answers: [..."012435768"] });
  assert.match(drawn.screen, /It is a draw\.$/);
});

const secretive = (changes = {}) =>
  tiny({
    measures: { win_1: "binary", win_2: "binary", code: "whole" },
    setup({ emit }) {
      emit?.({ role: "dealer", action: "hides", detail: 777 });
      return { played: [], code: 777, hint: "odd" };
    },
    apply: (_, { emit }) => emit?.({ role: "dealer", action: "whispers", detail: 777 }),
    isOver: ({ tick }) => tick === 2,
    measure: ({ code }) => ({ code }),
    ...changes,
    turns: { view: ({ hint }) => ({ hint }), ...changes.turns },
  });
const SECOND = { bots: "random+human" };

Deno.test("a game with a view shows only that and the moves made, until it ends", async () => {
  for (const frame of [undefined, ({ code }) => ({ cells: [[`${code}`]] })]) {
    const { asked, screen } = await played(secretive({ frame }), { ...SECOND, answers: ["a"] });
    assert.match(asked, /^tiny: .*\nplayer 1 plays [ab]\n\n {2}hint: odd\n\nMoves: a, b$/);
    assert.match(screen, / {2}(code: )?777\n.*code 777/s);
  }
  const quit = await played(secretive(), { ...SECOND, answers: ["Quit"] });
  assert.equal(quit.ending, "quit");
  assert.doesNotMatch(quit.screen, /777/);
});

Deno.test("a frame that takes the seat is shown, but still no event or measure", async () => {
  const frame = ({ code }, _rules, { seat } = {}) => ({ cells: [[`${seat ?? code}?`]] });
  const { asked } = await played(secretive({ frame }), { ...SECOND, answers: ["a"] });
  assert.match(asked, /plays [ab]\n\n {2}1\?\n\nMoves/);
  assert.doesNotMatch(asked, /777/);
  const poker = await played(kuhn, { bots: "human+random", answers: [] });
  assert.equal(poker.asked.match(/\b[JQK]\b/g).length, 1);
});

Deno.test("a secret move is not told, and a game without a view tells its events", async () => {
  const hidden = await played(secretive({ turns: { isSecret: () => true } }), {
    ...SECOND,
    answers: [],
  });
  assert.match(hidden.asked, /\.\nplayer 1 makes a secret move\n\n/);
  const open = await played(secretive({ turns: { view: undefined } }), { ...SECOND, answers: [] });
  assert.match(open.asked, /dealer hides 777\nplayer 1 plays [ab]\ndealer whispers 777\n/);
});

Deno.test("a log with people is checked: their moves must be legal, and the bots' their own", async () => {
  const { check } = await played(noughts, {
    bots: "human+mcts:rollouts=50",
    answers: [..."012345678"],
  });
  assert.equal((await check()).status, "clean");
  for (
    const [from, to, message] of [
      ["1,player,1,plays,0", "1,player,1,plays,9", /"9" is not among the legal moves of player 1/],
      [/2,player,2,plays,\d/, "2,player,2,plays,0", /detail is "0"/],
      ['""humans"":[1]', '""humans"":[2]', /humans is \[2\], but the bots make it \[1\]/],
    ]
  ) {
    assert.match(
      JSON.stringify(await check((log) => log.replace(from, to))).replaceAll("\\", ""),
      message,
    );
  }
});

Deno.test("any move that a person can make comes back from the log", async () => {
  const moves = [
    "=1+1",
    "a,b",
    "A,B",
    'say "hi"',
    " pad",
    "",
    -1,
    0.5,
    false,
    { to: [1, 2] },
    "01",
    1,
  ];
  const game = tiny({
    turns: { legalMoves: () => moves },
    measures: { all: "text" },
    isOver: ({ tick }) => tick === moves.length,
    measure: ({ played }) => ({ all: JSON.stringify(played) }),
  });
  // In `play` that name is a person, whatever a plug-in has.
  const namesake = defineBot({ name: "human", game, choose: () => "" });
  const answers = moves.map((_, i) => `${i + 1}`);
  const { check, screen } = await played([game, namesake], { bots: "human", answers });
  assert.ok(screen.includes(`played: ${JSON.stringify(moves)}`));
  assert.equal((await check()).status, "clean");
});

Deno.test("a move is typed as it is, in any case, or by its number where it cannot be", () => {
  const found = (moves, answers) => answers.map((answer) => new Menu(moves).find(answer));
  assert.deepEqual(found([3, 1, 2], ["1", "4", ""]), [1, undefined, undefined]);
  assert.deepEqual(found(["Bb4", "bb4", "O-O"], ["bb4", "BB4", "o-o", "1"]), [
    1,
    undefined,
    2,
    undefined,
  ]);
  assert.deepEqual(found([{ a: 1 }, { a: 2 }], ["2", '{"a":1}', "0", "3"]), [
    1,
    0,
    undefined,
    undefined,
  ]);
  assert.deepEqual(found(["7♣", "draw"], ["1", "7♣", "Draw"]), [0, 0, 1]);
  assert.deepEqual(new Menu(["a\x07", "b"]).lines, [
    "Moves, by number:",
    "  1. a\\u0007",
    "  2. b",
  ]);
});

Deno.test("a frame can be read without colour, and users' text stays text", () => {
  const drawn = (frame) => drawSight({ frame }, { game: "g", paint });
  const legend = { empty: "none", tree: "green", fire: "red" };
  assert.deepEqual(drawn({ cells: [0, 1, 2, 0], legend }), [". t", "f .", "(t tree, f fire)"]);
  assert.deepEqual(drawn({ cells: [[4, 12], [0, 1]] }), ["4 12", "0 1"]);
  assert.deepEqual(drawn({ cells: [["🐑", "a"], ["b", "\x1b"]] }), ["🐑  a", "b   \\u001b"]);
  const kings = [["white", "black"].map((kind) => ({ kind, label: "K" }))];
  assert.deepEqual(drawn({ cells: kings }), ["white:K  black:K"]);
  const points = [{ x: 1, y: 0, label: "P" }, { x: 0.5, y: 0, kind: "ball" }];
  assert.deepEqual(drawn({ cells: [["", ""]], points }), [". P", "#1: ball at 0.5, 0"]);
  const network = { points: [{ label: "A", kind: "red" }, { label: "B" }], links: [[0, 1]] };
  assert.deepEqual(drawn(network), ["A: red", "B: point", "links: A-B"]);
  const view = { hand: new Uint8Array([1, 2]), "a\n": "b\x1b" };
  assert.deepEqual(drawSight({ view }, { game: "g", paint }), ["hand: [1,2]", "a\\n: b\\u001b"]);
});

Deno.test("play takes moves from a pipe, and keeps the log of a game whose input ends", () =>
  inTempFolder(async (out) => {
    const plugin = `--plugin ${ROOT}docs/examples/connect4.ts`;
    const result = await cli(`play connect4 ${plugin} --seed 1 --out ${out}`, {
      stdin: "4\r\n9\r\n",
    });
    assertRefused(result, /Wrote .*\nerror: The input ended before the game did/, 1);
    assert.match(
      result.stdout,
      /player 1 is human and player 2 is mcts.*player 2 plays \d.*"9" is not/s,
    );
    const rows = (await Deno.readTextFile(`${out}/connect4.csv`)).trimEnd().split("\n");
    assert.deepEqual(rows.slice(1).map((row) => row.split(",")[6]), ["start", "plays", "plays"]);
  }));
