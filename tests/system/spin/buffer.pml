/* docs/examples/buffer.ts */
#define THREADS (PRODUCERS + CONSUMERS)
#define IS_PRODUCER (_pid < PRODUCERS)

short items;
bool held;
bool asleep[THREADS];
byte sleepers;

active [THREADS] proctype member() {
  byte other, left;
  do
  :: atomic { !held -> held = true }
     do
     :: items == (IS_PRODUCER -> CAPACITY : 0) ->
        atomic { held = false; asleep[_pid] = true; sleepers++ }
        atomic { !asleep[_pid] && !held -> held = true }
#if !WHILE
        break
#endif
     :: else -> break
     od;
     items = items + (IS_PRODUCER -> 1 : -1);
     assert(items >= 0 && items <= CAPACITY);
     atomic {
#if BROADCAST
       for (other : 0 .. THREADS - 1) { asleep[other] = false }
       sleepers = 0;
#else
       /* Skips any number of the sleepers but the last, and wakes the next. */
       left = sleepers;
       do
       :: left == 0 -> break
       :: left > 0 && !asleep[other] -> other++
       :: left > 1 && asleep[other] -> other++; left--
       :: left > 0 && asleep[other] -> asleep[other] = false; sleepers--; left = 0
       od;
#endif
       other = 0
     }
     held = false
  od
}
