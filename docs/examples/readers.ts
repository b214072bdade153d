// Readers and writers. The first reader to enter locks the room for all readers, and the last to
// leave unlocks it. Overlapping readers can therefore starve the writer. A turnstile prevents that:
// a waiting writer holds the turnstile, so new readers queue behind the writer.
import { defineProgram, mutex, semaphore } from "@lockstep/lockstep";

export default defineProgram({
  name: "readers",
  summary: "readers and a writer share a room",
  rules: {
    readers: { kind: "whole", default: 2, min: 1, max: 6, help: "threads that read" },
    turnstile: { kind: "switch", default: false, help: "whether a writer can hold readers back" },
  },
  shared: () => ({
    inside: 0,
    isWriting: false,
    insideLock: mutex(),
    room: semaphore(1),
    turnstile: semaphore(1),
  }),
  threads: (rules) => ["Writer", ...Array<string>(rules.readers).fill("Reader")],
  repeats: true,
  run(shared, { id, rules, assert }) {
    const { insideLock, room, turnstile } = shared;

    function write(): void {
      if (rules.turnstile) turnstile.acquire();
      room.acquire();
      shared.isWriting = true;
      shared.isWriting = false;
      if (rules.turnstile) turnstile.release();
      room.release();
    }

    function read(): void {
      if (rules.turnstile) {
        turnstile.acquire();
        turnstile.release();
      }
      insideLock.acquire();
      if (++shared.inside === 1) room.acquire();
      insideLock.release();

      assert(!shared.isWriting, "nobody writes while a reader is in the room");

      insideLock.acquire();
      if (--shared.inside === 0) room.release();
      insideLock.release();
    }

    if (id === 0) write();
    else read();
  },
});
