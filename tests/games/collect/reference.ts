// Collect written out from the manual the slow, obvious way, as a second opinion on the game.
import { seedStream, Stream } from "../../../lib/engine/stream.ts";

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const distance = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);

function greedy(me, players, items, random) {
  const wanted = items.filter((item) =>
    players.every((p) => distance(p, item) >= distance(me, item))
  );
  const pool = wanted.length > 0 ? wanted : items;
  const least = Math.min(...pool.map((item) => distance(me, item)));
  const nearest = pool.filter((item) => distance(me, item) === least)
    .sort((a, b) => a.row - b.row || a.col - b.col);
  const target = nearest[random.draw(nearest.length)];
  const moves = Object.keys(STEPS).filter((move) =>
    distance({ row: me.row + STEPS[move][0], col: me.col + STEPS[move][1] }, target) < least
  );
  return moves[random.draw(moves.length)];
}

/** The rows of a run between `start` and `end`, as `brief` writes them, and its measures. */
export function referenceCollect(rules, seed: number) {
  const setup = new Stream(seedStream(seed, 2, 0));
  const derived = Math.floor(2375 / (5 * (10 + setup.draw(90)))) % 25;
  const size = rules.size ?? (derived < 10 ? derived + 15 : derived);
  const far = size - 1;
  const bots = rules.bots.split("+");
  const rows = [`board draw ${size}`];
  const players = Array.from({ length: rules.players }, (_, i) => {
    const [row, col] = [[0, 0], [far, far], [0, far], [far, 0]][i % 4];
    const bot = bots[i % bots.length];
    rows.push(`player ${i + 1} join ${bot} ${row} ${col} 0`);
    return { id: i + 1, row, col, score: 0, bot, random: new Stream(seedStream(seed, 2, i + 1)) };
  });
  const free = Array.from({ length: size * size }, (_, i) => ({ row: i / size | 0, col: i % size }))
    .filter((square) => players.every((player) => distance(player, square) > 0));
  const k = Math.min(free.length, Math.max(1, Math.floor(size * size * rules.itemPercent / 100)));
  let items = Array.from({ length: k }, (_, i) => {
    const j = i + setup.draw(free.length - i);
    [free[i], free[j]] = [free[j], free[i]];
    rows.push(`item ${i + 1} appear ${free[i].row} ${free[i].col}`);
    return { ...free[i], id: i + 1 };
  });

  let ticks = 0;
  while (items.length > 0 && ticks < rules.maxTicks) {
    const first = ticks++ % players.length;
    const order = [...players.slice(first), ...players.slice(0, first)];
    if (rules.priority === "score") order.sort((a, b) => b.score - a.score);
    const moves = order.map((p) =>
      p.bot === "greedy"
        ? greedy(p, players, items, p.random)
        : Object.keys(STEPS)[p.random.draw(4)]
    );
    order.forEach((p, i) => {
      const to = { row: p.row + STEPS[moves[i]][0], col: p.col + STEPS[moves[i]][1] };
      const isOn = Math.min(to.row, to.col) >= 0 && Math.max(to.row, to.col) <= far;
      if (isOn) Object.assign(p, to);
      rows.push(
        `player ${p.id} ${isOn ? "move" : "stay"} ${moves[i]} ${p.row} ${p.col} ${p.score}`,
      );
      const item = items.find((item) => distance(item, p) === 0);
      if (item) rows.push(`player ${p.id} collect ${item.id} ${p.row} ${p.col} ${++p.score}`);
      items = items.filter((other) => other !== item);
    });
  }
  const scores = players.map(({ score }) => score);
  const [top, next] = scores.toSorted((a, b) => b - a);
  const wins = scores.map((score) => Number(score === top && top !== next));
  const measures = [size, k, ticks, top - (next ?? 0), Number(top === next), ...wins, ...scores];
  return { rows, measures };
}
