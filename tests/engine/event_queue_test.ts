import assert from "node:assert/strict";
import * as fc from "fast-check";
import { findUnplain } from "../../lib/engine/plain_data.ts";
import {
  cancelEvent,
  newEventQueue,
  nextEventTime,
  pendingEvents,
  scheduleEvent,
  takeEvent,
  takeEventsUntil,
} from "../../mod.ts";

Deno.test("a queue agrees with a sorted list, through ties, cancellations and copies by JSON", async () => {
  const actions = ["after", "after", "after", "at", "at", "take", "cancel", "cancel", "copy"];
  const steps = fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat(999)), {
    maxLength: 150,
    size: "max",
  });
  const property = fc.property(steps, (steps) => {
    let queue = newEventQueue();
    let list = [];
    let now = 0;
    const tickets = [];
    for (const [action, number] of steps) {
      if (action === "after" || action === "at") {
        const delay = number % 6 / 2;
        const event = tickets.length;
        const due = action === "at" ? now + delay : delay;
        tickets.push(scheduleEvent(queue, { [action]: due, event }));
        // A stable sort leaves ties in the order of their arrival.
        list = [...list, { time: now + delay, order: event, event }].sort((a, b) =>
          a.time - b.time
        );
      } else if (action === "take") {
        const first = list.shift();
        now = first?.time ?? now;
        assert.equal(takeEvent(queue), first?.event);
      } else if (action === "cancel" && tickets.length > 0) {
        cancelEvent(queue, tickets[number % tickets.length]);
        list = list.filter(({ event }) => event !== number % tickets.length);
      } else queue = JSON.parse(JSON.stringify(queue));
      assert.deepEqual([queue.now, nextEventTime(queue)], [now, list[0]?.time ?? Infinity]);
    }
    assert.equal(findUnplain(queue, "queue"), undefined);
    assert.deepEqual(pendingEvents(queue), list);
    assert.deepEqual([...takeEventsUntil(queue, 999)], list.map(({ event }) => event));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

Deno.test("a loop takes the events up to and at its time, with those that it schedules", () => {
  const queue = newEventQueue();
  for (const [at, event] of [[2, "c"], [1, "a"], [1, "b"], [2.5, "late"]]) {
    scheduleEvent(queue, { at, event });
  }
  const seen = [];
  for (const event of takeEventsUntil(queue, 2)) {
    seen.push(`${event}@${queue.now}`);
    if (event === "a") scheduleEvent(queue, { after: 0, event: "at once" });
  }
  assert.deepEqual(seen, ["a@1", "b@1", "at once@1", "c@2"]);
  assert.deepEqual([[...takeEventsUntil(queue, 2.25)], queue.now], [[], 2.25]);
  for (const _ of takeEventsUntil(queue, 9)) break;
  assert.equal(queue.now, 2.5);
});

Deno.test("the clock stays ahead if a loop takes a later event itself", () => {
  const queue = newEventQueue();
  for (const at of [1, 5]) scheduleEvent(queue, { at, event: null });
  for (const _ of takeEventsUntil(queue, 2)) takeEvent(queue);
  assert.equal(queue.now, 5);
});

Deno.test("cancelled events that are far off do not pile up", () => {
  const queue = newEventQueue();
  for (let at = 0; at < 10; at++) scheduleEvent(queue, { at, event: "kept" });
  for (let i = 0; i < 1000; i++) {
    cancelEvent(queue, scheduleEvent(queue, { at: 1e9, event: "timeout" }));
    assert.ok(queue.heap.length + queue.cancelled.length <= 30);
  }
  assert.equal(pendingEvents(queue).length, 10);
});

Deno.test("a call that makes no sense is refused, and leaves the queue as it was", () => {
  const queue = newEventQueue();
  scheduleEvent(queue, { at: 3, event: "a" });
  takeEvent(queue);
  const before = structuredClone(queue);
  const event = "b";
  const cases = [
    [() => scheduleEvent(queue, { at: 2, event }), /from now \(3\) on, not 2/],
    [() => scheduleEvent(queue, { at: Infinity, event }), /finite .* not Infinity/],
    [() => scheduleEvent(queue, { after: -1e-300, event }), /delay .* from 0 up, not -1e-300/],
    [() => scheduleEvent(queue, { after: "1", event }), /delay .* not "1"/],
    [() => scheduleEvent(queue, { after: NaN, event }), /delay .* not NaN/],
    [() => scheduleEvent(queue, { after: 1, at: 4, event }), /needs { after, event } or { at,/],
    [() => scheduleEvent(queue, { event }), /needs { after, event }/],
    [() => scheduleEvent(queue, { after: 1 }), /not {"after":1}/],
    [() => scheduleEvent(queue, { after: 1, event, priority: 1 }), /no option "priority"/],
    [() => scheduleEvent(queue, 4, event), /called scheduleEvent\(\.\.\., 4, "b"\)/],
    [() => scheduleEvent(queue, { after: 1 }, event), /it takes the queue, and then/],
    [
      () => scheduleEvent([], { after: 1, event }),
      /needs a queue from newEventQueue\(\), not \[\]/,
    ],
    [() => cancelEvent(queue, null), /needs a ticket from scheduleEvent\(\), not null/],
    [() => cancelEvent(queue, { time: 4, order: 1 }), /needs a ticket/],
    [() => cancelEvent({ time: 3, order: 0 }), /cancelEvent\(\) needs a queue/],
    [() => takeEvent(queue, 5), /takeEventsUntil\(queue, time\) stops at a time/],
    [() => takeEvent(), /takeEvent\(\) needs a queue/],
    [() => nextEventTime({}), /nextEventTime\(\) needs a queue/],
    [() => pendingEvents({}), /pendingEvents\(\) needs a queue/],
    [() => [...takeEventsUntil({}, 4)], /takeEventsUntil\(\) needs a queue/],
    [() => [...takeEventsUntil(queue, 2)], /from now \(3\) on, not 2/],
    [() => [...takeEventsUntil(queue)], /not undefined/],
    [() => newEventQueue(5), /its clock starts at 0/],
  ];
  for (const [call, message] of cases) assert.throws(call, message);
  assert.deepEqual(queue, before);
});
