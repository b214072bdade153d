/* Collect of docs/games.md on threads: two random bots on a full board of 3 by 3, which they do not
   clear. The test defines the locks, TICKS, and each player's moves: up, down, left, right. */
#define SIZE 3

byte moves[2 * TICKS] = { MOVES };
byte square[2] = { 0, 8 };
byte score[2], message[2], sent[2], tick = 1, done;
bit item[9] = { 0, 1, 1, 1, 1, 1, 1, 1, 0 };

inline serve(seat, move) {
  at = square[seat];
  if
  :: move == 0 && at >= SIZE -> at = at - SIZE
  :: move == 1 && at < SIZE * (SIZE - 1) -> at = at + SIZE
  :: move == 2 && at % SIZE > 0 -> at--
  :: move == 3 && at % SIZE < SIZE - 1 -> at++
  :: else
  fi;
  square[seat] = at;
  if :: item[at] -> item[at] = 0; score[seat]++ :: else fi
}

proctype player(byte me) {
  byte turn, at;
  for (turn : 1 .. TICKS) {
#ifdef NONE
    serve(me, moves[me * TICKS + turn - 1])
#else
    tick >= turn;
    message[me] = moves[me * TICKS + turn - 1];
    sent[me] = turn
#endif
  };
  done++
}

init {
  byte first, at;
  atomic { run player(0); run player(1) };
#ifndef NONE
  do
  :: tick <= TICKS ->
     first = (score[0] == score[1] -> (tick - 1) % 2 : (score[0] > score[1] -> 0 : 1));
     sent[first] >= tick; serve(first, message[first]);
     sent[1 - first] >= tick; serve(1 - first, message[1 - first]);
     tick++
  :: else -> break
  od;
#endif
  done == 2;
  first = 0;
  for (at : 0 .. 8) { first = first + item[at] };
  assert(score[0] + score[1] + first == 7);
  c_code { printf("END %d %d %d %d\n", now.square[0], now.score[0], now.square[1], now.score[1]); }
}
