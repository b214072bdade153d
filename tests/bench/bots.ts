// The bot mcts: beside a bare loop of random games, and against boardgame.io's MCTSBot.
import { ROOT } from "../support/cli.ts";
import { type Figure, median, type Options, repeat, type Report } from "./figure.ts";
import { time } from "./process.ts";

// Each with the games that take some seconds.
const GAMES = [
  ["connect4", "docs/examples/connect4.ts", 60],
  ["noughts", "docs/examples/noughts.ts", 250],
  ["kuhn", "docs/examples/kuhn.ts", 2_500],
  ["pig", "tests/bench/bots_games.ts", 40],
];

const DUELS = 20;

async function figuresOf(script: string, args: readonly string[]): Promise<Record<string, number>> {
  const deno = [Deno.execPath(), "run", "-qA", "--no-lock", "-c", `${ROOT}deno.json`];
  const { outputs } = await time([[...deno, `${ROOT}tests/bench/${script}`, ...args]]);
  return JSON.parse(outputs[0]);
}

export async function bots({ rounds }: Options): Promise<Report> {
  const figures: Figure[] = [];
  for (const [name, file, games] of GAMES) {
    const { ours, bare, percent } = await repeat(rounds, async () => {
      const rates = await figuresOf("bots_rates.ts", [`file://${ROOT}${file}`, name, `${games}`]);
      return { ...rates, percent: 100 * rates.ours / rates.bare };
    });
    figures.push({
      work: name,
      samples: percent,
      unit: "% of the bare loop's rate",
      detail: `${median(ours)} and ${median(bare)} rollouts a second`,
      atLeast: 70,
    });
  }
  const duel = await repeat(rounds, () => figuresOf("bots_peer.ts", [`${DUELS}`]));
  return [
    ...figures,
    {
      work: "connect4, beside MCTSBot",
      samples: duel.ourRate.map((rate, round) => rate / duel.peerRate[round]),
      unit: "times its rate",
      detail: `${median(duel.ourRate)} and ${median(duel.peerRate)} rollouts a second`,
      atLeast: 1,
    },
    {
      work: `${DUELS} games against it at equal time`,
      samples: duel.percent,
      unit: "% of the points",
      detail: `${median(duel.ourMs)} ms and ${median(duel.peerMs)} ms a move`,
      atLeast: 50,
    },
  ];
}
