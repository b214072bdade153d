/* Continents of docs/games.md on threads: three of them, for three players each, with one traveller
   and respawning. The test defines the locks, EPOCHS, PLAYERS and which of those are H. */
#define LANDS 3
#define CAPACITY 3
#define GLOBAL LANDS
#define AT(place, i) land[(place) * 2 * CAPACITY + i]

byte land[LANDS * 2 * CAPACITY], length[LANDS], ring[PLAYERS], front, back, arrived, done;
bit locked[LANDS + 1], is_h[PLAYERS + 1] = { 0, TYPES };

#ifdef NONE
#define take(lock) skip
#define give(lock) skip
#else
#define take(lock) atomic { !locked[lock] -> locked[lock] = 1 }
#define give(lock) locked[lock] = 0
#endif

inline barrier() { d_step { arrived++; passed++; n = 0; i = 0; player = 0 }; arrived >= passed * LANDS }

proctype continent(byte me) {
  byte next = (me + 1) % LANDS, epoch, passed, n, i, h, player;
  for (epoch : 1 .. EPOCHS) {
    /* Three players fight two to one, and the one dies. Fewer kill nobody. */
    d_step {
      for (i : 0 .. length[me] - 1) { h = h + is_h[AT(me, i)] };
      if
      :: length[me] == 3 && (h == 1 || h == 2) ->
         for (i : 0 .. 2) {
           if
           :: is_h[AT(me, i)] == (h == 1) -> player = AT(me, i)
           :: else -> AT(me, n) = AT(me, i); n++
           fi
         };
         length[me] = 2
      :: else
      fi;
      h = 0
    };
    if
    :: player != 0 ->
       take(GLOBAL); n = back; ring[n % PLAYERS] = player; back = n + 1; give(GLOBAL)
    :: else
    fi;
    barrier();

#ifdef UNORDERED
    take(me); take(next);
#else
    take((me < next -> me : next)); take((me < next -> next : me));
#endif
    n = length[me]; player = AT(me, 0);
    for (i : 1 .. n - 1) { AT(me, i - 1) = AT(me, i) };
    length[me] = n - 1;
    n = length[next]; AT(next, n) = player; length[next] = n + 1;
    give(next); give(me);
    barrier();

    take(GLOBAL);
    n = front;
    do
    :: length[me] < CAPACITY && n < back ->
       d_step { AT(me, length[me]) = ring[n % PLAYERS]; length[me]++; n++ }
    :: else -> break
    od;
    front = n;
    give(GLOBAL);
    barrier()
  };
  done++
}

init {
  byte place, i, times[PLAYERS + 1];
  atomic {
    for (i : 0 .. PLAYERS - 1) {
      if
      :: i < LANDS * CAPACITY -> AT(i / CAPACITY, i % CAPACITY) = i + 1; length[i / CAPACITY]++
      :: else -> ring[back] = i + 1; back++
      fi
    };
    run continent(0); run continent(1); run continent(2)
  };
  done == LANDS;
  atomic {
    for (place : 0 .. LANDS - 1) { for (i : 0 .. length[place] - 1) { times[AT(place, i)]++ } };
    for (i : front .. back - 1) { times[ring[i % PLAYERS]]++ };
    for (i : 1 .. PLAYERS) { assert(times[i] == 1) }
  };
  c_code {
    printf("END");
    for (int c = 0; c < 3; c++) {
      for (int k = 0; k < now.length[c]; k++) printf(" %d", now.land[6 * c + k]);
    }
    for (int k = now.front; k < now.back; k++) printf(" %d", now.ring[k % sizeof now.ring]);
    printf("\n");
  }
}
