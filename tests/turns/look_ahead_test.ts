import assert from "node:assert/strict";
import { kuhn } from "../../docs/examples/kuhn.ts";
import { noughts } from "../../docs/examples/noughts.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import { defineBot } from "../../mod.ts";
import { pig } from "../bench/bots_games.ts";
import { matchOf, moveOf, tiny } from "./support.ts";

/** What a function makes of the turn of a bot in a state. */
function asked(game, question, options = {}) {
  let answer;
  const choose = (turn) => {
    answer = question(turn);
    return turn.moves[0];
  };
  moveOf(
    matchOf([game, defineBot({ name: "curious", game, choose })], { bots: "curious" }),
    options,
  );
  return answer;
}

Deno.test("a position tells whose turn it is, what is legal and who won, and never changes", () => {
  const state = { board: ["X", "X", "", "O", "O", "", "X", "O", ""], tick: 6 };
  const told = asked(noughts, ({ lookAhead }) => {
    const now = lookAhead();
    const tried = [now.after(2), now.after(8).after(5), now.after(5).after(2).after(8), now];
    return tried.map((
      { isOver, seat, moves, winners, results },
    ) => [isOver, seat, moves, winners, results]);
  }, { state });
  assert.deepEqual(told, [
    [true, -1, [], [0], [1, 0]],
    [true, -1, [], [1], [0, 1]],
    [true, -1, [], [], [0.5, 0.5]],
    [false, 0, [2, 5, 8], [], [0.5, 0.5]],
  ]);
});

Deno.test("the manual's minimax loses no game of noughts and crosses, whatever it meets", async () => {
  const manual = await Deno.readTextFile(new URL("../../docs/turns.md", import.meta.url));
  const [code] = /^\/\/ minimax\.ts$.*?(?=^```)/ms.exec(manual);
  const { minimax } = await import(`data:text/typescript,${encodeURIComponent(code)}`);
  const match = matchOf([noughts, minimax], { bots: "minimax" });
  const seen = new Set();
  const meet = (state, ownSeat): void => {
    if (seen.has(`${ownSeat}${state.board}`)) return;
    seen.add(`${ownSeat}${state.board}`);
    if (noughts.isOver(state)) {
      return assert.equal(noughts.measure(state)[`win_${2 - ownSeat}`], false, `${state.board}`);
    }
    const seat = state.tick % 2;
    const moves = seat === ownSeat ? [moveOf(match, { state })] : noughts.turns.legalMoves(state);
    for (const move of moves) {
      meet({ board: state.board.with(move, "XO"[seat]), tick: state.tick + 1 }, ownSeat);
    }
  };
  for (const seat of [0, 1]) meet({ ...noughts.setup(), tick: 0 }, seat);
  assert.ok(seen.size > 500);
});

Deno.test("a look-ahead shows the same guesses in two deals that look alike", () => {
  const guesses = (cards: string) =>
    asked(
      kuhn,
      ({ lookAhead }) => Array.from({ length: 20 }, () => lookAhead().view(1).card).join(""),
      { state: { cards: [...cards] } },
    );
  assert.equal(guesses("QJK"), guesses("QKJ"));
  assert.deepEqual(new Set(guesses("QJK")), new Set("JK"));
});

Deno.test("a look-ahead rolls dice of its own, and leaves the game as it was", () => {
  const rolls = new Set();
  const choose = ({ lookAhead }) => {
    const now = lookAhead();
    for (let i = 0; i < 50; i++) rolls.add(now.after("roll").view().atStake);
    now.view().banked[0] = 99;
    now.moves.pop();
    return "roll";
  };
  const afterOne = (bot) => {
    const match = matchOf([pig, defineBot({ name: "b", game: pig, choose: bot })], { bots: "b" });
    const simulation = new Simulation(match, 5);
    simulation.step();
    return [simulation.state, simulation.applyStream.save()];
  };
  assert.deepEqual(afterOne(choose), afterOne(() => "roll"));
  assert.deepEqual([...rolls].sort(), [0, 2, 3, 4, 5, 6]);
});

Deno.test("a turn and a position have no field that leads to the state", () => {
  const fields = asked(kuhn, (turn) => [turn, turn.lookAhead()].map(Reflect.ownKeys));
  assert.deepEqual(fields, [["view", "moves", "seat"], ["isOver", "seat"]]);
});

Deno.test("a bot is blamed for a wrong use of the look-ahead, and the game for its own fault", () => {
  const fails = (game, question, message) => assert.throws(() => asked(game, question), message);
  const bot = /The bot "curious" went wrong in choose\(\), at look_ahead_test.ts:\d+: /.source;
  fails(
    tiny(),
    (turn) => turn.lookAhead().after("c"),
    RegExp(`${bot}.*after\\("c"\\).*\\["a","b"\\]`),
  );
  fails(tiny(), (turn) => turn.lookAhead().after("a").after("a"), RegExp(`${bot}.*is over`));
  fails(tiny(), (turn) => turn.lookAhead().view(2), RegExp(`${bot}.*seats are 0 to 1`));
  fails(
    tiny({ turns: { view: () => 0 } }),
    (turn) => turn.lookAhead(),
    RegExp(`${bot}.*Add imagine`),
  );
  fails(
    tiny({ apply: () => null.x }),
    (turn) => turn.lookAhead().after("b"),
    /The game "tiny" threw in apply\(\).* \(while a bot was trying moves\)/,
  );
  const dive = (position) => 1 + dive(position.after("a"));
  fails(
    tiny({ apply() {}, isOver: () => false }),
    (turn) => dive(turn.lookAhead()),
    /The bot "curious" had a stack overflow in choose\(\)/,
  );
});
