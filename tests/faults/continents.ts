import type { Section } from "./table.ts";

export const CONTINENTS: Section = {
  name: "continents",
  tests: ["tests/games/continents/rules_test.ts", "tests/games/properties_test.ts"],
  faults: {
    "lib/games/continents/game.ts": [
      ["it is game 1", "number: 1", "number: 4"],
      ["only the dragon's continent has dinner", "place === world.dragon", "place >= world.dragon"],
      ["it ends after the last epoch", "tick >= rules.epochs", "tick > rules.epochs"],
      [
        "epochs are played with nobody alive",
        ">= rules.epochs",
        ">= rules.epochs || !world.lands.flat().length",
      ],
      ["eaten_h counts H", "eaten_h: eaten[H]", "eaten_h: 0"],
      ["alive_a counts A alone", "alive - aliveH", "alive"],
      ["queued_a counts A", "queued_a: queued[A]", "queued_a: queued[H]"],
      ["a view has each of its continents", "of places)", "of places.slice(0, 1))"],
      ["a view has the dragon", "lands, queue: []", "lands, queue: [], dragon: 0"],
    ],
    "lib/games/continents/orders.ts": [
      ["equal sides leave each other alone", "if (a === h) return NOBODY;", ""],
      ["it takes two to kill one", "Math.max(a, h) >> 1", "Math.max(a, h) + 1 >> 1"],
      ["nobody fights twice", "Math.max(a, h) >> 1", "a + h >> 1"],
      ["the smaller side dies", "a < h ? A : H", "a < h ? H : A"],
      [
        "the frontmost die first",
        "= fight(living);",
        "= fight(living.reverse()); living.reverse();",
      ],
      [
        "dinner follows the fight",
        "const killed = fight(living);\n  const eaten = hasDragon ? dinner(living, rules.dragonMeals) : NOBODY;",
        "const eaten = hasDragon ? dinner(living, rules.dragonMeals) : NOBODY, killed = fight(living);",
      ],
      ["the dragon eats an A first", "(living, A, meals)", "(living, typeOf(living[0]), meals)"],
      ["it eats an H where no A is left", "first.length === meals", "first.length > 0"],
      ["it eats no more than its meals", "meals - first.length", "meals"],
      [
        "all travel, if they are fewer",
        "Math.min(rules.travellers, living.length)",
        "living.length < rules.travellers ? 0 : rules.travellers",
      ],
    ],
    "lib/games/continents/epoch.ts": [
      ["the dragon's continent is drawn first", "random.draw(continents)", "0"],
      [
        "the dragon may start on any continent",
        "random.draw(continents)",
        "random.draw(continents - 1)",
      ],
      [
        "a roster's dragon overrides the draw",
        "?.dragon ?? drawnDragon",
        "?.dragon || drawnDragon",
      ],
      ["a draw below share-a is an A", "< shareA", "<= shareA"],
      ["players count from 1", "playerOf(i + 1", "playerOf(i"],
      [
        "the dead return only with respawn",
        "if (rules.respawn)",
        'if (rules.respawn || action === "eaten")',
      ],
      ["the eaten respawn too", "if (rules.respawn)", 'if (rules.respawn && action === "killed")'],
      [
        "continent 0's dead queue first",
        "= 0; place < orders.length; place++) {\n    const { k",
        "= orders.length; place-- > 0;) { const { k",
      ],
      ["the dead queue as they died", "of killed)", "of killed.toReversed())"],
      ["the eaten are not the killed", "world.killed : world.eaten", "world.killed : world.killed"],
      [
        "a fight row needs a death in the fight",
        "(killed.length > 0)",
        "(killed.length + eaten.length > 0)",
      ],
      ["travellers go to the next continent", "(place + 1) %", "(place + orders.length - 1) %"],
      [
        "travellers keep their order",
        "= from.living[i];",
        "= from.living[from.travellers - 1 - i];",
      ],
      [
        "a travel row has both places",
        "{ place, to_place: next }",
        "{ place: next, to_place: place }",
      ],
      ["the dragon flies the other way", "rules.continents - 1", "1"],
      [
        "the dragon flies after the travel",
        "travel(world, orders, table);\n  flyTheDragon(world, table);",
        "flyTheDragon(world, table); travel(world, orders, table);",
      ],
      ["a fly row has the place left", '"fly", place,', '"fly", place: world.dragon,'],
      [
        "continent 0 refills first",
        "= 0; place < world.lands.length; place++",
        "= world.lands.length; place-- > 0;",
      ],
      [
        "the dragon takes no space",
        "land.length <",
        "land.length + Number(place === world.dragon) <",
      ],
      [
        "the last in the queue enters",
        "front < world.queue.length",
        "front < world.queue.length - 1",
      ],
      ["arrivals join the back", "land.push(player)", "land.unshift(player)"],
      ["a census has the front first", "land.map(numberOf)", "land.map(numberOf).sort()"],
    ],
    "lib/games/continents/world.ts": [
      ["a long queue loses nobody", "slice(world.front)", "slice(world.front + 1)"],
    ],
  },
};
