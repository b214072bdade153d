// A plug-in's game that is a variant of a built-in one: it draws from the same random streams, and
// may seat the same kind of player.
import type { Game } from "../engine/game.ts";
import { withPlayer } from "../engine/players.ts";
import type { ChoiceRule } from "../engine/rule_spec.ts";
import { checkRule } from "../engine/rules.ts";
import { quote, suggestion } from "../engine/text.ts";
import { Catalog } from "../games/catalog.ts";
import { checkPlayer } from "./check_definition.ts";
import type { PlayerPlugin } from "./definition.ts";
import { Guard } from "./guard.ts";

/** A plug-in's game with what its `variantOf` and `players` ask for. */
export function asVariant(game: Game, warn: (warnings: readonly string[]) => void): Game {
  const { variantOf, players } = game;
  if (variantOf === undefined) {
    if (players === undefined) return game;
    throw new Error(
      "It has players, and so needs variantOf, the game whose kind of player they are.",
    );
  }
  const { games } = new Catalog();
  const original = games.find(({ name }) => name === variantOf);
  if (original === undefined) {
    const hint = suggestion(String(variantOf), games.map(({ name }) => name));
    throw new Error(`Its variantOf must be a built-in game, not ${quote(variantOf)}. ${hint}`);
  }
  if (game.number !== 0) throw new Error("It can have a number or a variantOf, but not both.");
  const variant = { ...game, number: original.number };
  return players === undefined ? variant : withOwnPlayers(variant, { original, warn });
}

/** Whether a game is a variant that takes the players of this original. */
export function sharesPlayers(game: Game, original: Game): boolean {
  return game.variantOf === original.name && game.players !== undefined;
}

function withOwnPlayers(
  game: Game,
  { original, warn }: { original: Game; warn(warnings: readonly string[]): void },
): Game {
  const kind = original.playerKind;
  if (kind === undefined) throw new Error(`It has players, but ${original.name} takes none.`);
  const { noun, rule: key, answers } = kind;
  const rule = game.rules[key];
  if (rule?.kind !== "choice" || rule.default === undefined || !Array.isArray(game.players)) {
    throw new Error(`It needs a list as its players, and a choice ${key} with a default.`);
  }
  // The players supply the rule's values, so that adding one to the list is enough.
  let seated: Game = {
    ...game,
    rules: { ...game.rules, [key]: { ...rule, values: [] } },
    playerKind: { ...kind, known: [] },
  };
  for (const player of game.players as PlayerPlugin[]) {
    warn(checkPlayer(player, Object.keys(answers)));
    if ((seated.rules[key] as ChoiceRule).values.includes(player.name)) {
      throw new Error(`Two of its players are named ${player.name}.`);
    }
    const guard = new Guard(`${noun} ${quote(player.name)} of the ${game.label}`);
    seated = withPlayer(seated, guard.player(player, answers));
  }
  checkRule(rule.default, { key, spec: seated.rules[key] });
  return seated;
}
