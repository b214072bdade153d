/**
 * A deterministic simulator for your own models, games and threaded programs, and for three classic
 * concurrency games. The same seed gives the same results on any number of threads.
 *
 * ```ts
 * import { play, toCsv } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const alone = await play("haunt", { seed: 42 });
 * const onWorkers = await play("haunt", { seed: 42, threads: "lockstep" });
 * assert.equal(toCsv(alone.events), toCsv(onWorkers.events));
 * ```
 *
 * @module
 */
export { batch, summarize } from "./lib/api/batch.ts";
export { compare } from "./lib/api/compare.ts";
export { explore } from "./lib/api/explore.ts";
export * from "./lib/api/kit.ts";
export { play } from "./lib/api/play.ts";
export { ask, effects, find, tournament, tune } from "./lib/api/questions.ts";
export { check, merge, report } from "./lib/api/results.ts";

export type { MeasuresOf, RulesOf } from "./lib/api/types.ts";
export type { Emit, EventData, Measures } from "./lib/engine/data.ts";
export type { EventQueue, EventTicket, TimedEvent } from "./lib/engine/event_queue.ts";
export type { GridNeighbours } from "./lib/engine/neighbours.ts";
export type { NamedNetwork, Network } from "./lib/engine/network.ts";
export type { Frame } from "./lib/engine/picture.ts";
export type { Turn } from "./lib/engine/players.ts";
export type { Barrier, Condition, Mutex, Semaphore, ThreadContext } from "./lib/engine/program.ts";
export type { Choices, GameEvent, Run, Step } from "./lib/engine/reducer.ts";
export type { Rules } from "./lib/engine/rule_spec.ts";
export type { Random } from "./lib/engine/stream.ts";
export type { Position } from "./lib/engine/turns/look_ahead.ts";
export type { Bot, BotView } from "./lib/games/collect/plain/bot.ts";
export type { HunterView, Strategy } from "./lib/games/haunt/plain/strategy.ts";
export type { Plugin } from "./lib/plugins/definition.ts";
