/* docs/examples/peterson.ts */
bool wants[2];
byte turn, inside;

active [2] proctype member() {
  do
  ::
#if FLAG_FIRST
     wants[_pid] = true;
     turn = 1 - _pid;
#else
     turn = 1 - _pid;
     wants[_pid] = true;
#endif
     !wants[1 - _pid] || turn == _pid;
inLock: inside++;
     assert(inside == 1);
     inside--;
     wants[_pid] = false
  od
}

#ifdef LIVE
ltl enters { []<> member[0]@inLock }
#endif
