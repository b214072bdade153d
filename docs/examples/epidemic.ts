// An SIR epidemic on a network of contacts. Each day, everybody who is ill may infect each of their
// contacts, and may then recover for good. A tick is a day.
import {
  defineGame,
  linksOf,
  type Network,
  networkFromEdges,
  preferentialNetwork,
  type Random,
  randomNetwork,
  smallWorldNetwork,
} from "@lockstep/lockstep";

const SUSCEPTIBLE = 0;
const ILL = 1;
const RECOVERED = 2;

interface Town {
  contacts: Network;
  /** For each person: SUSCEPTIBLE, ILL or RECOVERED. */
  health: Uint8Array;
  ill: number[];
  cases: number;
  /** The largest number of people ill at the same time. */
  peak: number;
}

interface Mixing {
  network: string;
  people: number;
  contacts: number;
  rewiring: number;
}

function drawContacts({ network, people, contacts, rewiring }: Mixing, random: Random): Network {
  if (network === "random") return randomNetwork(random, { nodes: people, degree: contacts });
  if (network === "small-world") {
    return smallWorldNetwork(random, { nodes: people, degree: contacts, rewiring });
  }
  // Each link gives two people a contact, so halving keeps the mean number of contacts.
  return preferentialNetwork(random, { nodes: people, linksPerNode: contacts / 2 });
}

function infect(person: number, town: Town): void {
  town.health[person] = ILL;
  town.ill.push(person);
  town.cases += 1;
}

export default defineGame({
  name: "epidemic",
  summary: "an illness spreads over a network of contacts, and a tick is a day",
  rules: {
    network: {
      kind: "choice",
      default: "small-world",
      values: ["random", "small-world", "preferential"],
      help: "kind of network to draw",
    },
    people: { kind: "whole", default: 300, min: 3, max: 1_000_000, help: "people in the town" },
    contacts: { kind: "whole", default: 6, min: 2, max: 1_000, help: "mean contacts of a person" },
    rewiring: {
      kind: "real",
      default: 0.05,
      min: 0,
      max: 1,
      help: "share of far contacts in a small world",
    },
    infection: { kind: "real", default: 0.1, min: 0, max: 1, help: "daily chance to infect one" },
    recovery: { kind: "real", default: 0.2, min: 0.01, max: 1, help: "daily chance to recover" },
    firstCases: { kind: "whole", default: 3, min: 1, max: 1_000, help: "people ill at the start" },
    edges: {
      kind: "table",
      columns: { from: "text", to: "text" },
      replaces: ["network", "people", "contacts", "rewiring"],
      help: "your own network, with a row for each two people who are in contact",
    },
  },
  measures: { ill: "whole", infected: "real", peak: "whole", days: "whole" },

  validateRules({ edges, network, people, contacts }) {
    if (edges) return;
    if (contacts >= people) throw new Error("there must be more people than contacts.");
    if (network !== "random" && contacts % 2 === 1) {
      throw new Error(`a ${network} network needs an even number of contacts.`);
    }
  },

  setup({ rules, random }): Town {
    const contacts = rules.edges ? networkFromEdges(rules.edges) : drawContacts(rules, random);
    const health = new Uint8Array(contacts.neighbours.length).fill(SUSCEPTIBLE);
    const firstCases = Math.min(rules.firstCases, health.length);
    const town: Town = { contacts, health, ill: [], cases: 0, peak: firstCases };
    for (const person of random.sample([...health.keys()], firstCases)) infect(person, town);
    return town;
  },

  apply(town, { rules, random }) {
    const { contacts, health, ill: illAtDawn } = town;
    town.ill = [];
    for (const person of illAtDawn) {
      for (const other of contacts.neighbours[person]) {
        if (health[other] === SUSCEPTIBLE && random.chance(rules.infection)) infect(other, town);
      }
      if (random.chance(rules.recovery)) health[person] = RECOVERED;
      else town.ill.push(person);
    }
    town.peak = Math.max(town.peak, town.ill.length);
  },

  isOver: ({ ill }) => ill.length === 0,

  measure({ tick, health, ill, cases, peak }) {
    return { ill: ill.length, infected: cases / health.length, peak, days: tick };
  },

  describeMeasure: (name) =>
    ({
      ill: "people who are ill now",
      infected: "share of the people who have caught it",
      peak: "most people ill at once",
      days: "days until nobody is ill",
    })[name],

  frame({ contacts, health }) {
    return {
      points: Array.from(health, (kind, person) => ({ kind, label: contacts.names?.[person] })),
      links: linksOf(contacts),
      legend: { susceptible: "blue", ill: "red", recovered: "grey" },
    };
  },
});
