/* docs/examples/readers.ts */
byte inside;
bool isWriting, held;
byte room = 1, turnstile = 1;

active proctype writer() {
  do
  ::
#if TURNSTILE
     d_step { turnstile > 0 -> turnstile-- }
#else
     skip;
#endif
atRoom: d_step { room > 0 -> room-- }
inRoom: isWriting = true;
     isWriting = false;
#if TURNSTILE
     turnstile++;
#endif
     room++
  od
}

active [READERS] proctype reader() {
  do
  ::
#if TURNSTILE
     d_step { turnstile > 0 -> turnstile-- }
     turnstile++;
#endif
     d_step { !held -> held = true }
     inside++;
     if
     :: inside == 1 -> d_step { room > 0 -> room-- }
     :: else
     fi;
     held = false;
     assert(!isWriting);
     d_step { !held -> held = true }
     inside--;
     if
     :: inside == 0 -> room++
     :: else
     fi;
     held = false
  od
}

#ifdef LIVE
/* A writer who finds a semaphore free again and again gets it. Does it then write for ever? */
ltl writes {
  (([]<> (turnstile > 0) -> []<> writer@atRoom) &&
   ([]<> (writer@atRoom && room > 0) -> []<> writer@inRoom)) -> []<> writer@inRoom
}
#endif
