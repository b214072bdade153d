import type { Cell, Emit, EventData, MeasureKinds, State } from "../engine/data.ts";
import { InputError, messageOf } from "../engine/errors.ts";
import type { AnyGameSpec, Choosing, Game } from "../engine/game.ts";
import { copyData, deepFreeze, findUnplain, weightOf } from "../engine/plain_data.ts";
import type { Rules } from "../engine/rule_spec.ts";
import { grouped, nearest, printable, quote } from "../engine/text.ts";
import { EVENT_COLUMNS } from "../log/columns.ts";
import { checkMeasureKinds, GAME_FIELDS } from "./check_definition.ts";
import { CheckedRandom, type Guard, ListenerError } from "./guard.ts";

const MAX_ACTORS = 1_000;
const MAX_TICKS = 10_000_000, DOUBTFUL_TICKS = 1_000;

// A game that changes its state as it chooses shows it at once on a frozen copy. Copying costs far
// more than most games' ticks, so a thread makes copies only up to this weight in all.
const WEIGHT_FROZEN = 5_000, WEIGHT_OF_A_CHOICE = 10;

/** What a plug-in's methods get as `rules`, and the measures that go with those rules. */
const KINDS = new WeakMap<object, MeasureKinds>();

/** A plug-in's game, with its faults blamed on it and all that it returns checked. */
export function guardGame(spec: AnyGameSpec, guard: Guard): AnyGameSpec {
  const { measures } = spec;
  const measuresOf = (rules: Rules): MeasureKinds =>
    typeof measures === "function"
      ? guard.call("measures", () => checkMeasureKinds(measures.call(spec, rules)))
      : measures;
  return {
    ...guardFields(spec, { fields: GAME_FIELDS, guard }),
    measures: measuresOf,
    turns: spec.turns && guardTurns(spec.turns, guard),
    validateRules(rules) {
      try {
        spec.validateRules?.(rules);
      } catch (error) {
        throw new InputError(`${spec.name} refuses these rules: ${printable(messageOf(error))}`);
      }
    },
    prepareRules(given, context) {
      const rules = deepFreeze({ ...given });
      const prepared = guard.call("prepareRules", () => spec.prepareRules?.(rules, context)) ??
        rules;
      if (typeof prepared !== "object") throw guard.fault(`prepared ${quote(prepared)}, no object`);
      KINDS.set(prepared, measuresOf(rules));
      return prepared;
    },
    actors: spec.actors && ((rules) => {
      const actors = guard.call("actors", () => spec.actors!(rules));
      if (Number.isInteger(actors) && actors >= 1 && actors <= MAX_ACTORS) return actors;
      throw guard.fault(`has ${quote(actors)} actors, but a game has 1 to ${grouped(MAX_ACTORS)}`);
    }),
    setup({ rules, seed, random, emit }) {
      const context = {
        rules,
        seed,
        random: new CheckedRandom().from([random]),
        emit: guardEmit(emit, spec, guard),
      };
      const world = guard.call("setup", () => spec.setup(context));
      if (Object(world) !== world || Symbol.iterator in world) {
        throw guard.fault(`set up ${quote(world)}, but a state is an object of named fields`);
      }
      return { ...plain(world, "state", guard) };
    },
    ...spec.choose && spec.turns === undefined && guardChoose(spec, guard),
    apply: guardApply(spec, guard),
    isOver(state, rules) {
      const answer = guard.call("isOver", () => spec.isOver(state, rules));
      if (answer === undefined && state.tick === DOUBTFUL_TICKS) {
        guard.warn("goes on and on, and isOver() gives undefined. Does it lack a return?");
      }
      return Boolean(answer);
    },
    measure(state, rules) {
      const given = guard.call("measure", () => spec.measure(state, rules));
      return checkMeasures(given, KINDS.get(rules as object)!, guard);
    },
  };
}

/** Those of an object's fields that it has, with each method called through the guard. */
function guardFields<T extends object>(
  object: T,
  { fields, guard }: { fields: readonly string[]; guard: Guard },
): T {
  return Object.fromEntries(
    fields.filter((field) => field in object).map((field) => {
      const value = Reflect.get(object, field);
      if (typeof value !== "function") return [field, value];
      // Loading is async by its nature, and plays nothing.
      if (field.startsWith("load")) return [field, value.bind(object)];
      return [field, (...args: unknown[]) => guard.call(field, () => value.apply(object, args))];
    }),
  ) as T;
}

function guardTurns(turns: NonNullable<AnyGameSpec["turns"]>, guard: Guard): typeof turns {
  return {
    toMove: (state, rules) => guard.call("toMove", () => turns.toMove(state, rules)),
    view: turns.view &&
      ((state, context) =>
        plain(guard.call("view", () => turns.view!(state, context)), "view", guard)),
    legalMoves(state, rules) {
      const moves = guard.call("legalMoves", () => turns.legalMoves(state, rules));
      if (Array.isArray(moves) && moves.length > 0 && !moves.includes(null)) {
        return plain(moves, "moves", guard);
      }
      const need = "until it is over it needs a list of at least one, and none may be null";
      throw guard.fault(`has the legal moves ${quote(moves)}, but ${need}`);
    },
  };
}

function guardChoose(spec: AnyGameSpec, guard: Guard): Pick<Game, "choose" | "chooseAll"> {
  const checked = new CheckedRandom();
  let weightLeft = WEIGHT_FROZEN;
  const seen = (state: State, actors: number): State => {
    if (weightLeft > 0) weightLeft -= weightOf(state) + WEIGHT_OF_A_CHOICE * actors;
    return weightLeft > 0 ? deepFreeze(copyData(plain(state, "state", guard))) : state;
  };
  // A choice that shared objects with the state would change under `apply`, but not in workers.
  const own = (choice: unknown): unknown =>
    copyData(plain(guard.settled(choice, "choose"), "choice", guard));
  return {
    choose(state, { rules, actor, random, players }) {
      const context = { rules, actor, random: checked.from([random]), players };
      return guard.call("choose", () => own(spec.choose!(seen(state, 1), context)));
    },
    chooseAll: (state, context) =>
      guard.call("choose", () => chooseEach(seen(state, context.streams.length), context)),
  };

  function chooseEach(state: State, { rules, players, streams, choices }: Choosing): void {
    checked.from(streams);
    for (let actor = 0; actor < streams.length; actor++) {
      if (spec.isInPlay?.(state, actor, rules) ?? true) {
        const random = checked.at(actor);
        const choice = spec.choose!(state, { rules, actor, random, players });
        choices[actor] = Number.isFinite(choice) ? choice : own(choice);
      } else choices[actor] = null;
    }
  }
}

function guardApply(spec: AnyGameSpec, guard: Guard): AnyGameSpec["apply"] {
  const checked = new CheckedRandom();
  return (state, { rules, choices, random, emit, seat, move }) => {
    const { tick } = state;
    if (tick > MAX_TICKS) throw guard.fault(`did not end within ${grouped(MAX_TICKS)} ticks`);
    const context = {
      rules,
      choices,
      random: checked.from([random]),
      emit: guardEmit(emit, spec, guard),
      seat,
      move,
    };
    const result: unknown = guard.call("apply", () => spec.apply(state, context));
    if (state.tick !== tick) throw guard.fault("changed the tick, which the engine counts");
    if (typeof result !== "object" || result === null || result === state) return;
    // An arrow function returns whatever it last worked out, so not every object is a new state.
    const fields = Object.keys(state).filter((key) => key !== "tick" && key !== "$measures");
    const missing = fields.filter((key) => !(key in result));
    if (missing.length === fields.length || Object.values(state).includes(result)) return;
    if (missing.length === 0) return void Object.assign(state, result, { tick });
    guard.warn(
      `returned an object without ${quote(missing[0])} from apply(), and it is ignored. ` +
        "Change the state, or return the whole of a new one.",
    );
  };
}

function plain<T>(data: T, name: string, guard: Guard): T {
  const fault = findUnplain(data, name);
  if (fault === undefined) return data;
  throw guard.fault(`made something that is not plain data: ${printable(fault)}`);
}

function guardEmit(emit: Emit, { columns = [] }: AnyGameSpec, guard: Guard): Emit {
  return emit && ((event) => {
    checkEvent(event, columns, guard);
    try {
      emit(event);
    } catch (cause) {
      throw new ListenerError("The listener failed", { cause });
    }
  });
}

function checkEvent(event: EventData, columns: readonly string[], guard: Guard): void {
  const { role, action, id } = Object(event) as EventData;
  if (typeof role !== "string" || typeof action !== "string" || role === "game") {
    throw guard.fault(`emitted ${quote(event)}: it needs an action, and a role but not "game"`);
  }
  if (id !== undefined && !Number.isSafeInteger(id)) {
    throw guard.fault(`emitted the id ${quote(id)}, not a whole number`);
  }
  for (const [column, cell] of Object.entries(event)) {
    if (!EVENT_COLUMNS.includes(column) && !columns.includes(column)) {
      throw guard.fault(`emitted the cell ${quote(column)}, which is not among its columns`);
    }
    if (cell !== undefined && typeof cell !== "string" && !Number.isFinite(cell)) {
      throw guard.fault(`emitted ${quote(cell)} as ${column}, but a cell is text or a number`);
    }
  }
}

function checkMeasures(given: object, kinds: MeasureKinds, guard: Guard): Record<string, Cell> {
  if (Object(given) !== given) throw guard.fault(`measured ${quote(given)}, not an object`);
  const cells: Record<string, Cell> = {};
  for (const name in kinds) {
    cells[name] = guard.cell(Reflect.get(given, name), { name, kind: kinds[name] });
    if (name in given) continue;
    // A measure may be missing, so a misspelt one would pass for an empty column.
    const slip = nearest(name, Object.keys(given).filter((key) => !(key in kinds)));
    if (slip !== undefined) throw guard.fault(`measured ${quote(slip)}, but declares ${name}`);
  }
  return cells;
}
