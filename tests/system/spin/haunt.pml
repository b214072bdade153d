/* The haunt of docs/games.md on threads, in the house Van - Hall - Attic. Nobody reaches a limit or
   waits outside. The test defines the locks, TURNS, CAPACITY, the setup and each actor's dice. */
#define ROOMS 3
#define VAN 0
#define CASE_FILE ROOMS
#define ACTORS 3
#define DOORS(room) (room == 1 -> 2 : 1)
#define BEYOND(room, door) (room == 1 -> 2 * door : 1)

short count[ROOMS];
byte clues[ROOMS], case_file, done;
bit ghost_in[ROOMS], locked[ROOMS + 1];

/* Each actor's own. The ghost is actor 0. */
byte room_of[ACTORS], boredom[ACTORS], fear[ACTORS];
byte device[ACTORS] = { 0, DEVICES };
#define room room_of[me]

/* A die is from 0 to 599, which every bound of a draw here divides. */
short dice[ACTORS * DICE_EACH] = { DICE };
inline draw(n, into) { atomic { into = dice[me * DICE_EACH + drawn] * n / 600; drawn++ } }

inline take(lock) {
#ifndef NONE
  atomic { !locked[lock] -> locked[lock] = 1; held = held | 1 << lock }
#else
  skip
#endif
}

inline take_rooms() {
#ifdef UNORDERED
  take(room);
#endif
  if :: room > 0 -> take(room - 1) :: else fi;
#ifndef UNORDERED
  take(room);
#endif
  if :: room < ROOMS - 1 -> take(room + 1) :: else fi
}

inline free_all() {
  for (i : 0 .. ROOMS) { if :: held >> i & 1 -> locked[i] = 0 :: else fi };
  atomic { held = 0; seen = 0; to = 0; i = 0 }
}

inline walk() {
  seen = count[room]; count[room] = seen - 1;
  seen = count[to]; count[to] = seen + 1;
  assert(count[to] <= CAPACITY)
}

proctype ghost() {
  byte me = 0, drawn, held, turn, action, to, i;
  short seen;
  byte kinds[3] = { KINDS };
  for (turn : 1 .. TURNS) {
    take_rooms();
    if :: count[room] > 1 -> draw(2, action) :: else -> draw(3, action) fi;
    if
    :: action == 1 -> draw(3, to)
    :: action == 2 -> draw(DOORS(room), to); to = BEYOND(room, to)
    :: else
    fi;
    boredom[me] = (count[room] > 1 -> 0 : boredom[me] + 1);
    if
    :: action == 1 -> seen = clues[room]; clues[room] = seen | 1 << kinds[to]
    :: action == 2 && count[to] < CAPACITY -> walk(); ghost_in[room] = 0; ghost_in[to] = 1; room = to
    :: else
    fi;
    action = 0;
    free_all()
  };
  done++
}

proctype hunter(byte me) {
  byte drawn, held, turn, door, to, i, fresh, depth, trail[TURNS];
  bit returning, turns_back;
  short seen;
  for (turn : 1 .. TURNS) {
    take_rooms();
    if :: room == VAN || clues[room] != 0 -> take(CASE_FILE) :: else fi;
    atomic {
      fresh = device[me];
      if
      :: room == VAN && (returning || depth > 0) ->
         draw(6, fresh); fresh = (fresh < device[me] -> fresh : fresh + 1)
      :: else
      fi;
      if :: room == VAN || !returning -> draw(DOORS(room), door) :: else fi;
      if :: room != VAN && !returning -> draw(100, i); turns_back = i < GIVE_UP :: else fi
    };
    if
    :: atomic { ghost_in[room] -> fear[me]++; boredom[me] = 0 }
    :: atomic { !ghost_in[room] -> boredom[me]++ }
    fi;
    if :: room == VAN -> d_step { depth = 0; returning = 0; device[me] = fresh } :: else fi;
    if
    :: clues[room] >> device[me] & 1 ->
       seen = clues[room]; clues[room] = seen & ~(1 << device[me]);
       seen = case_file; case_file = seen | 1 << device[me];
       turns_back = 1
    :: else
    fi;
    d_step {
      returning = returning || turns_back && room != VAN;
      to = (returning -> trail[depth - 1] : BEYOND(room, door));
      turns_back = 0; door = 0; fresh = 0
    };
    if
    :: count[to] < CAPACITY ->
       walk();
       d_step { if :: returning -> depth-- :: else -> trail[depth] = room; depth++ fi; room = to }
    :: else
    fi;
    free_all()
  };
  done++
}

init {
  byte r;
  atomic {
    room_of[0] = GHOST_ROOM; ghost_in[GHOST_ROOM] = 1; count[GHOST_ROOM] = 1; count[VAN] = 2;
    run ghost(); run hunter(1); run hunter(2)
  };
  done == ACTORS;
  for (r : 0 .. ROOMS - 1) {
    assert(count[r] == (room_of[0] == r) + (room_of[1] == r) + (room_of[2] == r))
  };
  c_code {
    printf("END");
    for (int a = 0; a < 3; a++) printf(" %d %d %d", now.room_of[a], now.boredom[a], now.fear[a]);
    printf(" %d %d %d %d\n", now.clues[0], now.clues[1], now.clues[2], now.case_file);
  }
}
