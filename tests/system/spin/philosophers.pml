/* docs/examples/philosophers.ts */
#define RIGHT ((_pid + 1) % SEATS)
#define FIRST (ORDERED && RIGHT < _pid -> RIGHT : _pid)
#define SECOND (_pid + RIGHT - FIRST)

bool held[SEATS];

active [SEATS] proctype philosopher() {
  do
  :: d_step { !held[FIRST] -> held[FIRST] = true }
     d_step { !held[SECOND] -> held[SECOND] = true }
     held[SECOND] = false;
     held[FIRST] = false
  od
}
