// Looks for a loop of states that can go on for ever, while one thread never gets on.
//
// The loop must be fair, or any thread that the scheduler overlooked would count. A thread that can
// step in every state of it must do so (weak fairness). So must one that waits for a mutex or a
// semaphore, if that is free in any state of it (strong fairness).
//
// For each thread, take the state graph less the steps in which it gets on. A strongly connected
// component is a fair loop if every thread steps in it, or has a fair reason not to. Where a thread
// passes up a free mutex, those states can be in no fair loop, and what is left is split again.
import type { Move } from "./schedule.ts";
import { ComponentFinder, StateGraph } from "./state_graph.ts";
import type { States } from "./states.ts";
import type { StepKind } from "./step.ts";

const STRONGLY_FAIR: readonly StepKind[] = ["lock", "acquire", "wake"];

/** A thread that never gets on, and how. */
export interface Starvation {
  readonly thread: number;
  /** The way to the loop, and then once round it. */
  readonly moves: readonly Move[];
  /** How many of those moves come before the loop. */
  readonly loopStart: number;
}

/** A part of the graph in which one thread does not get on. */
interface Region {
  readonly graph: StateGraph;
  readonly states: readonly number[];
  /** Whether an edge stays in the part, and does not get that thread on. */
  isInside(edge: number): boolean;
}

/** Finds starvation among all the states of a program. It waits for what `pause` returns. */
export async function findStarvation(
  states: States,
  pause: () => Promise<void> | void,
): Promise<Starvation | undefined> {
  const graph = new StateGraph(states);
  while (graph.addEdges()) {
    const pausing = pause();
    if (pausing instanceof Promise) await pausing;
  }
  const finder = new ComponentFinder(graph);
  const all = Array.from({ length: states.size }, (_, state) => state);
  let nearest: { thread: number; start: number; region: Region } | undefined;
  for (const thread of states.machine.next.keys()) {
    const isAllowed = (edge: number): boolean =>
      graph.thread(edge) !== thread || graph.isStalling(edge);
    const components = finder.find(all, isAllowed);
    while (components.length > 0) {
      await pause();
      const component = components.pop()!;
      // States are numbered breadth first, so the lowest is the nearest.
      const start = component.reduce((a, b) => Math.min(a, b));
      states.load(start);
      if (start >= (nearest?.start ?? Infinity) || states.machine.hasEnded(thread)) continue;
      const members = new Set(component);
      const isInside = (edge: number): boolean =>
        isAllowed(edge) && members.has(graph.target(edge));
      const region = { graph, states: component, isInside };
      const fair = fairStatesOf(region);
      if (fair.length === component.length) nearest = { thread, start, region };
      else for (const part of finder.find(fair, isAllowed)) components.push(part);
    }
  }
  if (nearest === undefined) return undefined;
  const way = states.movesTo(nearest.start);
  const loop = fairLoop(nearest.region, nearest.start).map((edge) => graph.move(edge));
  return { thread: nearest.thread, moves: [...way, ...loop], loopStart: way.length };
}

/** The states of a component that a fair loop within it may pass through. */
function fairStatesOf({ graph, states, isInside }: Region): readonly number[] {
  const { next } = graph.states.machine;
  const idle = new Set(next.keys());
  for (const state of states) {
    for (const edge of graph.edgesOf(state)) if (isInside(edge)) idle.delete(graph.thread(edge));
  }
  // A thread that takes no step has the same next one in all the states.
  graph.states.load(states[0]);
  let fair = states;
  for (const thread of idle) {
    const blocked = fair.filter((state) => !graph.canStep(state, thread));
    if (blocked.length === 0 || STRONGLY_FAIR.includes(next[thread].kind)) fair = blocked;
  }
  return fair;
}

/** The edges of a loop from `start` in which each thread steps or, if it never does, is blocked. */
function fairLoop(region: Region, start: number): number[] {
  const { graph, states, isInside } = region;
  const loop: number[] = [];
  const walkTo = (isGoal: (edge: number) => boolean): void => {
    const from = loop.length === 0 ? start : graph.target(loop.at(-1)!);
    for (const edge of shortestWalk(region, { from, isGoal })) loop.push(edge);
  };
  for (const thread of graph.states.machine.next.keys()) {
    const isOwn = (edge: number): boolean => graph.thread(edge) === thread && isInside(edge);
    const isBlocking = (edge: number): boolean => !graph.canStep(graph.target(edge), thread);
    const isGoal = states.some((state) => graph.edgesOf(state).some(isOwn)) ? isOwn : isBlocking;
    if (!loop.some(isGoal)) walkTo(isGoal);
  }
  if (graph.target(loop.at(-1)!) !== start) walkTo((edge) => graph.target(edge) === start);
  return loop;
}

/** The fewest edges of a region that lead from a state, and end with a goal. There must be some. */
function shortestWalk(
  { graph, isInside }: Region,
  { from, isGoal }: { from: number; isGoal(edge: number): boolean },
): number[] {
  const arrivals = new Map<number, { state: number; edge: number } | undefined>().set(
    from,
    undefined,
  );
  for (const state of arrivals.keys()) {
    for (const edge of graph.edgesOf(state).filter(isInside)) {
      if (isGoal(edge)) {
        const walk = [edge];
        for (let back = arrivals.get(state); back; back = arrivals.get(back.state)) {
          walk.push(back.edge);
        }
        return walk.reverse();
      }
      if (!arrivals.has(graph.target(edge))) arrivals.set(graph.target(edge), { state, edge });
    }
  }
  throw new Error("A strongly connected component has no way to its goal.");
}
