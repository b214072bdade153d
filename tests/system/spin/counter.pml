/* docs/examples/counter.ts */
byte count, done;
bool held;

active [WORKERS] proctype worker() {
  byte round, seen;
  for (round : 1 .. TIMES) {
#if LOCKED
    atomic { !held -> held = true }
#endif
    seen = count;
    count = seen + 1;
    held = false
  }
  atomic { done++; assert(done < WORKERS || count == WORKERS * TIMES) }
}
