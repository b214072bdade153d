// Tests what a search has assumed of a program's threads, by playing them in ways that it did not.
//
// It assumed that a folded loop leaves nothing behind in local variables. So each way through the
// thread is played again with extra rounds, which must change nothing that it does. It also assumed
// that a thread keeps nothing outside `shared`. So other threads are played between its steps.
import { seedStream, Stream } from "../../engine/stream.ts";
import { leadsTo, type Loop, MAX_OPERATIONS, withRounds } from "./loops.ts";
import type { Point } from "./point.ts";
import type { History } from "./thread_code.ts";
import type { ThreadTree } from "./thread_tree.ts";

/** Each loop is tried alone with so many extra rounds, on every way that passes it. */
const FEW_ROUNDS = [1, 2, 3];

/** How many of a thread's plays get a random mix of rounds, and the most rounds at one place. */
const MIXES = 1_500;
const MOST_MIXED_ROUNDS = 64;

/** One mix in so many is as long as a turn may be. */
const MIXES_A_LONG_ONE = 25;

/** How often in all another thread is played between a thread's steps. */
const INTERRUPTIONS = 1_000;

/** One way through a thread's tree: its last point, and the loops that start on it, in order. */
interface Way {
  readonly end: Point;
  readonly loops: readonly Loop[];
}

/** Rounds that are put into a way, at the start of their loops. All have the same head. */
type Insertion = readonly Loop[];

/**
 * Tests a thread's folded loops. It yields after each play, with any loops that it has refuted. The
 * mixes are slow, so they stop once it is known that the search must start again.
 */
export function* testLoops(tree: ThreadTree): Generator<readonly Loop[]> {
  const ways = waysOf(tree).filter(({ loops }) => loops.length > 0);
  let isRefuted = false;
  const refutedBy = (end: Point, insertions: readonly Insertion[]): Loop[] => {
    let history: History = end.history();
    for (const rounds of insertions.toReversed()) history = withRounds(history, rounds);
    if (leadsTo(end, { code: tree.code, history })) return [];
    isRefuted = true;
    return [...new Set(insertions.flat())];
  };
  for (const { end, loops } of ways) {
    for (const loop of loops) {
      for (const count of FEW_ROUNDS) yield refutedBy(end, [new Array(count).fill(loop)]);
    }
  }
  const random = new Stream(seedStream(0, 0, 0));
  for (let mix = 0; mix < MIXES && ways.length > 0 && !isRefuted; mix++) {
    const { end, loops } = random.pick(ways);
    const byHead = [...Map.groupBy(loops, ({ head }) => head).values()];
    // Short mixes are as likely as long ones, so that each short order is met.
    const most = mix % MIXES_A_LONG_ONE === 0
      ? Infinity
      : 1 + random.draw(1 + random.draw(MOST_MIXED_ROUNDS));
    yield refutedBy(end, byHead.map((kinds) => drawRounds(kinds, { most, random })));
  }
}

function drawRounds(
  kinds: readonly Loop[],
  { most, random }: { most: number; random: Stream },
): Loop[] {
  // A thread may count only one kind of round, or only the changes between some.
  const some = random.sample(kinds, 1 + random.draw(kinds.length));
  const rounds: Loop[] = [];
  for (let length = 0; rounds.length < most && length <= MAX_OPERATIONS;) {
    rounds.push(random.pick(some));
    length += rounds.at(-1)!.round.length;
  }
  return rounds;
}

/** Throws for a thread that acts otherwise now, or when others are played between its steps. */
export function* testIsolation(trees: readonly ThreadTree[]): Generator<void> {
  const ends = trees.map((tree) => waysOf(tree).map(({ end }) => end));
  for (const [thread, tree] of trees.entries()) {
    for (const end of ends[thread]) yield tree.confirm(end);
  }
  const random = new Stream(seedStream(0, 0, 1));
  let left = trees.length > 1 ? INTERRUPTIONS : 0;
  for (let thread = 0; left > 0; thread = (thread + 1) % trees.length) {
    const interrupt = (): void => {
      if (left-- <= 0) return;
      const other = (thread + 1 + random.draw(trees.length - 1)) % trees.length;
      const history = random.pick(ends[other]).history();
      trees[other].code.play({
        history: history.slice(0, random.draw(history.length + 1)),
        ahead: 1,
      });
    };
    left--;
    yield trees[thread].confirm(random.pick(ends[thread]), interrupt);
  }
}

function waysOf({ root, loops: loopsAt }: ThreadTree): Way[] {
  const ways: Way[] = [];
  const open = [{ point: root, loops: [] as readonly Loop[] }];
  for (const { point, loops: before } of open) {
    const loops = loopsAt.has(point) ? [...before, ...loopsAt.get(point)!] : before;
    const { children } = point;
    for (const child of children) open.push({ point: child, loops });
    if (children.length === 0) ways.push({ end: point, loops });
  }
  return ways;
}
