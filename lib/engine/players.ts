import type { ChoiceRule, Rules, RuleSpecs, TypedRuleSpecs } from "./rule_spec.ts";
import { playerOf, settingsOf } from "./settings.ts";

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

/** What a bot receives when it must move. Everything in it is a copy of the game's own data. */
export interface Turn<View = unknown, Move = unknown> {
  /** The part of the state that this bot is allowed to see. */
  readonly view: View;
  /** The legal moves. There is always at least one. */
  readonly moves: readonly Move[];
  /** This bot's seat, numbered from 0. */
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
  const named = {
    ...rule,
    values: [...rule.values, player.name],
    parameters: { ...rule.parameters, [player.name]: player.parameters },
  };
  return {
    ...game,
    rules: { ...game.rules, [kind.rule]: named, ...Object.fromEntries(parameters) },
    playerKind: { ...kind, known: [...kind.known, player] },
  };
}

/** The game without the player of that name, if it has one. */
export function withoutPlayer<G extends Played>(game: G, name: string): G {
  const kind = game.playerKind!;
  const rule = game.rules[kind.rule] as ChoiceRule;
  const others = Object.entries(game.rules).filter(([key]) => !key.startsWith(`${name}.`));
  const unnamed = { ...rule, values: rule.values.filter((other) => other !== name) };
  return {
    ...game,
    rules: { ...Object.fromEntries(others), [kind.rule]: unnamed },
    playerKind: { ...kind, known: kind.known.filter((player) => player.name !== name) },
  };
}

/** Whether these rules name a player. */
export function isPlaying(name: string, { game, rules }: { game: Played; rules: Rules }): boolean {
  return entriesIn(rules, game).some((entry) => playerOf(entry) === name);
}

/**
 * Whether a rule is a parameter that no player gets from it: these rules do not name its player, or
 * name that one only with a setting for it.
 */
export function isIdleParameter(
  key: string,
  { game, rules }: { game: Played; rules: Rules },
): boolean {
  if (!key.includes(".")) return false;
  const [name, parameter] = key.split(".");
  const { parameters } = game.playerKind?.known.find((player) => player.name === name) ?? {};
  return entriesIn(rules, game).filter((entry) => playerOf(entry) === name)
    .every((entry) => settingsOf(entry, { parameters }).has(parameter));
}

/** The players that some rules name, in their order, each with any settings that it has. */
export function entriesIn(rules: Rules, { playerKind }: Played): string[] {
  return playerKind === undefined ? [] : String(rules[playerKind.rule]).split("+");
}
