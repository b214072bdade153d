// Each teller transfers money to the next account. Without locks, money is created or lost. Locking
// the payer's account first can deadlock. Locking the lower-numbered account first is safe.
import { defineProgram, mutex } from "@lockstep/lockstep";

const OPENING_BALANCE = 100;
const AMOUNT = 30;

export default defineProgram({
  name: "bank",
  summary: "tellers transfer money between accounts",
  rules: {
    accounts: { kind: "whole", default: 2, min: 2, max: 8, help: "accounts, each with a teller" },
    locking: {
      kind: "choice",
      values: ["none", "payer-first", "lowest-first"],
      default: "none",
      help: "the order in which a transfer locks its two accounts",
    },
  },
  shared: (rules) => ({
    accounts: Array.from({ length: rules.accounts }, () => ({
      balance: OPENING_BALANCE,
      lock: mutex(),
    })),
  }),
  threads: (rules) => Array.from({ length: rules.accounts }, (_, id) => `Teller ${id}`),
  run({ accounts }, { id: payer, rules }) {
    const payee = (payer + 1) % rules.accounts;
    const toLock = rules.locking === "none" ? [] : [payer, payee];
    if (rules.locking === "lowest-first") toLock.sort((a, b) => a - b);

    for (const account of toLock) accounts[account].lock.acquire();
    accounts[payer].balance -= AMOUNT;
    accounts[payee].balance += AMOUNT;
    for (const account of toLock) accounts[account].lock.release();
  },
  // Each account has paid once and been paid once.
  atEnd: ({ accounts }) => accounts.every(({ balance }) => balance === OPENING_BALANCE),
});
