// A queue at a counter, in continuous time. Customers arrive at random, wait in one line, and are
// served in turn. With one clerk this is the M/M/1 queue. A tick is a minute.
import {
  defineGame,
  type EventQueue,
  newEventQueue,
  type Random,
  scheduleEvent,
  takeEventsUntil,
} from "@lockstep/lockstep";

// How many customers the picture puts in a row.
const ROW = 12;

interface Shop {
  events: EventQueue<"arrival" | "departure">;
  /** When each waiting customer arrived, from the front of the line to its back. */
  line: number[];
  busyClerks: number;
  /** The running totals from which the measures are computed. */
  totals: Totals;
}

interface Totals {
  /** The totals cover the time from `from` to `to`. */
  from: number;
  to: number;
  customerMinutes: number;
  clerkMinutes: number;
  waitedMinutes: number;
  served: number;
  turnedAway: number;
}

interface Step {
  rules: { gap: number; service: number; clerks: number; room: number };
  random: Random;
}

function newTotals(now: number): Totals {
  const minutes = { customerMinutes: 0, clerkMinutes: 0, waitedMinutes: 0 };
  return { from: now, to: now, ...minutes, served: 0, turnedAway: 0 };
}

/** Adds the time since the last event to the totals. Nobody came or went in that time. */
function addUpTime({ events, line, busyClerks, totals }: Shop): void {
  const minutes = events.now - totals.to;
  totals.customerMinutes += minutes * (line.length + busyClerks);
  totals.clerkMinutes += minutes * busyClerks;
  totals.to = events.now;
}

function expectCustomer({ events }: Shop, { rules, random }: Step): void {
  scheduleEvent(events, { after: random.exponential(rules.gap), event: "arrival" });
}

function arrive(shop: Shop, step: Step): void {
  if (shop.line.length < step.rules.room) shop.line.push(shop.events.now);
  else shop.totals.turnedAway += 1;
  expectCustomer(shop, step);
}

function serveNext(shop: Shop, { rules, random }: Step): void {
  const arrivedAt = shop.line.shift()!;
  shop.totals.waitedMinutes += shop.events.now - arrivedAt;
  shop.totals.served += 1;
  shop.busyClerks += 1;
  scheduleEvent(shop.events, { after: random.exponential(rules.service), event: "departure" });
}

export default defineGame({
  name: "queue",
  summary: "customers queue at a counter, and a tick is a minute",
  rules: {
    gap: { kind: "real", default: 1, min: 0.01, max: 100, help: "mean minutes between arrivals" },
    service: { kind: "real", default: 0.75, min: 0, max: 100, help: "mean minutes to serve one" },
    clerks: { kind: "whole", default: 1, min: 1, max: 12, help: "clerks at the counter" },
    room: { kind: "whole", default: 1_000, min: 1, max: 10_000, help: "most who can wait" },
    warmUp: { kind: "whole", default: 200, min: 0, max: 1_000_000, help: "minutes not measured" },
    minutes: { kind: "whole", default: 2_000, min: 1, max: 1_000_000, help: "minutes measured" },
  },
  measures: { wait: "real", customers: "real", busy: "real", turned_away: "whole" },

  setup(step): Shop {
    const shop: Shop = { events: newEventQueue(), line: [], busyClerks: 0, totals: newTotals(0) };
    expectCustomer(shop, step);
    return shop;
  },

  apply(shop, step) {
    for (const event of takeEventsUntil(shop.events, shop.tick)) {
      addUpTime(shop);
      if (event === "arrival") arrive(shop, step);
      if (event === "departure") shop.busyClerks -= 1;
      if (shop.line.length > 0 && shop.busyClerks < step.rules.clerks) serveNext(shop, step);
    }
    addUpTime(shop);
    // Discard the warm-up period: the shop opens empty, so the first waits are unusually short.
    if (shop.tick === step.rules.warmUp) shop.totals = newTotals(shop.events.now);
  },

  isOver: ({ tick }, { warmUp, minutes }) => tick >= warmUp + minutes,

  measure({ totals }, { clerks }) {
    const minutes = totals.to - totals.from;
    return {
      wait: totals.served > 0 ? totals.waitedMinutes / totals.served : null,
      customers: minutes > 0 ? totals.customerMinutes / minutes : null,
      busy: minutes > 0 ? totals.clerkMinutes / minutes / clerks : null,
      turned_away: totals.turnedAway,
    };
  },

  describeMeasure: (name) =>
    ({
      wait: "mean minutes in the line",
      customers: "mean number in the shop, waiting or being served",
      busy: "share of the clerks' time spent serving",
      turned_away: "customers who found no room",
    })[name],

  frame({ line, busyClerks }, { clerks }) {
    const desks = Array.from({ length: clerks }, (_, x) => {
      return { x, y: 0, kind: x < busyClerks ? "busy clerk" : "idle clerk" };
    });
    const waiting = line.map((_, place) => {
      return { x: place % ROW, y: 1 + Math.floor(place / ROW), kind: "waiting" };
    });
    const legend = { waiting: "blue", "busy clerk": "orange", "idle clerk": "grey" };
    return { points: [...desks, ...waiting], width: ROW - 1, height: 3, legend };
  },
});
