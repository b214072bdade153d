import type { Section } from "./table.ts";

export const HAUNT_SETUP: Section = {
  name: "haunt setup",
  tests: [
    "tests/games/haunt/turns_test.ts",
    "tests/games/haunt/rows_test.ts",
    "tests/games/haunt/reference_test.ts",
    "tests/input/sheet_test.ts",
  ],
  faults: {
    "data/ghost_table.ts": [
      ["each type has its evidence", 'yurei: ["orbs", "temp"', 'yurei: ["orbs", "emf"'],
      ["the types are in alphabetical order", "the_twins:", "twins:"],
    ],
    "data/willow_house.ts": [
      ["Willow House has its doors", '"Garage", to', '"Kitchen", to'],
    ],
    "lib/games/haunt/evidence.ts": [
      ["the kinds have their bits", '"emf",\n  "orbs",', '"orbs", "emf",'],
      ["a type's kinds go lowest first", "kinds.push(kind)", "kinds.unshift(kind)"],
    ],
    "lib/games/haunt/house.ts": [
      [
        "rooms are numbered as they appear",
        "from = numberOf(door.from), to = numberOf(door.to)",
        "to = numberOf(door.to), from = numberOf(door.from)",
      ],
      ["doors are in the order of their rooms", ".sort((a, b) => a - b)", ""],
      [
        "a door is passable both ways",
        "neighbours[to].add(from);",
        "if (from < to) neighbours[to].add(from);",
      ],
      ["a house is connected", "(lost !== undefined)", "(false)"],
      ["a house has at most 1,000 rooms", ".size > MAX_ROOMS", ".size > MAX_ROOMS + 1"],
    ],
    "lib/games/haunt/team.ts": [
      ["the ghost's id is 68057", "= 68057", "= 68075"],
      ["default ids count from 1", "id: i + 1", "id: i"],
      ["default names count from 1", "Hunter ${i + 1}", "Hunter ${i}"],
    ],
    "lib/games/haunt/setup.ts": [
      [
        "a given type is still drawn",
        "= random.draw(GHOST_NAMES",
        "= rules.ghost ? 0 : random.draw(GHOST_NAMES",
      ],
      ["a given type overrides the draw", "rules.ghost === undefined", "true"],
      [
        "the ghost starts in any room but the van",
        "1 + random.draw(house.rooms.length - 1)",
        "random.draw(house.rooms.length)",
      ],
      ["the ghost's boredom starts at 0", "boredom: 0 }", "boredom: 1 }"],
      ["the ghost counts in its room", "world.occupants[world.ghost.room]++;", ""],
      [
        "a given device is still drawn",
        "= random.draw(EVIDENCE",
        "= team[index].device ? 0 : random.draw(EVIDENCE",
      ],
      ["a given device overrides the draw", "given === undefined", "true"],
      ["fear starts at 0", "fear: 0", "fear: 1"],
      [
        "hunters enter only while there is space",
        "!hasSpace(world, VAN, rules)",
        "world.occupants[VAN] > rules.capacity",
      ],
    ],
    "lib/games/haunt/game.ts": [
      ["it is game 3", "number: 3", "number: 4"],
      ["ghost is the type's name", "[world.ghost.type]", "[world.ghost.type & ~1]"],
      ["solved needs nobody back in the van", "isSolved(world) ? 1", "evidence > 0 ? 1"],
      ["evidence counts the kinds", "kindsIn(world.caseFile).length", "world.caseFile"],
      ["each exit has its measure", "left_afraid: afraid", "left_afraid: bored"],
    ],
    "lib/games/haunt/events.ts": [
      ["a hunter's row has the id", "team[hunter.index].id", "hunter.index + 1"],
      ["an enter row has the name", "team[hunter.index].name", "team[0].name"],
      ["a swap row needs a change", "if (hunter.device === old) return;", ""],
    ],
  },
};
