// Holds the manual's threaded programs to SPIN, each in its wrong and its right forms.
import assert from "node:assert/strict";
import bank from "../../../docs/examples/bank.ts";
import buffer from "../../../docs/examples/buffer.ts";
import counter from "../../../docs/examples/counter.ts";
import peterson from "../../../docs/examples/peterson.ts";
import philosophers from "../../../docs/examples/philosophers.ts";
import readers from "../../../docs/examples/readers.ts";
import { explore } from "../../../mod.ts";
import { verify } from "./spin.ts";

const DEFINES = {
  counter: ({ workers, times, locked }) => ({ WORKERS: workers, TIMES: times, LOCKED: +locked }),
  bank: ({ accounts, locking }) => (
    { ACCOUNTS: accounts, LOCKING: bank.rules.locking.values.indexOf(locking) }
  ),
  philosophers: ({ seats, ordered }) => ({ SEATS: seats, ORDERED: +ordered }),
  buffer: ({ producers, consumers, capacity, test, wake }) => ({
    PRODUCERS: producers,
    CONSUMERS: consumers,
    CAPACITY: capacity,
    WHILE: +(test === "while"),
    BROADCAST: +(wake === "broadcast"),
  }),
  readers: ({ readers, turnstile }) => ({ READERS: readers, TURNSTILE: +turnstile }),
  peterson: ({ first }) => ({ FLAG_FIRST: +(first === "flag") }),
};

const sized = (producers: number, consumers: number, capacity: number) => (
  { producers, consumers, capacity }
);

for (
  const [program, rules, verdict, starvation] of [
    [counter, { workers: 3, times: 2, locked: false }, "failed"],
    [counter, { workers: 3, times: 2, locked: true }, "safe"],
    [bank, { accounts: 3, locking: "none" }, "failed"],
    [bank, { accounts: 3, locking: "payer-first" }, "deadlock"],
    [bank, { accounts: 3, locking: "lowest-first" }, "safe"],
    [philosophers, { seats: 5, ordered: false }, "deadlock"],
    [philosophers, { seats: 5, ordered: true }, "safe"],
    [buffer, { ...sized(1, 2, 1), test: "if", wake: "broadcast" }, "failed"],
    [buffer, { ...sized(1, 2, 1), test: "while", wake: "signal" }, "deadlock"],
    [buffer, { ...sized(2, 2, 1), test: "while", wake: "broadcast" }, "safe"],
    // With signal it deadlocks only where there are more threads than twice the capacity.
    [buffer, { ...sized(2, 2, 2), test: "while", wake: "signal" }, "safe"],
    [buffer, { ...sized(3, 2, 2), test: "while", wake: "signal" }, "deadlock"],
    [readers, { readers: 2, turnstile: false }, "safe"],
    [readers, { readers: 2, turnstile: false }, "starved", true],
    [readers, { readers: 1, turnstile: false }, "safe", true],
    [readers, { readers: 2, turnstile: true }, "safe", true],
    [peterson, { first: "turn" }, "failed"],
    [peterson, { first: "flag" }, "safe"],
    [peterson, { first: "flag" }, "safe", true],
  ] as const
) {
  const name = program.name;
  const asked = `${name} ${JSON.stringify(rules)}${starvation ? ", starvation too" : ""}`;
  Deno.test(`SPIN agrees on ${asked}: ${verdict}`, async () => {
    const ours = await explore(program, { rules, starvation });
    const spins = await verify(name, { defines: DEFINES[name](rules), isLive: starvation });
    assert.deepEqual([ours.verdict, spins.verdict], [verdict, verdict]);
  });
}

Deno.test("SPIN counts the same states for five philosophers, where every order is tried", async () => {
  const rules = { seats: 5, ordered: true };
  const ours = await explore(philosophers, { rules, starvation: true });
  const spins = await verify("philosophers", { defines: DEFINES.philosophers(rules) });
  assert.equal(ours.states, spins.states);
});
