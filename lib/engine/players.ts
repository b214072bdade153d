import type { ChoiceRule, Rules, RuleSpecs, TypedRuleSpecs } from "./rule_spec.ts";
import { refusingUnknown } from "./slips.ts";

/**
 * A bot or a strategy. It also has the methods that its kind asks for.
 *
 * @internal
 */
export interface PlayerSpec {
  /** The name by which a rule seats it. */
  readonly name: string;
  /** What can be set and varied like a rule, as `NAME.KEY`. Its methods get the values last. */
  readonly parameters?: TypedRuleSpecs;
  /** What messages call a plug-in's player. */
  readonly label?: string;
}

/** What a bot is given in a game with turns. It shares nothing with the game's state. */
export interface Turn<View = unknown, Move = unknown> {
  /** All that this seat may see. */
  readonly view: View;
  /** The legal moves. There is always at least one. */
  readonly moves: readonly Move[];
  /** This bot's seat, from 0. */
  readonly seat: number;
}

/**
 * The players of a game, and what a plug-in must give to add one.
 *
 * @internal
 */
export interface PlayerKind {
  /** What such a player is called: `bot`. */
  readonly noun: string;
  /** The key of the rule that names them. If it is `joined`, they are dealt to the seats in turn. */
  readonly rule: string;
  /** The players that can be named. */
  readonly known: readonly PlayerSpec[];
  /** The names that mean something else in the game. */
  readonly reserved?: readonly string[];
  /** A player's methods. Each is given a view, and this says what is wrong with its answer. */
  readonly answers: Readonly<Record<string, (answer: never, view: never) => string | void>>;
}

/** The part of a game that its players concern. */
interface Played {
  readonly rules: RuleSpecs;
  readonly playerKind?: PlayerKind;
}

/** The game with one more player that its rule can name, and a rule for each of its parameters. */
export function withPlayer<G extends Played>(game: G, player: PlayerSpec): G {
  const kind = game.playerKind!;
  const rule = game.rules[kind.rule] as ChoiceRule;
  const parameters = Object.entries(player.parameters ?? {})
    .map(([key, spec]) => [`${player.name}.${key}`, spec]);
  const named = { ...rule, values: [...rule.values, player.name] };
  return {
    ...game,
    rules: { ...game.rules, [kind.rule]: named, ...Object.fromEntries(parameters) },
    playerKind: { ...kind, known: [...kind.known, player] },
  };
}

/** Whether these rules name a player. */
export function isPlaying(name: string, { game, rules }: { game: Played; rules: Rules }): boolean {
  return namesIn(rules, game).includes(name);
}

/** Whether a rule is the parameter of a player whom these rules do not name. */
export function isIdleParameter(
  key: string,
  { game, rules }: { game: Played; rules: Rules },
): boolean {
  return key.includes(".") && !namesIn(rules, game).includes(key.split(".")[0]);
}

/** The players that some rules name, in their order, each with its parameters filled in. */
export function playersOf(game: Played, rules: Rules): PlayerSpec[] {
  return namesIn(rules, game).map((name) => {
    const { known, answers } = game.playerKind!;
    const player = known.find((player) => player.name === name)!;
    if (player.parameters === undefined) return player;
    const given = Object.entries(player.parameters)
      .map(([key, spec]) => [key, rules[`${name}.${key}`] ?? spec.default]);
    const values = refusingUnknown(Object.freeze(Object.fromEntries(given)), { noun: "parameter" });
    const methods = Object.keys(answers).map((method) => {
      const answer = Reflect.get(player, method);
      return [method, (view: unknown, random: unknown): unknown => answer(view, random, values)];
    });
    return { ...player, ...Object.fromEntries(methods) };
  });
}

function namesIn(rules: Rules, { playerKind }: Played): string[] {
  return playerKind === undefined ? [] : String(rules[playerKind.rule]).split("+");
}
