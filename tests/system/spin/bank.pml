/* docs/examples/bank.ts. LOCKING is 0 for none, 1 for payer-first and 2 for lowest-first. */
short balance[ACCOUNTS] = 100;
bool held[ACCOUNTS];
byte done;

active [ACCOUNTS] proctype teller() {
  byte payee = (_pid + 1) % ACCOUNTS;
  byte first = (LOCKING == 2 && payee < _pid -> payee : _pid);
  byte second = _pid + payee - first;
  short seen;
  byte account;
#if LOCKING
  atomic { !held[first] -> held[first] = true }
  atomic { !held[second] -> held[second] = true }
#endif
  seen = balance[_pid];
  balance[_pid] = seen - 30;
  seen = balance[payee];
  balance[payee] = seen + 30;
  held[first] = false;
  held[second] = false;
  atomic {
    done++;
    for (account : 0 .. ACCOUNTS - 1) { assert(done < ACCOUNTS || balance[account] == 100) }
  }
}
