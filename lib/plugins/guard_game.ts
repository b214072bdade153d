import type { Cell, Emit, EventData, MeasureKinds, State } from "../engine/data.ts";
import { EntryError, InputError, messageOf } from "../engine/errors.ts";
import type { AnyGameSpec, Choosing, Game } from "../engine/game.ts";
import { copyData, deepFreeze, isContainer } from "../engine/plain_data.ts";
import type { Rules } from "../engine/rule_spec.ts";
import { refusingUnknown, Slip } from "../engine/slips.ts";
import { Snapshot } from "../engine/snapshot.ts";
import { grouped, nearest, printable, quote } from "../engine/text.ts";
import { EVENT_COLUMNS } from "../log/columns.ts";
import { adopt } from "./adopt.ts";
import { checkMeasureKinds, GAME_FIELDS } from "./check_definition.ts";
import { CheckedRandom } from "./checked_random.ts";
import { type Guard, ListenerError } from "./guard.ts";
import { guardTurns } from "./guard_turns.ts";
import { unsealed } from "./seal.ts";

const MAX_ACTORS = 1_000;
const MAX_TICKS = 10_000_000;
const DOUBTFUL_TICKS = 1_000;

// A game that changes its state as it chooses shows it at once on a frozen copy. Copying costs far
// more than most games' ticks, so a thread makes copies only up to this weight in all.
const WEIGHT_FROZEN = 5_000;
const WEIGHT_OF_A_CHOICE = 10;

/** What a plug-in's methods get as `rules`, and the measures that go with those rules. */
const KINDS = new WeakMap<object, MeasureKinds>();

/** A plug-in's game, with its faults blamed on it and all that it returns checked. */
export function guardGame(spec: AnyGameSpec, guard: Guard): AnyGameSpec {
  const { measures } = spec;
  const measuresOf = (rules: Rules): MeasureKinds =>
    typeof measures === "function"
      ? guard.call(
        "measures",
        () => checkMeasureKinds(measures.call(spec, guardRules(rules, spec))),
      )
      : measures;
  const setup = guard.wrap<Parameters<AnyGameSpec["setup"]>[0], void, object>(
    "setup",
    spec.setup.bind(spec),
  );
  const setupRandom = new CheckedRandom();
  const isOver = guard.wrap("isOver", spec.isOver.bind(spec));
  const measure = guard.wrap("measure", spec.measure.bind(spec));
  return {
    ...guardFields(spec, { fields: GAME_FIELDS, guard }),
    measures: measuresOf,
    turns: spec.turns && guardTurns(spec, guard),
    validateRules(rules) {
      if (spec.validateRules === undefined) return;
      const refusal = guard.call("validateRules", () => refusalOf(rules, spec));
      if (refusal === undefined) return;
      if (refusal instanceof EntryError) throw refusal;
      throw new InputError(`${spec.name} refuses these rules: ${printable(refusal)}`);
    },
    prepareRules(given, context) {
      const rules = guardRules(given, spec);
      const made = guard.call("prepareRules", () => spec.prepareRules?.(rules, context)) ?? rules;
      if (typeof made !== "object") throw guard.fault(`prepared ${quote(made)}, no object`);
      const prepared = made === rules ? rules : guardPrepared(made, { rules, spec });
      KINDS.set(prepared, measuresOf(given));
      return prepared;
    },
    actors: spec.actors && ((rules) => {
      const actors = guard.call("actors", () => spec.actors!(rules));
      if (Number.isInteger(actors) && actors >= 1 && actors <= MAX_ACTORS) return actors;
      throw guard.fault(`has ${quote(actors)} actors, but a game has 1 to ${grouped(MAX_ACTORS)}`);
    }),
    setup(context) {
      context.random = setupRandom.from(context.random);
      context.emit &&= guardEmit(context.emit, spec, guard);
      const world = guard.settled(setup(context), "setup");
      if (Object(world) !== world || Symbol.iterator in world) {
        throw guard.fault(`set up ${quote(world)}, but a state is an object of named fields`);
      }
      return { ...guard.plain(world, "state") };
    },
    ...spec.choose && spec.turns === undefined && guardChoose(spec, guard),
    apply: guardApply(spec, guard),
    isOver(state, rules) {
      const answer = guard.settled(isOver(state, rules), "isOver");
      if (answer === undefined && state.tick === DOUBTFUL_TICKS) {
        guard.warn("goes on and on, and isOver() gives undefined. Does it lack a return?");
      }
      return Boolean(answer);
    },
    measure(state, rules) {
      const given = guard.settled(measure(state, rules), "measure");
      return checkMeasures(given, KINDS.get(rules as object)!, guard);
    },
    // Drawing costs more than a copy does, and on a copy it may sort or mark what it likes.
    frame: spec.frame &&
      ((state, rules, viewer) =>
        guard.call("frame", () => spec.frame!(new Snapshot(state).copy, rules, viewer))),
  };
}

/** The rules as a plug-in gets them: frozen, and with no answer for one that it did not declare. */
function guardRules(rules: Rules, spec: AnyGameSpec): Rules {
  const unset = Object.keys(spec.rules).filter((key) => !Object.hasOwn(rules, key));
  return refusingUnknown(deepFreeze({ ...rules }), { noun: "rule", unset });
}

/** What holds all the rules is guarded as they are. Anything else may be a table, with gaps. */
function guardPrepared(made: object, { rules, spec }: { rules: Rules; spec: AnyGameSpec }): object {
  if (!isContainer(made) || Array.isArray(made)) return made;
  const keys = Object.keys(spec.rules).filter((key) => Object.hasOwn(rules, key));
  const unset = Object.keys(spec.rules).filter((key) => !keys.includes(key));
  const hasAll = keys.length > 0 && keys.every((key) => key in made);
  return refusingUnknown(made, {
    noun: "prepared rule",
    unset,
    onlyNear: hasAll ? undefined : keys,
  });
}

function refusalOf(rules: Rules, spec: AnyGameSpec): string | EntryError | undefined {
  try {
    spec.validateRules!(guardRules(rules, spec));
  } catch (error) {
    if (error instanceof Slip) throw error;
    return error instanceof EntryError ? error : messageOf(error);
  }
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
      if (field.startsWith("load")) return [field, () => guard.load(() => value.call(object))];
      return [field, (...args: unknown[]) => guard.call(field, () => value.apply(object, args))];
    }),
  ) as T;
}

function guardChoose(spec: AnyGameSpec, guard: Guard): Pick<Game, "choose" | "chooseAll"> {
  const checked = new CheckedRandom();
  let weightLeft = WEIGHT_FROZEN;
  const seen = (state: State, actors: number): State => {
    if (weightLeft <= 0) return state;
    const { copy, weight } = new Snapshot(state);
    weightLeft -= weight + WEIGHT_OF_A_CHOICE * actors;
    return weightLeft > 0 ? deepFreeze(copy) : state;
  };
  // A choice that shared objects with the state would change under `apply`, but not in workers.
  const own = (choice: unknown): unknown =>
    copyData(guard.plain(guard.settled(choice, "choose"), "choice"));
  const chooseOne: Game["choose"] = guard.wrap(
    "choose",
    (state, context) => own(spec.choose!(seen(state, 1), context)),
  );
  return {
    choose: (state, { rules, actor, random, players }) =>
      chooseOne(state, { rules, actor, random: checked.from(random), players }),
    chooseAll: guard.wrap(
      "choose",
      (state, context) => chooseEach(seen(state, context.streams.length), context),
    ),
  };

  function chooseEach(state: State, { rules, players, streams, choices }: Choosing): void {
    checked.useStreams(streams);
    for (let actor = 0; actor < streams.length; actor++) {
      if (spec.isInPlay?.(state, actor, rules) ?? true) {
        const random = checked.fromIndex(actor);
        const choice = spec.choose!(state, { rules, actor, random, players });
        choices[actor] = Number.isFinite(choice) ? choice : own(choice);
      } else choices[actor] = null;
    }
  }
}

function guardApply(spec: AnyGameSpec, guard: Guard): AnyGameSpec["apply"] {
  const checked = new CheckedRandom();
  const apply = guard.wrap("apply", spec.apply.bind(spec));
  return (state, context) => {
    const { tick } = state;
    if (tick > MAX_TICKS) throw guard.fault(`did not end within ${grouped(MAX_TICKS)} ticks`);
    // The engine makes a context for each call, and a second would slow a small model.
    context.random = checked.from(context.random);
    context.emit &&= guardEmit(context.emit, spec, guard);
    const result: unknown = guard.settled(apply(state, context), "apply");
    if (state.tick !== tick) throw guard.fault("changed the tick, which the engine counts");
    if (typeof result === "object") adopt(state, { result, guard });
  };
}

function guardEmit(emit: NonNullable<Emit>, { columns = [] }: AnyGameSpec, guard: Guard): Emit {
  return (event) => {
    checkEvent(event, columns, guard);
    try {
      unsealed(() => emit(event));
    } catch (cause) {
      throw new ListenerError("The listener failed", { cause });
    }
  };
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
