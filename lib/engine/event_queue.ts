// A queue of timed events, for users' models in continuous time. It is plain data, and belongs in
// the state.
//
// The events are kept in a binary heap (Williams, 1964): a list in which the entry at i comes before
// those at 2i + 1 and 2i + 2, so that adding one or taking the first costs about log n steps.
// Finding an entry in a heap is slow, so a cancelled event stays where it is, and its ticket goes
// into a second heap. Whenever both heaps start with the same ticket, both drop it.
import { checkOptionNames, refuseCall, refuseExtra, Slip } from "./slips.ts";
import { grouped, quote } from "./text.ts";

/** More events than this at one time are taken for events that schedule each other without end. */
const MAX_AT_ONE_TIME = 10_000_000;

const OPTIONS = { of: "scheduleEvent", known: ["after", "at", "event"] };
const NEW = { name: "newEventQueue", usage: "it takes nothing, and its clock starts at 0" };
const SCHEDULE = {
  name: "scheduleEvent",
  usage: "it takes the queue, and then { after, event } or { at, event }",
};
const TAKE = {
  name: "takeEvent",
  usage: "it takes only the queue; takeEventsUntil(queue, time) stops at a time",
};

/** Identifies a scheduled event, so that you can cancel it. You can keep it in the state. */
export interface EventTicket {
  /** When the event is due. */
  readonly time: number;
  /** How many events were scheduled before this one. It breaks ties between equal times. */
  readonly order: number;
}

/** An event in a queue. */
export interface TimedEvent<Event> extends EventTicket {
  /** What the model scheduled. */
  readonly event: Event;
}

/** A simulation clock and its pending events. Read `now`, and use the functions for the rest. */
export interface EventQueue<Event> {
  /** The current simulation time. */
  now: number;
  /** How many events have been scheduled in all. */
  scheduled: number;
  /** The events, as a heap. */
  heap: TimedEvent<Event>[];
  /** The tickets of the cancelled events, as a heap. */
  cancelled: EventTicket[];
}

/**
 * Creates an empty event queue with its clock at 0. Keep the queue in the state. An event is any
 * JSON-like data. Events come out in time order, and ties in the order in which they were
 * scheduled.
 *
 * @example
 * ```ts
 * import { newEventQueue, scheduleEvent, takeEvent } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const queue = newEventQueue<string>();
 * scheduleEvent(queue, { at: 17, event: "close" });
 * scheduleEvent(queue, { at: 9, event: "open" });
 * assert.equal(takeEvent(queue), "open");
 * assert.equal(queue.now, 9);
 * ```
 *
 * @returns The queue.
 */
export function newEventQueue<Event>(): EventQueue<Event> {
  if (arguments.length > 0) refuseExtra([...arguments], NEW);
  return { now: 0, scheduled: 0, heap: [], cancelled: [] };
}

/**
 * Schedules an event, either `after` a delay from now or `at` a given time.
 *
 * @example
 * ```ts
 * import { newEventQueue, scheduleEvent, takeEvent } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const queue = newEventQueue<{ kind: string; patient: number }>();
 * scheduleEvent(queue, { at: 2, event: { kind: "falls ill", patient: 7 } });
 * const { patient } = takeEvent(queue)!;
 * const ticket = scheduleEvent(queue, { after: 1.5, event: { kind: "recovers", patient } });
 * assert.equal(ticket.time, 3.5);
 * ```
 *
 * @param queue The queue.
 * @param plan The event, and when it is due.
 * @returns A ticket for {@linkcode cancelEvent}.
 */
export function scheduleEvent<Event>(
  queue: EventQueue<Event>,
  plan:
    | { after: number; at?: undefined; event: NoInfer<Event> }
    | { at: number; after?: undefined; event: NoInfer<Event> },
): EventTicket {
  if (arguments.length > 2 || typeof plan !== "object") refuseCall([...arguments], SCHEDULE);
  checkQueue(queue, SCHEDULE.name);
  const { after, at, event } = checkOptionNames(plan, OPTIONS);
  if (event === undefined || (after === undefined) === (at === undefined)) {
    throw new Slip(`scheduleEvent() needs { after, event } or { at, event }, not ${quote(plan)}.`);
  }
  if (after !== undefined && !(Number.isFinite(after) && after >= 0)) {
    throw new Slip(`an event's delay must be a finite number from 0 up, not ${quote(after)}.`);
  }
  const time = checkTime(after === undefined ? at : queue.now + after, queue);
  const order = queue.scheduled++;
  push(queue.heap, { time, order, event });
  return { time, order };
}

/**
 * Cancels a scheduled event. It does nothing if the event was already taken or cancelled.
 *
 * @example
 * ```ts
 * import { cancelEvent, newEventQueue, scheduleEvent, takeEvent } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const queue = newEventQueue<string>();
 * const ticket = scheduleEvent(queue, { after: 5, event: "gives up" });
 * cancelEvent(queue, ticket);
 * assert.equal(takeEvent(queue), undefined);
 * ```
 *
 * @param queue The queue.
 * @param ticket What {@linkcode scheduleEvent} returned for this queue.
 */
export function cancelEvent(queue: EventQueue<unknown>, ticket: EventTicket): void {
  checkQueue(queue, "cancelEvent");
  if (!Number.isFinite(ticket?.time) || !(ticket.order < queue.scheduled)) {
    throw new Slip(`cancelEvent() needs a ticket from scheduleEvent(), not ${quote(ticket)}.`);
  }
  push(queue.cancelled, { time: ticket.time, order: ticket.order });
  // Cancelled events that are far off would pile up. A sorted list is a heap too.
  if (2 * queue.cancelled.length > queue.heap.length) {
    queue.heap = pendingEvents(queue);
    queue.cancelled = [];
  }
  dropCancelled(queue);
}

/**
 * Removes and returns the next event, and advances the clock to its time.
 *
 * @example
 * ```ts
 * import { newEventQueue, scheduleEvent, takeEvent } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const queue = newEventQueue<string>();
 * scheduleEvent(queue, { at: 1, event: "first" });
 * scheduleEvent(queue, { at: 1, event: "second" });
 * assert.equal(takeEvent(queue), "first");
 * assert.equal(takeEvent(queue), "second");
 * assert.equal(takeEvent(queue), undefined);
 * ```
 *
 * @param queue The queue.
 * @returns The event, or `undefined` if none is left.
 */
export function takeEvent<Event>(queue: EventQueue<Event>): Event | undefined {
  if (arguments.length > 1) refuseExtra([...arguments], TAKE);
  checkQueue(queue, TAKE.name);
  if (queue.heap.length === 0) return undefined;
  const { time, event } = pop(queue.heap);
  queue.now = time;
  dropCancelled(queue);
  return event;
}

/**
 * Iterates over the events that are due up to and including `time`, removing each one. Inside the
 * loop, `queue.now` is the event's time, and events that you schedule are included if they are due.
 * After the loop, `queue.now` is `time`, unless you left the loop early.
 *
 * @example
 * ```ts
 * import { newEventQueue, scheduleEvent, takeEventsUntil } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const queue = newEventQueue<string>();
 * scheduleEvent(queue, { at: 1, event: "bus" });
 * const times = [];
 * for (const event of takeEventsUntil(queue, 10)) {
 *   times.push(queue.now);
 *   scheduleEvent(queue, { after: 4, event });
 * }
 * assert.deepEqual(times, [1, 5, 9]);
 * assert.equal(queue.now, 10);
 * ```
 *
 * @param queue The queue.
 * @param time The time to advance to, such as the state's `tick`.
 * @returns The events, one by one.
 */
export function* takeEventsUntil<Event>(queue: EventQueue<Event>, time: number): Iterable<Event> {
  checkQueue(queue, "takeEventsUntil");
  const end = checkTime(time, queue);
  let atOneTime = 0;
  while (queue.heap.length > 0 && queue.heap[0].time <= end) {
    atOneTime = queue.heap[0].time === queue.now ? atOneTime + 1 : 1;
    if (atOneTime > MAX_AT_ONE_TIME) {
      throw new Slip(
        `over ${grouped(MAX_AT_ONE_TIME)} events came at the time ${queue.now}. ` +
          `Does ${quote(queue.heap[0].event)} schedule itself with no delay?`,
      );
    }
    yield takeEvent(queue)!;
  }
  // The loop may have taken later events itself, and a clock never goes back.
  queue.now = Math.max(queue.now, end);
}

/**
 * Returns the time of the next event, without changing the queue.
 *
 * @example
 * ```ts
 * import { newEventQueue, nextEventTime, scheduleEvent } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const queue = newEventQueue<string>();
 * assert.equal(nextEventTime(queue), Infinity);
 * scheduleEvent(queue, { after: 2.5, event: "rain" });
 * assert.equal(nextEventTime(queue), 2.5);
 * ```
 *
 * @param queue The queue.
 * @returns The time, or `Infinity` if no event is left.
 */
export function nextEventTime(queue: EventQueue<unknown>): number {
  checkQueue(queue, "nextEventTime");
  return queue.heap[0]?.time ?? Infinity;
}

/**
 * Returns the pending events, without changing the queue. It sorts the whole queue, so avoid
 * calling it for every event of a large model.
 *
 * @example
 * ```ts
 * import { newEventQueue, pendingEvents, scheduleEvent } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const queue = newEventQueue<string>();
 * scheduleEvent(queue, { at: 17, event: "close" });
 * scheduleEvent(queue, { at: 9, event: "open" });
 * assert.deepEqual(pendingEvents(queue).map(({ event }) => event), ["open", "close"]);
 * ```
 *
 * @param queue The queue.
 * @returns The events with their times, earliest first. Each entry also works as a ticket.
 */
export function pendingEvents<Event>(queue: EventQueue<Event>): TimedEvent<Event>[] {
  checkQueue(queue, "pendingEvents");
  const cancelled = new Map(queue.cancelled.map(({ order, time }) => [order, time]));
  return queue.heap.filter(({ order, time }) => cancelled.get(order) !== time).sort(compare);
}

function checkQueue(queue: EventQueue<unknown>, caller: string): void {
  if (Array.isArray(queue?.heap)) return;
  throw new Slip(`${caller}() needs a queue from newEventQueue(), not ${quote(queue)}.`);
}

function checkTime(time: number, { now }: EventQueue<unknown>): number {
  if (Number.isFinite(time) && time >= now) return time + 0; // -0 would not survive JSON.
  throw new Slip(`a time must be a finite number from now (${now}) on, not ${quote(time)}.`);
}

/** Sees to it that the queue's first event is not a cancelled one. */
function dropCancelled({ heap, cancelled }: EventQueue<unknown>): void {
  while (cancelled.length > 0 && heap.length > 0) {
    const gap = compare(cancelled[0], heap[0]);
    if (gap > 0) return;
    // A ticket that comes before every event is of one that had gone when it was cancelled.
    if (gap === 0) pop(heap);
    pop(cancelled);
  }
}

function compare(a: EventTicket, b: EventTicket): number {
  return a.time - b.time || a.order - b.order;
}

/** Adds an entry at the end of a heap, and lifts it over those that come after it. */
function push<Entry extends EventTicket>(heap: Entry[], entry: Entry): void {
  let at = heap.length;
  while (at > 0) {
    const parent = (at - 1) >> 1;
    if (compare(heap[parent], entry) < 0) break;
    heap[at] = heap[parent];
    at = parent;
  }
  heap[at] = entry;
}

/** Takes a heap's first entry. The last one takes its place, and sinks to where it belongs. */
function pop<Entry extends EventTicket>(heap: Entry[]): Entry {
  const first = heap[0];
  const last = heap.pop()!;
  if (heap.length === 0) return first;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && compare(heap[child + 1], heap[child]) < 0) child++;
    if (compare(last, heap[child]) < 0) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
  return first;
}
