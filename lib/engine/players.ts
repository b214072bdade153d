import type { ChoiceRule, Rules, RuleSpecs } from "./rule_spec.ts";

/**
 * A bot or a strategy. It also has the methods that its kind asks for.
 *
 * @internal
 */
export interface PlayerSpec {
  /** The name by which a rule seats it. */
  readonly name: string;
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
  readonly answers: Readonly<Record<string, (answer: never, view: never) => string | undefined>>;
}

/** The part of a game that its players concern. */
interface Seating {
  readonly rules: RuleSpecs;
  readonly playerKind?: PlayerKind;
}

/** The game with one more player that its rule can name. */
export function withPlayer<G extends Seating>(game: G, player: PlayerSpec): G {
  const kind = game.playerKind!, rule = game.rules[kind.rule] as ChoiceRule;
  return {
    ...game,
    rules: { ...game.rules, [kind.rule]: { ...rule, values: [...rule.values, player.name] } },
    playerKind: { ...kind, known: [...kind.known, player] },
  };
}

/** The players that some rules name, in their order. */
export function playersOf({ playerKind }: Seating, rules: Rules): PlayerSpec[] {
  if (playerKind === undefined) return [];
  const names = String(rules[playerKind.rule]).split("+");
  return names.map((name) => playerKind.known.find((player) => player.name === name)!);
}
