// Differential evolution (Storn and Price) on more and more runs, then successive halving (Karnin,
// Koren and Somekh) among its best points. It knows no game: `evaluate` plays.
import { pow } from "../../engine/math/power.ts";
import { log2 } from "../../engine/math.ts";
import type { Random } from "../../engine/stream.ts";
import { haltonPoints } from "../halton.ts";
import { type Dimension, type Point, pointAt } from "../rule_space.ts";

/** How good a point is, as far as its runs tell. */
export interface Score {
  /** Less is better. */
  readonly loss: number;
  /** How far luck may have moved the loss. */
  readonly margin: number;
  /** Whether more runs would only add digits that nobody needs. */
  readonly isPrecise: boolean;
  /** Whether it is surely good enough to stop at. */
  readonly isGoodEnough: boolean;
}

/** What a search is given. */
export interface SearchRequest {
  readonly start: Point;
  /** The most runs to play; at least 10. */
  readonly budget: number;
  readonly random: Random;
  isLegal(point: Point): boolean;
  /** Scores each point on that many runs. A point that is left out does not come back. */
  evaluate(points: readonly Point[], runs: number): Promise<Score[]>;
}

/** What a search found. */
export interface Found {
  readonly point: Point;
  /** Whether several points were tried and none did better or worse, so that any would do. */
  readonly isFlat: boolean;
}

const KEPT = 32;
const CHILDREN = 32;
const FIRST_POINTS_A_DIMENSION = 32;
const FIRST_RUNS = 2;
const MAX_ROUNDS = 500;
const TRIES_A_POINT = 20;

// How the runs of a point grow when luck hides which is better, and while all have done alike.
const GROWTH = 1.25;
const FLAT_GROWTH = 2;

// The parts of the budget that the first points may take, and that evolution may have taken.
const FIRST_SHARE = 0.2;
const EVOLUTION_SHARE = 0.7;

/** The best point found. `start` is a legal one, so that there is always some. */
export async function search(
  dimensions: readonly Dimension[],
  { start, budget, random, isLegal, evaluate }: SearchRequest,
): Promise<Found> {
  const population = new Population(evaluate);
  const halton = haltonPoints(dimensions.length, random);
  let drawn = 0;
  let runs = FIRST_RUNS;
  const anywhere = (): Point => {
    const place = halton(drawn++);
    return pointAt(random.draw(3) === 0 ? logarithmic(place, dimensions) : place, dimensions);
  };
  const child = (): Point =>
    population.isFlat || random.draw(12) === 0
      ? anywhere()
      : breed(population.points, { dimensions, random });

  const count = Math.min(FIRST_POINTS_A_DIMENSION * dimensions.length, FIRST_SHARE * budget / runs);
  await population.rank([start, ...newPoints(anywhere, { count, known: [start], isLegal })], runs);

  for (let round = 0; round < MAX_ROUNDS && !population.best.isGoodEnough; round++) {
    const children = newPoints(child, { count: CHILDREN, known: population.points, isLegal });
    if (population.spent + population.costOf(children, runs) > EVOLUTION_SHARE * budget) break;
    await population.rank(children, runs);
    if (population.isFlat) {
      // What would tell the points apart may be rare, or lie where no point has been.
      runs *= FLAT_GROWTH;
      continue;
    }
    const { best, middle, points } = population;
    const isStalled = !points.slice(0, KEPT / 4).some((point) => children.includes(point));
    if (isStalled && best.isPrecise) break;
    // More runs cost more, so they are added only when luck hides which points are better.
    const isClear = middle.loss - best.loss > best.margin / 2;
    if (!best.isPrecise && (isStalled || !isClear)) runs = Math.ceil(runs * GROWTH);
  }

  while (population.points.length > 1 && !population.isSettled) {
    const { length } = population.points;
    const share = (budget - population.spent) / Math.ceil(log2(length));
    await population.rank([], population.runs + Math.floor(share / length));
    population.keep(Math.ceil(length / 2));
  }
  return { point: population.points[0], isFlat: population.isFlat && population.hasHadRivals };
}

/** The best points so far, best first. All have as many runs. */
class Population {
  /** The runs of each point. */
  runs = 0;
  /** The runs of all points, those that were dropped included. */
  spent = 0;
  /** Whether every point that had a loss at all has had the same. */
  isFlat = true;
  /** Whether it has ever held more than one point. */
  hasHadRivals = false;
  #firstLoss?: number;
  #ranked: (Score & { point: Point })[] = [];
  readonly #evaluate: SearchRequest["evaluate"];

  constructor(evaluate: SearchRequest["evaluate"]) {
    this.#evaluate = evaluate;
  }

  get points(): Point[] {
    return this.#ranked.map(({ point }) => point);
  }

  get best(): Score {
    return this.#ranked[0];
  }

  get middle(): Score {
    return this.#ranked[this.#ranked.length >> 1];
  }

  /** Whether more runs of these points would not change the pick. */
  get isSettled(): boolean {
    return this.best.isGoodEnough || (this.best.isPrecise && !this.isFlat);
  }

  /** How many runs `rank` would play. */
  costOf(added: readonly Point[], runs: number): number {
    return added.length * runs + this.#ranked.length * (runs - this.runs);
  }

  /** Brings its own points and the added ones up to that many runs, and keeps the best. */
  async rank(added: readonly Point[], runs: number): Promise<void> {
    const points = [...this.points, ...added];
    const scores = await this.#evaluate(points, runs);
    this.spent += this.costOf(added, runs);
    this.runs = runs;
    this.hasHadRivals ||= points.length > 1;
    for (const { loss } of scores.filter(({ loss }) => loss < Infinity)) {
      if (loss !== (this.#firstLoss ??= loss)) this.isFlat = false;
    }
    this.#ranked = scores.map((score, i) => ({ ...score, point: points[i] }))
      .sort((a, b) => a.loss - b.loss || 0);
    this.keep(KEPT);
  }

  keep(count: number): void {
    this.#ranked = this.#ranked.slice(0, count);
  }
}

/** A place on logarithmic scales: in a range like 1..10000, little may change after the start. */
function logarithmic(place: readonly number[], dimensions: readonly Dimension[]): number[] {
  return dimensions.map(({ count, isOrdered }, i) =>
    isOrdered ? (pow(count + 1, place[i]) - 1) / count : place[i]
  );
}

/** Up to `count` proposed points that are legal and not known. */
function newPoints(
  propose: () => Point,
  { count, known, isLegal }: {
    count: number;
    known: readonly Point[];
    isLegal(at: Point): boolean;
  },
): Point[] {
  const seen = new Set(known.map(String));
  const points: Point[] = [];
  for (let tries = 0; points.length < count && tries < TRIES_A_POINT * count; tries++) {
    const point = propose();
    if (!seen.has(String(point)) && isLegal(point)) points.push(point);
    seen.add(String(point));
  }
  return points;
}

/** One of the better parents, moved by a part of the difference between two others. */
function breed(
  parents: readonly Point[],
  { dimensions, random }: { dimensions: readonly Dimension[]; random: Random },
): Point {
  const any = (): number => random.draw(parents.length);
  const base = parents[Math.min(any(), any())];
  const from = parents[any()];
  const to = parents[any()];
  const weight = 0.3 + random.float();
  return dimensions.map(({ count, isOrdered }, i) => {
    const isMutated = random.draw(2 * dimensions.length) === 0;
    if (!isOrdered) return isMutated ? random.draw(count) : base[i];
    const at = base[i] + weight * (to[i] - from[i]) + (isMutated ? jump(count, random) : 0);
    return Math.max(0, Math.min(count - 1, Math.round(at)));
  });
}

/** From one step to a quarter of all, so that parents who all agree can still be left behind. */
function jump(count: number, random: Random): number {
  const halvings = 2 + random.draw(Math.ceil(log2(count + 1)));
  return (random.draw(2) === 0 ? 1 : -1) * Math.ceil(count / 2 ** halvings);
}
