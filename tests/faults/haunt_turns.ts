import type { Section } from "./table.ts";

export const HAUNT_TURNS: Section = {
  name: "haunt turns",
  tests: [
    "tests/games/haunt/turns_test.ts",
    "tests/games/haunt/rows_test.ts",
    "tests/games/haunt/reference_test.ts",
    "tests/games/properties_test.ts",
  ],
  faults: {
    "lib/games/haunt/game.ts": [
      [
        "the ghost's turn comes first",
        "let actor = 0; actor < choices.length; actor++) {",
        "let i = 1; i <= choices.length; i++) { const actor = i % choices.length;",
      ],
      ["the game waits for the ghost", "ghost.room === GONE &&", ""],
      ["the game waits for those outside", "=> room === GONE", "=> room < 0"],
    ],
    "lib/games/haunt/world.ts": [
      ["one hunter is company", "[ghost.room] > 1", "[ghost.room] > 2"],
      ["a room holds its capacity", "< rules.capacity", "<= rules.capacity"],
      [
        "solving takes all three kinds",
        "world.caseFile === GHOST_TYPES[world.ghost.type].mask",
        "(world.caseFile | 1) === (GHOST_TYPES[world.ghost.type].mask | 1)",
      ],
    ],
    "lib/games/haunt/choices.ts": [
      ["the ghost stays with company", "hasCompany(world) ? 2 : 3", "3"],
      ["an idle ghost draws no more", "if (action === IDLE) return IDLE;", ""],
      ["the ghost may enter the van", ": doors[room];", ": doors[room].map((to) => to || room);"],
      [
        "one outside draws nothing",
        "const inVan =",
        "if (hunter.room === OUTSIDE) random.draw(1); const inVan =",
      ],
      ["one who returns draws nothing", " || (hunter.returning && !inVan)", ""],
      ["a trail alone makes an arrival", " || hunter.trail.length > 0", ""],
      ["only an arrival draws a device", "= hasJustArrived ?", "= inVan ?"],
      [
        "the device is drawn before the door",
        "const device = hasJustArrived ? strategy.device(view, random) : hunter.device;\n  const door = strategy.door(view, random);",
        "const door = strategy.door(view, random), device = hasJustArrived ? strategy.device(view, random) : hunter.device;",
      ],
      ["nobody turns back in the van", "!inVan && strategy", "strategy"],
    ],
    "lib/games/haunt/strategies.ts": [
      ["a new device is one of the other six", "other < view.device", "other <= view.device"],
      ["a draw below give-up turns back", "< view.rules.giveUp", "<= view.rules.giveUp"],
    ],
    "lib/games/haunt/turns.ts": [
      [
        "company resets the ghost's boredom",
        "hasCompany(world) ? 0",
        "hasCompany(world) ? ghost.boredom",
      ],
      ["the ghost leaves at its limit", ">= ghostBoredom", "> ghostBoredom"],
      ["the ghost's clues stay", "dismiss(ghost);", "clues[ghost.room] = 0; dismiss(ghost);"],
      ["haunting sets a bit", "|= 1 << target", "^= 1 << target"],
      ["haunting keeps other clues", "|= 1 << target", "= 1 << target"],
      ["a full room idles the ghost", " && hasSpace(world, target, rules)", ""],
      [
        "a ghost's move row has the room left",
        'events?.ghost(ghost, "move", undefined, target);',
        'events?.ghost({ ...ghost, room: target }, "move", undefined, target);',
      ],
      [
        "entering ends the turn",
        "return enterIfSpace(world, hunter, { rules, events });",
        "enterIfSpace(world, hunter, { rules, events }); if (hunter.room === OUTSIDE) return;",
      ],
      ["the ghost raises fear by 1", "hunter.fear++", "hunter.fear += hunter.fear || 1"],
      ["the ghost resets boredom", "hunter.boredom = 0;", ""],
      ["the van bores too", "hunter.boredom++", "if (hunter.room !== VAN) hunter.boredom++"],
      [
        "only one who was returning arrives",
        "if (hunter.returning) events",
        "if (hunter.trail.length > 0 || hunter.returning) events",
      ],
      [
        "the van ends a return",
        "hunter.returning = false;",
        "hunter.returning = hunter.returning && hunter.fear > 9;",
      ],
      [
        "the van clears the trail",
        "while (hunter.trail.length > 0)",
        "while (hunter.trail.length > 1)",
      ],
      [
        "one who leaves with evidence swaps nothing",
        'if (isSolved(world)) return "evidence";\n    const old = hunter.device;\n    hunter.device = choice & LOW_BITS;',
        'const old = hunter.device; hunter.device = choice & LOW_BITS; if (isSolved(world)) return "evidence";',
      ],
      [
        "a solved case outranks the limits",
        "if (isSolved(world))",
        "if (isSolved(world) && !reachLimit(hunter))",
      ],
      [
        "the swap comes before the limits",
        "const old =",
        "if (reachLimit(hunter)) return null; const old =",
      ],
      ["a hunter flees at the fear limit", ">= maxFear", "> maxFear"],
      ["a hunter leaves at the boredom limit", ">= maxBoredom", "> maxBoredom"],
      [
        "the limits come before the search",
        "return leave(hunter, exit);",
        "return search(hunter, 0), leave(hunter, exit);",
      ],
      ["a clue leaves the room", "clues[room] &= ~clue;", ""],
      ["other clues stay in the room", "&= ~clue", "= 0"],
      ["a known clue is collected too", "& 1 << device;", "& 1 << device & ~world.caseFile;"],
      ["the case file keeps a clue found twice", "caseFile |= clue", "caseFile ^= clue"],
      ["a clue starts a return", "clue | choice & TURN_BACK", "choice & TURN_BACK"],
      ["nobody returns from the van", " && room !== VAN", ""],
      ["a return starts only once", " && !hunter.returning)", ")"],
      ["a return heads for the top of the trail", "trail[trail.length - 1]", "trail[0]"],
      ["a return waits at a full room", "isOpen = hasSpace", "isOpen = returning || hasSpace"],
      [
        "a wait leaves the trail as it is",
        "if (!isOpen) return;",
        "if (!isOpen) return void (returning || trail.push(room));",
      ],
      [
        "the trail holds the room left",
        "trail.push(room)",
        "trail.push(trail.length > 0 ? to : room)",
      ],
      [
        "leaving frees a place",
        "occupants[entity.room]--;\n    entity.room = GONE",
        "if (entity === ghost || entity.room === VAN) occupants[entity.room]--; entity.room = GONE",
      ],
    ],
  },
};
