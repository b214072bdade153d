import assert from "node:assert/strict";
import { kuhn, optimal } from "../../docs/examples/kuhn.ts";
import { ResultsTally } from "../../lib/questions/tournament/results.ts";
import { botOf } from "../../lib/questions/tournament/standings.ts";
import { batch, defineBot, defineGame, tournament } from "../../mod.ts";
import { isNear } from "./support.ts";

const SLOW = defineBot({ name: "slow", choose: () => "stay" });
const SMALL = { size: 4, maxTicks: 30 };

Deno.test("a tournament counts the games that batches of each dealing play", async () => {
  const bots = ["slow", "random", "greedy"];
  const rules = { ...SMALL, players: 3 };
  const plugins = [SLOW];
  const options = { rules, plugins, runs: 40, firstSeed: 3 };
  const { standings, pairings } = await tournament("collect", { bots, ...options });
  assert.deepEqual(standings.map(({ bot }) => bot), bots.toReversed());
  assert.equal(pairings.length, 6);
  for (const { bot, opponent, games, wins, draws, share } of pairings) {
    const first = `${bot}+${opponent}`;
    const vary = { bots: [first, `${opponent}+${bot}`] };
    const counted = { games: 0, wins: 0, draws: 0 };
    for await (const { rules, measures: m } of batch("collect", { vary, ...options })) {
      counted.games++;
      // Two seats of one bot that tie for the best score have won between them.
      const lead = Math.sign(Math.max(m.score_1, m.score_3) - m.score_2);
      counted.wins += lead === (rules.bots === first ? 1 : -1);
      counted.draws += lead === 0;
    }
    assert.deepEqual({ games, wins, draws }, counted);
    assert.equal(share, (wins + draws / 2) / 80);
  }
  for (const { bot, games, wins } of standings) {
    const own = pairings.filter((pairing) => pairing.bot === bot);
    assert.deepEqual([games, wins], [160, own[0].wins + own[1].wins]);
  }
});

Deno.test("two copies of one bot tie exactly, however unequal the seats are", async () => {
  for (const players of [2, 3, 8]) {
    const options = { bots: ["greedy", "greedy"], rules: { size: 5, players }, runs: 1_030 };
    const { standings: [a, b] } = await tournament("collect", { ...options, jobs: 1 });
    assert.deepEqual(b, { ...a, bot: "greedy#2" });
    assert.deepEqual([a.games, a.share, a.ciLow, a.ciHigh], [2_060, 0.5, 0.5, 0.5]);
  }
});

Deno.test("with scores and no wins, bots rank by their mean score", async () => {
  const options = { rules: { "optimal.bluff": 0 }, plugins: [optimal], runs: 500 };
  const { standings: [first, second] } = await tournament(kuhn, {
    ...options,
    bots: ["random", "optimal"],
  });
  assert.ok(first.bot === "optimal" && first.share < second.share);
  const vary = { bots: ["optimal+random", "random+optimal"] };
  const bySeed = Array(500).fill(0);
  for await (const run of batch(kuhn, { ...options, vary })) {
    bySeed[run.seed] += run.measures[run.rules.bots === vary.bots[0] ? "score_1" : "score_2"] / 2;
  }
  const mean = bySeed.reduce((sum, score) => sum + score) / 500;
  const variance = bySeed.reduce((sum, score) => sum + (score - mean) ** 2, 0) / 499;
  assert.ok(isNear(first.score, mean, 1e-9) && second.score === -first.score);
  assert.ok(isNear(first.scoreHigh, mean + 1.96473 * Math.sqrt(variance / 500), 1e-6));
});

Deno.test("with three seats, every seat weighs the same in a bot's score", async () => {
  const game = defineGame({
    name: "pot",
    rules: {},
    actors: () => 3,
    measures: { score_1: "real", score_2: "real", score_3: "real" },
    setup: ({ random }) => ({ stake: random.float() }),
    turns: { toMove: ({ tick }) => tick % 3, legalMoves: () => ["play"] },
    apply() {},
    isOver: ({ tick }) => tick === 3,
    measure: ({ stake }) => ({ score_1: 0.1 * stake, score_2: -0.3 * stake, score_3: 0.2 * stake }),
  });
  const plugins = [defineBot({ name: "other", game, choose: () => "play" })];
  const result = await tournament(game, { bots: ["random", "other"], plugins, runs: 50 });
  for (const { score, scoreLow } of result.standings) {
    assert.deepEqual([score, scoreLow], [0, undefined]);
  }
  assert.ok(result.pairings.every(({ lead }) => lead === undefined));
});

Deno.test("luck that both seats share does not hide a lead in score", async () => {
  const leadWith = async (noise) => {
    const game = defineGame({
      name: "pool",
      rules: {},
      measures: { score_1: "real", score_2: "real" },
      setup: ({ random }) => ({ luck: 1_000 * random.float(), bids: [] }),
      turns: { toMove: ({ tick }) => tick % 2, legalMoves: () => [0, 2] },
      apply: ({ bids }, { move, random }) => void bids.push(move + noise * move * random.float()),
      isOver: ({ tick }) => tick === 2,
      measure: ({ luck, bids: [a = 0, b = 0] }) => ({ score_1: luck + a, score_2: luck + b }),
    });
    const plugins = [["high", 2], ["low", 0]].map(([name, bid]) =>
      defineBot({ name, game, choose: () => bid })
    );
    const { pairings } = await tournament(game, { bots: ["low", "high"], plugins, runs: 40 });
    return pairings.map(({ lead }) => lead);
  };
  assert.deepEqual(await leadWith(1), ["clear", undefined]);
  assert.deepEqual(await leadWith(0), ["constant", undefined]);
});

function resultsOf(seeds) {
  const tally = new ResultsTally(seeds[0].length);
  seeds[0].forEach((_, game) =>
    seeds.forEach((games, seed) => tally.add(seed, { outcome: games[game] }))
  );
  return tally.results();
}

Deno.test("games that share a seed's luck count as one", () => {
  const outcomes = Array.from({ length: 100 }, (_, seed) => seed < 30 ? 1 : -1);
  // SciPy's Wilson interval for 30 of 100.
  for (const copies of [1, 2, 6]) {
    const { share, ciLow, ciHigh } = resultsOf(outcomes.map((one) => Array(copies).fill(one)));
    assert.equal(share, 0.3);
    assert.ok(
      isNear(ciLow, 0.218949, 1e-6) && isNear(ciHigh, 0.395849, 1e-6),
      `${ciLow} ${ciHigh}`,
    );
  }
});

Deno.test("seeds that all agree still give an interval with some width", () => {
  const all = resultsOf(Array(100).fill([1, 1]));
  const half = resultsOf(Array(100).fill([1, -1]));
  assert.ok(isNear(all.ciLow, 0.963007, 1e-6) && all.ciHigh === 1);
  // One more seed each way leaves the variance of 5,000 even games.
  assert.ok(isNear(half.ciHigh, 0.5 + 1.96 * Math.sqrt(0.25 / 5_000), 1e-4));
});

Deno.test("a tournament is refused without two bots, two seats and a game for them", async () => {
  const bots = ["greedy", "random"];
  for (
    const [game, options, message] of [
      ["haunt", { bots }, /no bots that play against each other.*strategy in vary and baseline/],
      ["continents", { bots }, /no bots that play against each other\.$/],
      ["collect", {}, /needs 2 to 100 bots/],
      ["collect", { bots: ["greedy"] }, /needs 2 to 100 bots/],
      ["collect", { bots: ["greedy", "randon"] }, /Did you mean random/],
      ["collect", { bots: ["greedy", "greedy+random"] }, /cannot be "greedy\+random"/],
      ["collect", { bots, rules: { players: 1 } }, /at least two seats/],
      ["collect", { bots, rules: { bots: "greedy" } }, /deals the bots itself/],
      ["collect", { bots, runs: 1 }, /runs must be .* from 2/],
    ]
  ) await assert.rejects(tournament(game, options), { name: "InputError", message });
});

Deno.test("a label stands for its bot, however many copies of it play", () => {
  assert.deepEqual(["greedy", "greedy#2", "greedy#12"].map(botOf), ["greedy", "greedy", "greedy"]);
});

Deno.test("a clear win is the winner's alone", async () => {
  const options = { bots: ["slow", "greedy"], rules: SMALL, plugins: [SLOW], runs: 40 };
  const { pairings } = await tournament("collect", options);
  const wins = pairings.filter(({ lead }) => lead === "clear");
  assert.deepEqual(wins.map(({ bot, opponent }) => [bot, opponent]), [["greedy", "slow"]]);
});
