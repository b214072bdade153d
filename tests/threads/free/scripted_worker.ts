// Workers that replace the millisecond's pause inside a turn with something certain.
import type { Linger } from "../../../lib/threads/free/player.ts";
import { type SemaphoreMemory, Semaphores } from "../../../lib/threads/free/semaphores.ts";
import { servePlayer } from "../../../lib/threads/free/serve_player.ts";
import { serve, type WorkerModule } from "../../../lib/threads/remote.ts";

const named = (name: string): WorkerModule => ({ url: import.meta.url, name });

function scripted(name: string, linger: Linger): WorkerModule {
  servePlayer(named(name), linger);
  return named(name);
}

function blockUntil(isSo: () => boolean): void {
  const sleeper = new Int32Array(new SharedArrayBuffer(4));
  for (let tries = 0; !isSo(); tries++) {
    if (tries === 60_000) throw new Error(`gave up waiting for ${isSo}`);
    Atomics.wait(sleeper, 0, 0, 1);
  }
}

/** Keeps its own room until rooms 0 and 1 are both taken. */
export const MEETS_HEAD_ON = scripted("meets head on", ({ memory: { semaphores } }) => {
  const isTaken = (room: number) => Atomics.load(semaphores.holders, room) !== 0;
  blockUntil(() => isTaken(0) && isTaken(1) || Atomics.load(semaphores.halt, 0) !== 0);
});

/** Takes no step until three actors have decided on theirs. */
export const STEPS_TOGETHER = scripted("steps together", ({ memory }) => {
  blockUntil(() => Atomics.load(memory.ticks, 0) >= 3);
});

let hasMiscounted = false;

/** Leaves every room's count too high, as lost updates can. */
export const MISCOUNTS = scripted("miscounts", ({ actors, memory: { occupants } }) => {
  if (hasMiscounted || actors[0] !== 0) return;
  hasMiscounted = true;
  for (const room of occupants.keys()) Atomics.add(occupants, room, 100);
});

/** Throws in the hunter's turn, once the ghost is blocked on the hunter's lock. */
export const FAILS = scripted("fails", ({ actors, memory: { semaphores } }) => {
  if (actors[0] === 0) return blockUntil(() => Atomics.load(semaphores.holders, 0) === 2);
  blockUntil(() => Atomics.load(semaphores.waits, 0) !== 0);
  throw new Error("out of ectoplasm");
});

/** Takes one lock when asked, and answers whether it got it. */
export const LOCKER = named("locker");

serve<{ memory: SemaphoreMemory; lock: number; actor: number }, boolean>(
  LOCKER,
  ({ memory, lock, actor }) => new Semaphores(memory).acquire(lock, actor),
);
