import type { Section } from "./table.ts";

export const FREE_THREADS: Section = {
  name: "free threads",
  tests: [
    "tests/threads/free/player_test.ts",
    "tests/cli/run/plan_test.ts",
    "tests/threads/free/drive_free_test.ts",
  ],
  faults: {
    "lib/cli/run/plan.ts": [
      ["only the random strategy plays", '=== "random") return', '!== "") return'],
      ["locks are ordered by default", 'locks ?? "ordered"', 'locks ?? "unordered"'],
    ],
    "lib/threads/free/player.ts": [
      [
        "a turn locks the rooms next door",
        "[room, ...this.#house.doors[room]]",
        "[room, ...this.#house.doors[room].slice(0, 1)]",
      ],
      ["rooms are locked in number order", "rooms.sort((a, b) => a - b)", "rooms.sort()"],
      ["unordered takes the own room first", 'locks === "ordered"', 'locks !== "none"'],
      ["none takes no lock", 'if (locks === "none") return true;', ""],
      ["one outside locks the van", "return [VAN]", "return []"],
      ["the van locks the case file", "room === VAN ||", ""],
      ["a clue locks the case file", "clues[room] !== 0", "clues[room] > 1"],
      ["the ghost leaves the case file alone", "actor === GHOST || room", "room"],
      [
        "the case file has its own lock",
        "take(this.#house.rooms.length)",
        "take(this.#house.rooms.length + 1)",
      ],
      ["a turn frees every lock", "of held.reverse()", "of held.slice(1)"],
      ["a turn takes one tick", "(event) === 1", "(event) >= 1"],
      [
        "one who stays outside takes no tick",
        "if (tick === 0) return",
        "if (tick === 0) return void Atomics.add(memory.ticks, 0, 1); if (tick === 0) return",
      ],
      ["each actor draws from its own stream", "actor, streams[actor]", "actor, streams[0]"],
      ["workers start together", "this.#passGate(workers);", ""],
      ["workers pause between turns", "pause();\n    } while", "} while"],
      ["the pause is 1 ms", "PAUSE_MS = 1;", "PAUSE_MS = 2;"],
      ["no lock is held in a pause", ' && locks === "unordered")', ")"],
    ],
    "lib/threads/free/semaphores.ts": [
      [
        "a semaphore has one holder",
        "if (holder === NOBODY) return true;",
        "if (holder === NOBODY || lock > 1) return true;",
      ],
    ],
    "lib/threads/free/shared_world.ts": [
      ["the clues are shared", "    clues,\n", "clues: own.clues,"],
      ["the case file is shared", "return scalars[CASE_FILE];", "return own.caseFile;"],
    ],
    "lib/threads/free/free_crew.ts": [
      [
        "each actor has a worker",
        "briefing.actors.length, MAX_WORKERS",
        "briefing.actors.length, 4",
      ],
      ["turns are logged in tick order", ".sort((a, b) => a.tick - b.tick)", ""],
    ],
  },
};
