import type { Move } from "./schedule.ts";
import type { States } from "./states.ts";
import { TrialCells } from "./trial_cells.ts";

// For each edge: the state that it leads to, the thread that steps, and whether it stalls.
const TARGET = 0;
const THREAD = 1;
const IS_STALLING = 2;
const EDGE_LENGTH = 3;

/** Every step between the states of a search that has tried them all. Edges are numbered. */
export class StateGraph {
  readonly states: States;
  /** A state's edges go from its entry here up to the next state's. */
  readonly #firstEdges: Int32Array;
  #edges = new Int32Array(EDGE_LENGTH);
  readonly #ways = new Map<number, readonly number[]>();
  readonly #trial: TrialCells;
  #added = 0;

  /** It has no edges until each state has been through `addEdges`. */
  constructor(states: States) {
    this.states = states;
    this.#firstEdges = new Int32Array(states.size + 1);
    this.#trial = new TrialCells(states.machine.memory);
  }

  /** Finds the edges of the next state, and tells whether there was one. */
  addEdges(): boolean {
    const { states, states: { machine } } = this;
    const trial = this.#trial;
    if (this.#added === states.size) return false;
    let edge = this.#firstEdges[this.#added];
    states.load(this.#added);
    for (let thread = 0; thread < machine.next.length; thread++) {
      if (!machine.canStep(thread)) continue;
      do {
        const { isStalling = false } = machine.step(thread, trial);
        const at = EDGE_LENGTH * edge;
        if (at === this.#edges.length) {
          this.#edges = new Int32Array(this.#edges.buffer.transfer(2 * this.#edges.byteLength));
        }
        this.#edges[at + TARGET] = states.add(thread, trial);
        this.#edges[at + THREAD] = thread;
        this.#edges[at + IS_STALLING] = Number(isStalling);
        if (trial.ways.some((way) => way > 0)) this.#ways.set(edge, [...trial.ways]);
        edge++;
        states.undo(thread, trial);
      } while (trial.nextWay());
    }
    this.#firstEdges[++this.#added] = edge;
    return true;
  }

  /** The first edge of a state. Its last is the one before the first of the next state. */
  firstEdge(state: number): number {
    return this.#firstEdges[state];
  }

  /** All the edges of a state. */
  edgesOf(state: number): number[] {
    const edges: number[] = [];
    for (let edge = this.firstEdge(state); edge < this.firstEdge(state + 1); edge++) {
      edges.push(edge);
    }
    return edges;
  }

  target(edge: number): number {
    return this.#edges[EDGE_LENGTH * edge + TARGET];
  }

  thread(edge: number): number {
    return this.#edges[EDGE_LENGTH * edge + THREAD];
  }

  /** Whether an edge's thread would never get on by such steps. */
  isStalling(edge: number): boolean {
    return this.#edges[EDGE_LENGTH * edge + IS_STALLING] === 1;
  }

  move(edge: number): Move {
    return { thread: this.thread(edge), ways: this.#ways.get(edge) };
  }

  /** Whether a thread can take a step in a state. */
  canStep(state: number, thread: number): boolean {
    for (let edge = this.firstEdge(state); edge < this.firstEdge(state + 1); edge++) {
      if (this.thread(edge) === thread) return true;
    }
    return false;
  }
}

/** Finds the loops of parts of a graph, by Tarjan's algorithm for strongly connected components. */
export class ComponentFinder {
  readonly #graph: StateGraph;
  /** The order in which a state was reached, from 1. It is 0 before, and -1 for a state left out. */
  readonly #order: Int32Array;
  /** The earliest open state that each is known to lead back to. */
  readonly #lowest: Int32Array;
  readonly #nextEdge: Int32Array;

  constructor(graph: StateGraph) {
    const { size } = graph.states;
    this.#graph = graph;
    this.#order = new Int32Array(size).fill(-1);
    this.#lowest = new Int32Array(size);
    this.#nextEdge = new Int32Array(size);
  }

  /** The largest sets of these states in which the allowed edges lead from each to all, and back. */
  find(states: readonly number[], isAllowed: (edge: number) => boolean): number[][] {
    const graph = this.#graph;
    const order = this.#order;
    const lowest = this.#lowest;
    const nextEdge = this.#nextEdge;
    const components: number[][] = [];
    const path: number[] = [];
    const open: number[] = [];
    let reached = 0;
    const enter = (state: number): void => {
      order[state] = lowest[state] = ++reached;
      nextEdge[state] = graph.firstEdge(state);
      path.push(state);
      open.push(state);
    };
    const leadsToItself = (state: number): boolean =>
      graph.edgesOf(state).some((edge) => graph.target(edge) === state && isAllowed(edge));

    for (const state of states) order[state] = 0;
    for (const root of states) {
      if (order[root] === 0) enter(root);
      while (path.length > 0) {
        const state = path.at(-1)!;
        if (nextEdge[state] < graph.firstEdge(state + 1)) {
          const edge = nextEdge[state]++;
          const target = graph.target(edge);
          if (order[target] < 0 || !isAllowed(edge)) continue;
          if (order[target] === 0) enter(target);
          else lowest[state] = Math.min(lowest[state], order[target]);
          continue;
        }
        path.pop();
        if (lowest[state] < order[state]) {
          lowest[path.at(-1)!] = Math.min(lowest[path.at(-1)!], lowest[state]);
          continue;
        }
        const component = open.splice(open.lastIndexOf(state));
        for (const member of component) order[member] = -1;
        if (component.length > 1 || leadsToItself(state)) components.push(component);
      }
    }
    return components;
  }
}
