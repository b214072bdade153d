import assert from "node:assert/strict";
import connect4 from "../../docs/examples/connect4.ts";
import { kuhn } from "../../docs/examples/kuhn.ts";
import { noughts } from "../../docs/examples/noughts.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import { Stream } from "../../lib/engine/stream.ts";
import { resultsOf, winnersOf } from "../../lib/engine/turns/results.ts";
import { defineBot, defineGame, play } from "../../mod.ts";
import { pig } from "../bench/bots_games.ts";
import { eventsOf, totalsOf } from "../support/games.ts";
import { matchOf, moveOf, movesOf, tiny } from "./support.ts";

const MCTS = { bots: "mcts" };
const SCORES = { score_1: "real", score_2: "real" };

Deno.test("mcts wins at once, blocks, and avoids a fork at noughts and crosses", () => {
  const movesIn = (marks: string) => {
    const board = [...marks].map((mark) => mark.replace(".", ""));
    const state = { board, tick: board.filter(Boolean).length };
    return movesOf(matchOf(noughts, MCTS), { state, seeds: 4 });
  };
  assert.deepEqual(movesIn("XX.OO...."), [2]);
  assert.deepEqual(movesIn("XX..O...."), [2]);
  // Against two opposite corners, only an edge holds the draw.
  assert.ok(movesIn("X...O...X").every((square) => square % 2 === 1));
});

Deno.test("Connect Four gives the figures of a plain UCT that was written apart", () => {
  const share = (bots: string, runs: number) =>
    totalsOf(matchOf(connect4, { bots }), runs).win_1 / runs;
  // Four standard errors.
  assert.ok(Math.abs(share("random", 5_000) - 0.556) < 0.028);
  assert.ok(share("random+mcts:rollouts=100", 60) <= 0.07);
  assert.ok(share("mcts:rollouts=50+mcts", 3) === 0);
});

Deno.test("mcts takes money from random at Kuhn poker, from the worse seat too", () => {
  // Random players make 1/8 a hand from the first seat, and so lose that from the second.
  const match = matchOf(kuhn, { bots: "random+mcts:rollouts=100" });
  assert.ok(totalsOf(match, 1_000).score_2 / 1_000 > 0.05);
});

Deno.test("two deals that look alike to a seat give the same move", () => {
  const match = matchOf(kuhn, { bots: "mcts:rollouts=20" });
  const moves = (cards: string) =>
    Array.from({ length: 40 }, (_, seed) => {
      const state = { cards: [...cards], moves: ["bet"], tick: 1 };
      return moveOf(match, { seed, state });
    });
  // With the queen, a bot that saw the other card would call the jack and fold to the king.
  assert.deepEqual(moves("JQK"), moves("KQJ"));
  assert.deepEqual(new Set(moves("JQK")), new Set(["call", "fold"]));
});

Deno.test("mcts neither learns nor uses up the real game's dice", () => {
  const guessing = tiny({
    setup: () => ({ isRight: false }),
    turns: { legalMoves: () => [0, 1] },
    apply(state, { move, random }) {
      state.isRight = move === random.draw(2);
    },
    measure: ({ isRight }) => ({ win_1: isRight, win_2: !isRight }),
  });
  const match = matchOf(guessing, { bots: "mcts:rollouts=10" });
  for (let seed = 0; seed < 20; seed++) {
    const [one, other] = [0, 1].map(() => new Simulation(match, seed));
    Object.assign(other, { applyStream: new Stream([1, 2, 3, seed]) });
    const before = one.applyStream.save();
    assert.deepEqual(one.choose(), other.choose());
    assert.deepEqual(one.applyStream.save(), before);
  }
});

Deno.test("mcts emits nothing while it thinks, and a seed gives the same game again", () => {
  const loud = tiny({
    apply({ played }, { move, emit }) {
      played.push(move);
      emit?.({ role: "table", action: "creaks" });
    },
  });
  const actions = eventsOf(matchOf(loud, MCTS), 1).map(({ action }) => action);
  assert.deepEqual(actions, ["start", "plays", "creaks", "end"]);
  const match = matchOf(pig, { bots: "mcts:rollouts=20", goal: 15 });
  assert.deepEqual(eventsOf(match, 3), eventsOf(match, 3));
});

Deno.test("mcts plans a second move of its own by how the dice fell", () => {
  // A sure 0.6, or a die and then a guess at it, which is worth 1 to a seat that sees the die.
  const gamble = tiny({
    measures: SCORES,
    setup: () => ({ die: -1, worth: null }),
    turns: { toMove: () => 0, legalMoves: ({ tick }) => tick === 0 ? ["sure", "roll"] : [0, 1, 2] },
    apply(state, { move, random }) {
      if (move === "roll") state.die = random.draw(3);
      else state.worth = move === "sure" ? 0.6 : Number(move === state.die);
    },
    isOver: ({ worth }) => worth !== null,
    measure: ({ worth }) => ({ score_1: worth, score_2: 0 }),
  });
  assert.deepEqual(movesOf(matchOf(gamble, MCTS)), ["roll"]);
});

Deno.test("after any kind of chance, a rollout makes only moves that are legal there", () => {
  const draws = {
    draw: (random) => random.draw(2),
    float: (random) => Number(random.float() < 0.5),
    normal: (random) => Number(random.normal() < 0),
    chance: (random) => Number(random.chance(0.5)),
    weighted: (random) => random.weighted([0, 1], [1, 2]),
    pick: (random) => random.pick([0, 1]),
    shuffle: (random) => random.shuffle([0, 1])[0],
  };
  for (const draw of Object.values(draws)) {
    const game = tiny({
      setup: () => ({ played: [], side: 0 }),
      turns: { legalMoves: ({ side }) => [side, side + 2] },
      apply(state, { move, random }) {
        assert.equal(move % 2, state.side);
        state.side = draw(random);
      },
      isOver: ({ tick }) => tick === 3,
    });
    assert.equal(moveOf(matchOf(game, { bots: "mcts:rollouts=100" })) % 2, 0);
  }
});

Deno.test("mcts holds at Pig when that wins, and rolls when the other seat is about to", () => {
  const match = matchOf(pig, { ...MCTS, goal: 20 });
  assert.deepEqual(movesOf(match, { state: { banked: [10, 18], atStake: 10 } }), ["hold"]);
  assert.deepEqual(movesOf(match, { state: { banked: [0, 19], atStake: 15 } }), ["roll"]);
});

Deno.test("each of three seats looks to its own score, on any scale", () => {
  // Whoever moves second takes "y", which leaves the first seat 0 after "a", and 2 after "b".
  const payoffs = { ax: [9, 0, 0], ay: [0, 0, 1], bx: [1, 5, 0], by: [2, 0, 3] };
  for (const [scale, shift] of [[1, 0], [1e-9, 0], [1e6, -1e9]]) {
    const three = tiny({
      actors: () => 3,
      measures: { ...SCORES, score_3: "real" },
      turns: {
        toMove: ({ tick }) => 2 * tick,
        legalMoves: ({ tick }) => tick === 0 ? ["a", "b"] : ["x", "y"],
      },
      isOver: ({ tick }) => tick === 2,
      measure: ({ played }) =>
        Object.fromEntries(
          payoffs[played.join("")].map((
            score,
            seat,
          ) => [`score_${seat + 1}`, score * scale + shift]),
        ),
    });
    assert.deepEqual(movesOf(matchOf(three, MCTS), { seeds: 3 }), ["b"], `scale ${scale}`);
  }
});

Deno.test("a move that is seldom legal is judged by the visits on which it was", () => {
  // After "go" the other seat holds one of two cards, and with the trump it wins.
  const trumps = tiny({
    measures: SCORES,
    setup: () => ({ played: [], hasTrump: false }),
    turns: {
      legalMoves: ({ tick, hasTrump }) =>
        tick === 0 ? ["stop", "go"] : [{ card: 2 }, { card: hasTrump ? "trump" : 3 }],
      view: ({ played }) => ({ played }),
      imagine: ({ played }, { random }) => ({ played, hasTrump: random.draw(2) === 0 }),
    },
    isOver: ({ tick, played }) => tick === 2 || played[0] === "stop",
    measure({ played: [first, second] }) {
      const score = first === "stop" ? 0.65 : Number(second.card !== "trump");
      return { score_1: score, score_2: -score };
    },
  });
  // "go" is worth 0.75 against random play, but 0.5 against a seat that plays its trump.
  assert.deepEqual(movesOf(matchOf(trumps, { bots: "mcts:rollouts=2000" }), { seeds: 3 }), [
    "stop",
  ]);
});

Deno.test("rollouts get the very cards that they list, and keep an object that is in two places", () => {
  const cards = tiny({
    measures: SCORES,
    setup() {
      const purse = { coins: 0 };
      return { hand: [{ rank: 1 }, { rank: 7 }, { rank: 4 }], purse, seats: [purse] };
    },
    turns: { legalMoves: ({ hand }) => hand },
    apply(state, { move }) {
      state.purse.coins += state.hand[state.hand.indexOf(move)].rank;
    },
    measure: ({ seats }) => ({ score_1: seats[0].coins, score_2: 0 }),
  });
  assert.deepEqual(movesOf(matchOf(cards, { bots: "mcts:rollouts=30" })), [{ rank: 7 }]);
});

Deno.test("an apply that returns a new state is searched like any other", () => {
  const pure = tiny({ apply: (state, { move }) => ({ ...state, played: [move] }) });
  assert.deepEqual(movesOf(matchOf(pure, { bots: "mcts:rollouts=10" })), ["b"]);
});

Deno.test("a rollout that does not end is measured as it stands after depth moves", () => {
  let latest = 0;
  const endless = tiny({
    isOver({ tick }) {
      latest = Math.max(latest, tick);
      return false;
    },
  });
  assert.equal(moveOf(matchOf(endless, { bots: "mcts:rollouts=20" })), "b");
  assert.equal(latest, 999);
  latest = 0;
  moveOf(matchOf(endless, { bots: "mcts:rollouts=200:depth=3" }));
  assert.equal(latest, 2);
});

Deno.test("a win is worth most, then a shared one, a draw and a loss", () => {
  const names = { wins: ["a", "b", "c"], scores: [] };
  const scored = { ...names, scores: ["x", "y", "z"] };
  for (
    const [measures, seats, results, winners] of [
      [{ b: 1 }, names, [0, 1, 0], [1]],
      [{ a: 1, c: 1 }, names, [0.75, 0, 0.75], [0, 2]],
      [{}, names, [0.5, 0.5, 0.5], []],
      [{ x: 3, y: 3, z: 1 }, scored, [0.5, 0.5, 0], []],
      [{ x: -3, y: -1, z: -2 }, { ...scored, wins: [] }, [-3, -1, -2], [1]],
      [{ x: 2, y: 2, z: 2 }, { ...scored, wins: [] }, [2, 2, 2], []],
    ]
  ) {
    assert.deepEqual([resultsOf(measures, seats), winnersOf(measures, seats)], [results, winners]);
  }
});

Deno.test("mcts is refused, with what to add, where it would cheat or cannot tell who won", () => {
  const hidden = tiny({ turns: { view: () => ({}) } });
  const refused = (message) => ({ name: "InputError", message });
  assert.throws(
    () => matchOf(hidden, { bots: "random+mcts:rollouts=5" }),
    refused(/Add imagine\(view/),
  );
  assert.throws(() => matchOf(tiny({ measures: { a: "whole" } }), MCTS), refused(/named win_1/));
  assert.throws(() => moveOf(matchOf(tiny({ actors: () => 3 }), MCTS)), /lacks .* win_1 to win_3/);
  assert.throws(() => matchOf(tiny({ turns: { imagine: () => ({}) } })), /need a view\(\)/);
  assert.throws(() => matchOf(tiny({ turns: { moveAt: () => 0 } })), /needs a frame\(\)/);
  assert.equal(matchOf(hidden).rules.bots, "random");
});

Deno.test("an imagine that disagrees with what the seat knows is an error that says how", () => {
  const imagining = (imagine) =>
    tiny({
      setup: () => ({ played: [], card: 1, mover: 0, extra: "c", isDone: false }),
      turns: {
        toMove: ({ mover }) => mover,
        legalMoves: ({ extra }) => ["a", extra],
        view: ({ card }) => ({ card }),
        imagine,
      },
      isOver: ({ tick, isDone }) => tick === 1 || isDone,
    });
  const right = { card: 1, mover: 0, extra: "c", isDone: false };
  const changed = (changes) => () => ({ ...right, played: [], ...changes });
  for (
    const [imagine, message] of [
      [changed({ card: 2 }), /disagrees with the view of seat 0: "card" would be 2, not 1/],
      [changed({ mover: 1 }), /in which seat 1 is to move, not 0/],
      [changed({ extra: "d" }), /legal moves are \["a","d"\], not \["a","c"\]/],
      [changed({ isDone: true }), /that is over, though the game is not/],
      [changed({ played: new Set() }), /not plain data: the imagined state.played is a Set/],
      [() => right, /without "played"/],
      [() => {}, /gave undefined from imagine\(\)/],
      [(_, { random }) => random.draw(1, 6), /went wrong in imagine\(\), at mcts_test/],
      [(_, { random }) => changed({ card: 1 + Number(random.draw(8) === 0) })(), /would be 2/],
    ]
  ) assert.throws(() => moveOf(matchOf(imagining(imagine), MCTS)), message);
});

Deno.test("a fault that only a rollout meets names the game's method and line, and no bot", () => {
  const isRare = ({ played }) => played.join("") === "abab";
  const failing = (value) => (state) => isRare(state) ? null.x : value(state);
  const deep = (changes) => tiny({ isOver: ({ tick }) => tick === 5, ...changes });
  const wins = (state) => ({ win_1: state.played.join("") === "ababa" ? NaN : 0, win_2: 0 });
  for (
    const [changes, problem] of [
      [{ turns: { toMove: failing(() => 0) } }, /threw in toMove\(\): .*, at mcts_test.ts:\d+/],
      [{ turns: { toMove: (state) => isRare(state) ? 2 : 0 } }, /gave 2 from toMove\(\)/],
      [{ turns: { legalMoves: failing(() => ["a", "b"]) } }, /threw in legalMoves\(\)/],
      [{ turns: { legalMoves: (state) => isRare(state) ? [] : ["a", "b"] } }, /legal moves \[\]/],
      [{ isOver: failing(({ tick }) => tick === 5) }, /threw in isOver\(\)/],
      [
        { apply: (state, { move }) => failing(() => void state.played.push(move))(state) },
        /apply\(\)/,
      ],
      [
        { isOver: (state) => isRare(state) ? Math.random() : state.tick === 5 },
        /isOver.*Math.random/,
      ],
      [{ measure: wins }, /measured win_1 as NaN/],
    ]
  ) {
    assert.throws(() => moveOf(matchOf(deep(changes), MCTS)), ({ message }) => {
      assert.match(message, problem);
      assert.match(
        message,
        /^The game "tiny" .*\(while mcts was trying moves\) \(seed 0, tick 1\)$/s,
      );
      return true;
    });
  }
});

Deno.test("a game that keeps something between calls is still caught when mcts plays it", async () => {
  let calls = 0;
  const drifting = tiny({
    measures: { win_1: "binary", win_2: "binary", calls: "whole" },
    apply: (state) => void (state.played = [calls++]),
    measure: ({ played }) => ({ calls: played[0] }),
  });
  await assert.rejects(
    play(drifting, { seed: 1, rules: MCTS }),
    /depend on how the game is played/,
  );
});

Deno.test("a plug-in's own mcts or human wins, and its rules may have any of those names", async () => {
  const rule = { kind: "whole", default: 1, min: 0, max: 9, help: "" };
  const game = defineGame({ ...tiny(), rules: { mcts: rule, rollouts: rule, human: rule } });
  const bots = ["mcts", "human"].map((name) => defineBot({ name, game, choose: () => "a" }));
  for (const { name } of bots) {
    const match = matchOf([game, ...bots], { bots: name });
    assert.deepEqual(match.rules, { mcts: 1, rollouts: 1, human: 1, bots: name });
    assert.deepEqual(movesOf(match), ["a"]);
  }
  const { measures } = await play(game, { seed: 1, rules: { ...MCTS, rollouts: 0 } });
  assert.equal(measures.win_1, 1);
});
