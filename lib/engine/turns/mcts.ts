// Monte Carlo tree search (MCTS), by the method known as UCT.
//
// The search judges a move by playing the game to its end many times. One such play is a rollout:
//
// 1. Selection. From the present position it follows moves that it has tried before. Each seat takes
//    the move with the highest upper bound, mean + c * sqrt(ln(offers) / visits), where the mean is
//    of that seat's own results. So good moves get most visits, and no move is given up for good.
// 2. Expansion. At the first position that has a move not yet tried, one such joins the tree.
// 3. Simulation. From there all seats move at random until the game is over.
// 4. Backpropagation. Each move on the way down is credited with the result of the seat that made
//    it. Nothing assumes two seats, that they alternate, or that one's gain is another's loss.
//
// The move with the most visits is then played. With c = sqrt(2) the bound is meant for results from
// 0 to 1, so c is multiplied by the range of the seat's results so far, and a score's scale is of no
// account.
//
// The tree holds moves and no states: each rollout starts from a new state and plays its moves on
// it. Where the game hides something, that state is a new guess, so the tree's figures are averages
// over all that the seat cannot tell apart (single-observer information set MCTS). A move may then be
// legal on one visit and not on the next, so `offers` counts only the visits on which it was legal.
// Where nothing is hidden, a move leads to a node for each way that its dice fell, so that later
// moves can depend on them.
//
// Sources:
// - Kocsis and Szepesvári, "Bandit based Monte-Carlo planning", 2006.
// - Sturtevant, "An analysis of UCT in multi-player games", 2008.
// - Cowling, Powley and Whitehouse, "Information set Monte Carlo tree search", 2012.
// - OpenSpiel's open_spiel/algorithms/mcts.h, which also has each seat look to its own result alone.
import type { State } from "../data.ts";
import { log } from "../math.ts";
import { copyData } from "../plain_data.ts";
import { seedStream, Stream } from "../stream.ts";
import { Dice } from "./dice.ts";
import type { ForwardModel } from "./forward_model.ts";
import { isSame } from "./moves.ts";

const EXPLORATION = Math.SQRT2;

// Rolls beyond this many different ones share a node, as a node that is seldom met learns nothing.
const MAX_ROLLS = 36;

// The tree stops growing here, at a few hundred megabytes.
const MAX_EDGES = 1_000_000;

/** How much a search does, and from which seed. */
export interface SearchOptions {
  readonly rollouts: number;
  /** The moves after which a rollout is measured as it stands. */
  readonly depth: number;
  readonly seed: number;
  /** In the first rollout and one in so many, the imagined state and the measures are checked. */
  readonly checkEvery: number;
}

/** Returns the best of the legal moves in the model's knowledge. */
export function search(model: ForwardModel, options: SearchOptions): unknown {
  const tree = new Tree(model, options);
  for (let done = 0; done < options.rollouts; done++) {
    tree.rollOut({ isChecked: done % options.checkEvery === 0 });
  }
  return tree.bestMove();
}

/** A seat's move from a node, with what has come of it. */
class Edge {
  readonly seat: number;
  readonly move: unknown;
  offers = 0;
  visits = 0;
  mean = 0;
  /** 1 / sqrt(visits), which is read far more often than it changes. */
  doubt = 0;
  #next?: Node;
  #byRoll?: Map<number, Node>;

  constructor(seat: number, move: unknown) {
    this.seat = seat;
    this.move = copyData(move);
  }

  /** The node that it leads to. A roll of 0 stands for no dice, or for dice that are not told apart. */
  nodeAfter(roll: number): Node {
    if (roll !== 0) {
      const nodes = this.#byRoll ??= new Map();
      if (!nodes.has(roll) && nodes.size < MAX_ROLLS) nodes.set(roll, new Node());
      if (nodes.has(roll)) return nodes.get(roll);
    }
    return this.#next ??= new Node();
  }

  credit(result: number): void {
    this.visits++;
    this.mean += (result - this.mean) / this.visits;
    this.doubt = 1 / Math.sqrt(this.visits);
  }
}

/** The positions that one line of moves leads to. */
class Node {
  /** The edges of the first visit's moves. In many games every visit has the same. */
  #usual?: Edge[];
  /** All the edges, by seat and move, once a visit has had other moves. */
  #bySeat?: Map<unknown, Edge>[];
  /** The usual edges, unless a move is an object, which must be taken from the state that it is for. */
  plainEdges?: Edge[];

  /** Whether it has no edges yet. */
  get isBare(): boolean {
    return this.#usual === undefined;
  }

  /** An edge for each of these moves, in their order. `made` counts the new ones. */
  edgesOf(seat: number, { moves, made }: { moves: readonly unknown[]; made: Count }): Edge[] {
    if (this.#usual === undefined) {
      made.count += moves.length;
      this.#usual = moves.map((move) => new Edge(seat, move));
      if (moves.every((move) => typeof move !== "object")) this.plainEdges = this.#usual;
      return this.#usual;
    }
    if (this.#isUsual(seat, moves)) return this.#usual;
    if (this.#bySeat === undefined) {
      this.#bySeat = [];
      this.#bySeat[this.#usual[0].seat] = new Map(
        this.#usual.map((edge) => [keyOf(edge.move), edge]),
      );
    }
    const known = this.#bySeat[seat] ??= new Map();
    return moves.map((move) => {
      const key = keyOf(move);
      if (!known.has(key)) {
        made.count++;
        known.set(key, new Edge(seat, move));
      }
      return known.get(key)!;
    });
  }

  #isUsual(seat: number, moves: readonly unknown[]): boolean {
    const edges = this.#usual!;
    if (edges.length !== moves.length || edges[0].seat !== seat) return false;
    for (let i = 0; i < moves.length; i++) {
      if (edges[i].move !== moves[i] && !isSame(edges[i].move, moves[i])) return false;
    }
    return true;
  }
}

interface Count {
  count: number;
}

function keyOf(move: unknown): unknown {
  return typeof move === "object" ? JSON.stringify(move) : move;
}

class Tree {
  readonly #model: ForwardModel;
  readonly #depth: number;
  readonly #random: Stream;
  readonly #dice: Dice;
  readonly #root = new Node();
  readonly #edges: Count = { count: 0 };
  /** The edges of the seat's real moves. */
  readonly #choices: readonly Edge[];
  /** Each seat's worst and best result so far. */
  readonly #worst: Float64Array;
  readonly #best: Float64Array;

  constructor(model: ForwardModel, { depth, seed }: SearchOptions) {
    const { seats, seat, moves } = model.knowledge;
    this.#model = model;
    this.#depth = depth;
    this.#random = new Stream(seedStream(seed, 0, 0));
    this.#dice = new Dice(seedStream(seed, 0, 1));
    this.#choices = this.#root.edgesOf(seat, { moves, made: this.#edges });
    this.#worst = new Float64Array(seats).fill(Infinity);
    this.#best = new Float64Array(seats).fill(-Infinity);
  }

  rollOut(options: { isChecked: boolean }): void {
    const model = this.#model;
    const state = model.imagine(this.#random, options);
    const path = this.#descend(state);
    this.#playAtRandom(state, this.#depth - path.length);
    const results = model.resultsOf(model.measure(state, options));
    for (let seat = 0; seat < results.length; seat++) {
      this.#worst[seat] = Math.min(this.#worst[seat], results[seat]);
      this.#best[seat] = Math.max(this.#best[seat], results[seat]);
    }
    for (const edge of path) edge.credit(results[edge.seat]);
  }

  /** The move with the most visits, and of those the best mean. A tie is drawn for. */
  bestMove(): unknown {
    const shuffled = this.#random.shuffle([...this.#choices]);
    return shuffled.reduce((best, edge) =>
      (edge.visits - best.visits || edge.mean - best.mean) > 0 ? edge : best
    ).move;
  }

  /** Plays moves of the tree on a state, up to the first that is new, and returns their edges. */
  #descend(state: State): Edge[] {
    const model = this.#model;
    const dice = this.#dice;
    const { hasSecrets } = model;
    const path: Edge[] = [];
    let node = this.#root;
    dice.hasDrawn = false;
    while (path.length < this.#depth) {
      // Without secrets or chance so far, a node is one position, and its moves are known.
      let edges = hasSecrets || dice.hasDrawn ? undefined : node.plainEdges;
      let moves: readonly unknown[] | undefined;
      if (edges === undefined) {
        if (model.isOver(state)) break;
        const seat = model.toMove(state);
        moves = model.legalMoves(state);
        edges = node.edgesOf(seat, { moves, made: this.#edges });
      }
      const chosen = this.#select(edges);
      const edge = edges[chosen];
      path.push(edge);
      dice.roll = 0;
      model.play(state, { seat: edge.seat, move: moves?.[chosen] ?? edge.move, random: dice });
      if (edge.visits === 0) break;
      // Dice that a seat may not see must not steer its later moves.
      node = edge.nodeAfter(hasSecrets ? 0 : dice.roll);
      if (this.#edges.count > MAX_EDGES && node.isBare) break;
    }
    return path;
  }

  /** The position of an edge that has not been tried, or else of that with the highest bound. */
  #select(edges: readonly Edge[]): number {
    const { seat } = edges[0];
    const weight = EXPLORATION * (this.#best[seat] - this.#worst[seat] || 1);
    let chosen = 0;
    let highest = -Infinity;
    let untried = 0;
    for (let i = 0; i < edges.length; i++) {
      const edge = edges[i];
      const bound = edge.mean + weight * edge.doubt * rootOfLog(++edge.offers);
      if (edge.visits === 0) untried++;
      else if (bound > highest) {
        highest = bound;
        chosen = i;
      }
    }
    if (untried === 0) return chosen;
    let skipped = this.#random.draw(untried);
    return edges.findIndex((edge) => edge.visits === 0 && skipped-- === 0);
  }

  #playAtRandom(state: State, mostMoves: number): void {
    const model = this.#model;
    const random = this.#random;
    for (let played = 0; played < mostMoves && !model.isOver(state); played++) {
      const seat = model.toMove(state);
      const moves = model.legalMoves(state);
      model.play(state, { seat, move: moves[random.draw(moves.length)], random });
    }
  }
}

const rootsOfLogs: number[] = [0];

/** sqrt(ln(count)), from a table that grows as it is needed. */
function rootOfLog(count: number): number {
  while (rootsOfLogs.length <= count) rootsOfLogs.push(Math.sqrt(log(rootsOfLogs.length)));
  return rootsOfLogs[count];
}
