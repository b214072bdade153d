// The part of the library that needs no files and no workers, and so is in a live page too.
export { defineBot, defineGame, defineMeasure, defineProgram, defineStrategy } from "./define.ts";
export { choose, reduce, start } from "./step.ts";
export { toCsv } from "./to_csv.ts";
export { EntryError } from "../engine/errors.ts";
export {
  cancelEvent,
  newEventQueue,
  nextEventTime,
  pendingEvents,
  scheduleEvent,
  takeEvent,
  takeEventsUntil,
} from "../engine/event_queue.ts";
export { gridNeighbours } from "../engine/neighbours.ts";
export { addLink, linksOf, networkFromEdges, removeLink } from "../engine/network.ts";
export { barrier, condition, mutex, semaphore } from "../engine/program.ts";
export {
  preferentialNetwork,
  randomNetwork,
  smallWorldNetwork,
} from "../engine/random_networks.ts";
export { Space } from "../engine/space.ts";
