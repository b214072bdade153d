// A plug-in with a table and a text among its rules, whose measures show what it was given.
import { defineGame } from "../../mod.ts";

export default defineGame({
  name: "towns",
  rules: {
    towns: {
      kind: "table",
      columns: { town: "text", people: "whole", share: "real", isPort: "switch" },
      optional: ["share", "isPort"],
      // Not in the order of the columns, which a log must not show.
      default: [{ people: 5, town: "Ash" }],
      help: "the towns",
    },
    motto: { kind: "text", default: "Hello", help: "any text" },
  },
  measures: { people: "whole", letters: "whole", luck: "whole" },
  setup: ({ random }) => ({ luck: random.draw(100) }),
  apply() {},
  isOver: ({ tick }) => tick === 1,
  measure: ({ luck }, { towns, motto }) => ({
    people: towns.reduce((sum, { people }) => sum + people, 0),
    letters: motto.length,
    luck,
  }),
});
