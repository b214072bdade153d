import { deepFreeze } from "../engine/deep_freeze.ts";
import type { Emit, EventData, MeasureKinds, Measures, State } from "../engine/data.ts";
import type { AnyGameSpec } from "../engine/game.ts";
import { grouped, quote } from "../engine/text.ts";
import { EVENT_COLUMNS } from "../log/columns.ts";
import { type Guard, ListenerError } from "./guard.ts";

const MAX_ACTORS = 1_000;
const MAX_TICKS = 10_000_000;

// Copying a state costs far more than most games' ticks, so only this many choices of a thread
// are made from a frozen copy. A game that changes its state there shows it at once.
const CHOICES_INSPECTED = 500;

/** A plug-in's game, with all that it returns checked. */
export function guardGame(spec: AnyGameSpec, guard: Guard): AnyGameSpec {
  const { name, number, summary, columns, measures } = spec;
  const checked = (emit: Emit): Emit =>
    emit && ((event) => {
      checkEvent(event, spec, guard);
      try {
        emit(event);
      } catch (cause) {
        throw new ListenerError("The listener failed", { cause });
      }
    });
  let inspected = 0;
  return {
    name,
    number,
    summary,
    rules: spec.rules,
    columns,
    measures,
    prepareRules: (rules) => deepFreeze({ ...rules }),
    actors(rules) {
      const actors = guard.call("actors", () => spec.actors!(rules));
      if (Number.isInteger(actors) && actors >= 1 && actors <= MAX_ACTORS) return actors;
      throw guard.fault(`has ${quote(actors)} actors, but a game has 1 to ${grouped(MAX_ACTORS)}`);
    },
    setup({ rules, seed, random, emit }) {
      const context = { rules, seed, random: guard.random(random), emit: checked(emit) };
      const world = guard.call("setup", () => spec.setup(context));
      if (isPlainData(world) && Object(world) === world && !Array.isArray(world)) {
        return { ...world };
      }
      throw guard.fault(`set up ${quote(world)}, but a state is an object of plain JSON data`);
    },
    choose(state, { rules, actor, random }) {
      const seen = inspected++ < CHOICES_INSPECTED ? frozenCopy(state, guard) : state;
      const context = { rules, actor, random: guard.random(random) };
      const choice = guard.call("choose", () => spec.choose!(seen, context));
      if (!isPlainData(choice)) throw guard.fault(`chose ${quote(choice)}, not plain JSON data`);
      // A choice that shared objects with the state would change under `apply`, but not in workers.
      return typeof choice === "object" ? JSON.parse(JSON.stringify(choice)) : choice;
    },
    apply(state, { rules, choices, emit }) {
      const { tick } = state;
      if (tick > MAX_TICKS) throw guard.fault(`did not end within ${grouped(MAX_TICKS)} ticks`);
      guard.call("apply", () => spec.apply(state, { rules, choices, emit: checked(emit) }));
      if (state.tick !== tick) throw guard.fault("changed the tick, which the engine counts");
    },
    isOver: (state, rules) => Boolean(guard.call("isOver", () => spec.isOver(state, rules))),
    measure(state, rules) {
      const given = guard.call("measure", () => spec.measure(state, rules));
      return checkMeasures(given, measures as MeasureKinds, guard);
    },
  };
}

function frozenCopy(state: State, guard: Guard): State {
  if (isPlainData(state)) return deepFreeze(structuredClone(state));
  throw guard.fault("keeps something in its state that is not plain JSON data");
}

function isPlainData(value: unknown, depth = 0): boolean {
  if (value === null || typeof value === "string" || typeof value === "boolean") return true;
  if (typeof value !== "object") return Number.isFinite(value);
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && depth < 100 && Object.values(value).every((v) => isPlainData(v, depth + 1));
}

function checkEvent(event: EventData, { columns = [] }: AnyGameSpec, guard: Guard): void {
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

const EXPECTED = { binary: "0 or 1", whole: "a whole number", text: "text" };

function checkMeasures(given: Measures, kinds: MeasureKinds, guard: Guard): Measures {
  const measures: Record<string, string | number> = {};
  for (const [name, kind] of Object.entries(kinds)) {
    const value = measures[name] = given?.[name];
    const isLegal = kind === "text"
      ? typeof value === "string"
      : Number.isSafeInteger(value) && (kind === "whole" || value === 0 || value === 1);
    if (!isLegal) throw guard.fault(`measured ${name} as ${quote(value)}, not ${EXPECTED[kind]}`);
  }
  return measures;
}
