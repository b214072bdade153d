import { MOVES } from "./board.ts";
import { type Bot, LiveBotView } from "./bot.ts";
import { Targets } from "./targets.ts";

const random: Bot = { name: "random", choose: (_view, random) => MOVES[random.draw(4)] };

const targetsBySeat: Targets[] = [];

const greedy: Bot = {
  name: "greedy",
  choose(view, random) {
    const { board, seat } = LiveBotView.open(view as LiveBotView);
    const me = board.players[seat];
    const targets = targetsBySeat[seat] ??= new Targets();
    targets.update(board, me);
    const { row, col } = targets.at(random.draw(targets.count));
    const pick = random.draw(Number(row !== me.row) + Number(col !== me.col));
    const isVertical = row !== me.row && pick === 0;
    return MOVES[isVertical ? Number(row > me.row) : 2 + Number(col > me.col)];
  },
};

/** The built-in bots. A released bot never changes its play. */
export const BOTS: readonly Bot[] = [greedy, random];
