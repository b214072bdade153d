// A model whose one measure holds what every way to draw, every network and a queue of events give.
import {
  addLink,
  cancelEvent,
  defineGame,
  linksOf,
  networkFromEdges,
  newEventQueue,
  nextEventTime,
  pendingEvents,
  preferentialNetwork,
  randomNetwork,
  removeLink,
  scheduleEvent,
  smallWorldNetwork,
  takeEvent,
  takeEventsUntil,
} from "@lockstep/lockstep";

function draws(random) {
  return Array.from({ length: 100 }, (_, i) => [
    random.chance(0.5),
    random.between(-i, 1e12),
    random.exponential(i),
    random.poisson(i / 4),
    random.poisson(1e13 * i),
    random.binomial(i, 0.3),
    random.binomial(1e13 * i, 0.7),
    random.weighted("abc", [1, i, 0.5]),
    random.sample("abcdef", 2),
  ]);
}

function networks(random) {
  const own = networkFromEdges([{ from: "a", to: "b" }, { from: "c", to: "b" }]);
  addLink(own, [0, 2]);
  removeLink(own, [0, 1]);
  return [
    own,
    randomNetwork(random, { nodes: 100, degree: 3 }),
    smallWorldNetwork(random, { nodes: 100, degree: 4, rewiring: 0.2 }),
    preferentialNetwork(random, { nodes: 100, linksPerNode: 2 }),
  ].map((network) => linksOf(network));
}

function events(random) {
  const queue = newEventQueue();
  for (let event = 0; event < 50; event++) {
    const ticket = scheduleEvent(queue, { after: random.exponential(1), event });
    if (event % 3 === 0) cancelEvent(queue, ticket);
  }
  const early = [...takeEventsUntil(queue, 1)];
  return [early, takeEvent(queue), nextEventTime(queue), pendingEvents(queue)];
}

export const kit = defineGame({
  name: "kit",
  rules: {},
  measures: { all: "text" },
  setup: ({ random }) => ({
    all: JSON.stringify([draws, networks, events].map((of) => of(random))),
  }),
  apply() {},
  isOver: () => true,
  measure: ({ all }) => ({ all }),
});
