import assert from "node:assert/strict";
import { kuhn, optimal } from "../../docs/examples/kuhn.ts";
import { ResultsTally } from "../../lib/questions/tournament/results.ts";
import { batch, defineBot, tournament } from "../../mod.ts";
import { isNear } from "./support.ts";

const SLOW = defineBot({ name: "slow", choose: () => "stay" });
const SMALL = { size: 4, maxTicks: 30 };

Deno.test("a tournament counts the games that batches of each dealing play", async () => {
  const bots = ["slow", "random", "greedy"], rules = { ...SMALL, players: 3 }, plugins = [SLOW];
  const options = { rules, plugins, runs: 40, firstSeed: 3 };
  const { standings, pairings } = await tournament("collect", { bots, ...options });
  assert.deepEqual(standings.map(({ bot }) => bot), bots.toReversed());
  assert.equal(pairings.length, 6);
  for (const { bot, opponent, games, wins, draws, share } of pairings) {
    const first = `${bot}+${opponent}`, vary = { bots: [first, `${opponent}+${bot}`] };
    const counted = { games: 0, wins: 0, draws: 0 };
    for await (const { rules, measures: m } of batch("collect", { vary, ...options })) {
      counted.games++;
      counted.wins += rules.bots === first ? m.win_1 + m.win_3 : m.win_2;
      counted.draws += m.draw;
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
  const vary = { bots: ["optimal+random", "random+optimal"] }, bySeed = Array(500).fill(0);
  for await (const run of batch(kuhn, { ...options, vary })) {
    bySeed[run.seed] += run.measures[run.rules.bots === vary.bots[0] ? "score_1" : "score_2"] / 2;
  }
  const mean = bySeed.reduce((sum, score) => sum + score) / 500;
  const variance = bySeed.reduce((sum, score) => sum + (score - mean) ** 2, 0) / 499;
  assert.ok(isNear(first.score, mean, 1e-9) && second.score === -first.score);
  assert.ok(isNear(first.scoreHigh, mean + 1.96473 * Math.sqrt(variance / 500), 1e-6));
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
  // Wilson's interval for a share of 0.3 among 99 games, with Student's 1.98422 for the normal point.
  for (const copies of [1, 2, 6]) {
    const { share, ciLow, ciHigh } = resultsOf(outcomes.map((one) => Array(copies).fill(one)));
    assert.equal(share, 0.3);
    assert.ok(isNear(ciLow, 0.21771, 1e-4) && isNear(ciHigh, 0.39759, 1e-4), `${ciLow} ${ciHigh}`);
  }
});

Deno.test("seeds that all agree still give an interval with some width", () => {
  const all = resultsOf(Array(100).fill([1, 1])), half = resultsOf(Array(100).fill([1, -1]));
  assert.ok(isNear(all.ciLow, 100 / (100 + 1.98422 ** 2), 1e-5) && all.ciHigh === 1);
  assert.ok(isNear(half.ciHigh, 0.5 + 3 / 200, 1e-3));
});

Deno.test("a tournament is refused without two bots, two seats and a game for them", async () => {
  const bots = ["greedy", "random"];
  for (
    const [game, options, message] of [
      ["haunt", { bots }, /no bots that play against each other.*--baseline strategy=A/],
      ["continents", { bots }, /no bots that play against each other\.$/],
      ["collect", {}, /needs 2 to 100 bots/],
      ["collect", { bots: ["greedy"] }, /needs 2 to 100 bots/],
      ["collect", { bots: ["greedy", "randon"] }, /Did you mean random/],
      ["collect", { bots: ["greedy", "greedy+random"] }, /cannot be "greedy\+random"/],
      ["collect", { bots, rules: { players: 1 } }, /at least two seats/],
      ["collect", { bots, rules: { bots: "greedy" } }, /deals the bots itself/],
      ["collect", { bots, runs: 1 }, /--runs must be .* from 2/],
    ]
  ) await assert.rejects(tournament(game, options), { name: "InputError", message });
});
