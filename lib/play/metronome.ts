/**
 * Makes a function that waits for the next beat. Time spent between two calls does not slow the
 * beats, and those that a stall missed are dropped, so bots never sprint to catch up.
 */
export function metronome(periodMs: number): () => Promise<void> {
  let dueMs = 0;
  return () => {
    const nowMs = performance.now();
    dueMs = Math.max(dueMs + periodMs, nowMs);
    return new Promise((resolve) => setTimeout(resolve, dueMs - nowMs));
  };
}
